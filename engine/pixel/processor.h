// Which tiers are compiled for the target processor.
#pragma once

#if defined(__x86_64__) || defined(_M_X64)
#define QV_X86 1
#elif defined(__aarch64__) || defined(_M_ARM64)
#define QV_ARM 1
#endif

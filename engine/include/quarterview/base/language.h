// What differs between C, C++ and compilers. Public headers keep to C17, so that programs built
// with Microsoft's compiler can use them.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define QV_BEGIN_C extern "C" {
#define QV_END_C }
#else
#define QV_BEGIN_C
#define QV_END_C
#endif

#if defined(__MINGW32__) && !defined(__clang__)
#define QV_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#elif defined(__GNUC__)
#define QV_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define QV_PRINTF(format_at, first_at)
#endif

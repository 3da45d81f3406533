#pragma once
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// A kernel is one loop only if every step is inlined, whatever the optimiser thinks of its size.
#ifdef _MSC_VER
#define INLINE static __forceinline
#else
#define INLINE static inline __attribute__((always_inline))
#endif

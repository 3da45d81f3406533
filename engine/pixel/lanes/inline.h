#pragma once
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// A kernel is one loop only if every step is inlined, whatever the optimiser thinks of its size.
#ifdef __OPTIMIZE__
#define INLINE [[gnu::always_inline]] static inline
#else
#define INLINE static inline // with nothing folded away, inlining takes a minute to compile
#endif

// For the shortest loops, which GCC leaves rolled.
#if defined(__GNUC__) && !defined(__clang__)
#define UNROLLED _Pragma("GCC unroll 2")
#else
#define UNROLLED
#endif

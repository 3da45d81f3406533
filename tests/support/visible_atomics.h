// The `thread` preset includes this in every file. ThreadSanitizer cannot see SDL's atomics, which
// are inside a library, and would report all that they guard.
#pragma once
#include <SDL2/SDL_atomic.h>

#define SDL_AtomicGet(atomic) __atomic_load_n(&(atomic)->value, __ATOMIC_SEQ_CST)
#define SDL_AtomicSet(atomic, to) __atomic_exchange_n(&(atomic)->value, to, __ATOMIC_SEQ_CST)
#define SDL_AtomicAdd(atomic, more) __atomic_fetch_add(&(atomic)->value, more, __ATOMIC_SEQ_CST)
#define SDL_AtomicCAS(atomic, old, to) __sync_bool_compare_and_swap(&(atomic)->value, old, to)

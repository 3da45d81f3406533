#include "support/allocations.h"

#include <SDL_atomic.h>

static struct {
    SDL_malloc_func allocate;
    SDL_calloc_func allocate_zeroed;
    SDL_realloc_func reallocate;
    SDL_free_func release;
    SDL_atomic_t count;
    long failing;
    bool runs_out;
} watch;

static bool fails() {
    long number = SDL_AtomicAdd(&watch.count, 1);
    return number == watch.failing || (watch.runs_out && number > watch.failing);
}

static void *SDLCALL allocate(size_t size) {
    return fails() ? nullptr : watch.allocate(size);
}

static void *SDLCALL allocate_zeroed(size_t count, size_t size) {
    return fails() ? nullptr : watch.allocate_zeroed(count, size);
}

static void *SDLCALL reallocate(void *memory, size_t size) {
    return fails() ? nullptr : watch.reallocate(memory, size);
}

void watch_allocations(long failing) {
    SDL_GetMemoryFunctions(&watch.allocate, &watch.allocate_zeroed, &watch.reallocate,
                           &watch.release);
    SDL_AtomicSet(&watch.count, 0);
    watch.failing = failing;
    watch.runs_out = false;
    SDL_SetMemoryFunctions(allocate, allocate_zeroed, reallocate, watch.release);
}

void watch_allocations_run_out(long failing) {
    watch_allocations(failing);
    watch.runs_out = true;
}

long stop_watching_allocations() {
    SDL_SetMemoryFunctions(watch.allocate, watch.allocate_zeroed, watch.reallocate, watch.release);
    return SDL_AtomicGet(&watch.count);
}

#include "guarded.h"

#include <stdlib.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

// A multiple of every system's page size.
constexpr size_t guard = 65536;

guarded guarded_create(size_t size) {
    size = (size / guard + 1) * guard;
#ifdef _WIN32
    uint8_t *all = VirtualAlloc(nullptr, size + 2 * guard, MEM_RESERVE, PAGE_NOACCESS);
    if (!all || !VirtualAlloc(all + guard, size, MEM_COMMIT, PAGE_READWRITE)) {
        abort();
    }
#else
    uint8_t *all = mmap(nullptr, size + 2 * guard, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (all == MAP_FAILED || mprotect(all + guard, size, PROT_READ | PROT_WRITE) != 0) {
        abort();
    }
#endif
    return (guarded){all + guard, all + guard + size};
}

void guarded_destroy(guarded memory) {
#ifdef _WIN32
    VirtualFree(memory.start - guard, 0, MEM_RELEASE);
#else
    munmap(memory.start - guard, (size_t)(memory.end - memory.start) + 2 * guard);
#endif
}

// Walks the libraries that this process has loaded, which are the ones that the player needs too.
#include "pack/system.h"

#if defined(_WIN32) || defined(__APPLE__)
bool qv_libraries_to_carry(qv_listing *, qv_error *) {
    return true;
}
#else
#include "base/array.h"

#include <SDL_stdinc.h>
#include <link.h>
#include <string.h>

// Every desktop has these, and those that face drivers, servers or the kernel must be its own.
static const char *const on_any_desktop[] = {
    "ld-",        "libc.",        "libm.",       "libmvec.",     "libdl.",      "libpthread.",
    "librt.",     "libgcc_s.",    "libstdc++.",  "libGL",        "libEGL.",     "libOpenGL.",
    "libdrm",     "libgbm.",      "libX11",      "libxcb",       "libXext.",    "libXcursor.",
    "libXi.",     "libXfixes.",   "libXrandr.",  "libXrender.",  "libwayland-", "libxkbcommon.",
    "libasound.", "libpulse",     "libpipewire", "libdbus-1.",   "libudev.",    "libsystemd.",
    "libglib-2.", "libgobject-2", "libgmodule-", "libfreetype.", "libharfbuzz", "libfontconfig.",
    "libpng16.",  "libz.",        "libzstd.",    "libexpat."};

typedef struct library {
    const char *path, *strings;
    const ElfW(Dyn) * dynamic;
    bool visited;
} library;

typedef QV_ARRAY(library) libraries;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_on_any_desktop(const char *name) {
    for (size_t i = 0; i < QV_COUNT(on_any_desktop); i++) {
        if (starts_with(name, on_any_desktop[i])) {
            return true;
        }
    }
    return false;
}

// NOLINTBEGIN(performance-no-int-to-ptr): the loader gives addresses as numbers
static int note_library(struct dl_phdr_info *info, [[maybe_unused]] size_t size, void *all) {
    library found = {.path = info->dlpi_name};
    for (int i = 0; i < info->dlpi_phnum; i++) {
        if (info->dlpi_phdr[i].p_type == PT_DYNAMIC) {
            found.dynamic = (const void *)(info->dlpi_addr + info->dlpi_phdr[i].p_vaddr);
        }
    }
    for (const ElfW(Dyn) *entry = found.dynamic; entry && entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag == DT_STRTAB) {
            // glibc has turned the offset into an address, and musl has not.
            ElfW(Addr) at = entry->d_un.d_ptr;
            found.strings = (const char *)(at < info->dlpi_addr ? at + info->dlpi_addr : at);
        }
    }
    return !QV_PUSH(*(libraries *)all, found);
}
// NOLINTEND(performance-no-int-to-ptr)

static bool carry_needs(const libraries *all, const library *user, qv_listing *paths);

static bool carry(const libraries *all, const char *name, qv_listing *paths) {
    for (size_t i = 1; i < all->count; i++) {
        library *found = &all->items[i];
        if (!found->visited && strcmp(qv_path_name(found->path), name) == 0) {
            found->visited = true;
            return is_on_any_desktop(name) ||
                   (qv_listing_add(paths, found->path) && carry_needs(all, found, paths));
        }
    }
    return true;
}

static bool carry_needs(const libraries *all, const library *user, qv_listing *paths) {
    bool ok = true;
    for (const ElfW(Dyn) *entry = user->dynamic; ok && entry && entry->d_tag != DT_NULL; entry++) {
        ok = entry->d_tag != DT_NEEDED || carry(all, user->strings + entry->d_un.d_val, paths);
    }
    return ok;
}

bool qv_libraries_to_carry(qv_listing *paths, qv_error *error) {
    libraries all = {};
    // The program itself comes first. sdl2-compat opens SDL 3 by hand, as it starts.
    bool ok = dl_iterate_phdr(note_library, &all) == 0 && all.count > 0 &&
              carry_needs(&all, &all.items[0], paths) && carry(&all, "libSDL3.so.0", paths);
    SDL_free(all.items);
    return ok || qv_fail_memory(error);
}
#endif

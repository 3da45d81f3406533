#include "script/yaml/node.h"

#include <SDL_stdinc.h>
#include <string.h>

const qv_source *qv_source_read(qv_arena *arena, qv_files *files, const char *path,
                                size_t most_bytes, qv_place named_at, qv_faults *faults) {
    qv_bytes bytes;
    qv_error error;
    if (!qv_file_read_text(files, path, most_bytes, &bytes, &error)) {
        qv_fault(faults, named_at, "%s", error.message);
        return nullptr;
    }
    qv_source read = {qv_arena_text(arena, path, strlen(path)),
                      qv_arena_text(arena, bytes.data, bytes.size), bytes.size};
    SDL_free(bytes.data);
    qv_source *source = QV_NEW(arena, qv_source, 1);
    if (!source || !read.path || !read.text) {
        qv_fault_memory(faults);
        return nullptr;
    }
    *source = read;
    return source;
}

// Writes a zip, a file at a time. The same files always give the same bytes.
#pragma once
#include "base/array.h"

#include <SDL_rwops.h>
#include <quarterview/base/file.h>

// Without the Zip64 extension, counts have 16 bits and offsets 32. These leave room for the
// headers.
constexpr unsigned QV_ZIP_MAX_FILES = 65000U;
constexpr unsigned QV_ZIP_MAX_BYTES = 4000000000U;

typedef struct qv_zip {
    qv_path path;
    SDL_RWops *file;
    QV_ARRAY(uint8_t) directory;
    uint32_t count;
    uint64_t size;
} qv_zip;

bool qv_zip_begin(qv_zip *zip, const char *path, qv_error *error);
bool qv_zip_add(qv_zip *zip, const char *name, const void *data, size_t size, qv_error *error);
// Always frees. `ok` says whether all has gone well so far; if not, the message is left as it is.
bool qv_zip_end(qv_zip *zip, bool ok, qv_error *error);

#include "pack/zip.h"

#include <SDL_error.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

constexpr int VERSION = 20;
constexpr int MADE_ON_UNIX = 3 << 8;
constexpr int NAMES_ARE_UTF8 = 1 << 11;
constexpr int JANUARY_2000 = 20 << 9 | 1 << 5 | 1;
constexpr int STORED = 0;
constexpr int DEFLATED = 8;

typedef struct header {
    uint8_t bytes[48];
    size_t size;
} header;

typedef struct entry {
    uint32_t method, crc, packed_size, size, name_size;
} entry;

static void put(header *to, int byte_count, uint64_t value) {
    for (; byte_count > 0; byte_count--, value >>= 8) {
        to->bytes[to->size++] = (uint8_t)value;
    }
}

// The fields that a file's own header and its row in the directory share.
static void put_entry(header *to, const entry *file) {
    put(to, 2, VERSION);
    put(to, 2, NAMES_ARE_UTF8);
    put(to, 2, file->method);
    put(to, 2, 0); // midnight
    put(to, 2, JANUARY_2000);
    put(to, 4, file->crc);
    put(to, 4, file->packed_size);
    put(to, 4, file->size);
    put(to, 2, file->name_size);
    put(to, 2, 0); // no extra field
}

static bool fail_writing(const qv_zip *zip, qv_error *error) {
    return qv_fail(error, "%s: cannot be written: %s", zip->path.text, SDL_GetError());
}

static bool write_bytes(qv_zip *zip, const void *data, size_t size, qv_error *error) {
    zip->size += size;
    if (zip->size > UINT32_MAX) {
        return qv_fail(error, "%s: would be larger than the limit of 4 GB", zip->path.text);
    }
    return size == 0 || SDL_RWwrite(zip->file, data, 1, size) == size || fail_writing(zip, error);
}

static bool add_to_directory(qv_zip *zip, const entry *file, const char *name) {
    header row = {};
    put(&row, 4, 0x02014B50);
    put(&row, 2, MADE_ON_UNIX | VERSION);
    put_entry(&row, file);
    put(&row, 6, 0);              // no comment, the first disk, no text flag
    put(&row, 4, 0100644U << 16); // a plain file that all may read
    put(&row, 4, zip->size);
    size_t at = zip->directory.count;
    if (!QV_RESERVE(zip->directory, at + row.size + file->name_size)) {
        return false;
    }
    memcpy(zip->directory.items + at, row.bytes, row.size);
    memcpy(zip->directory.items + at + row.size, name, file->name_size);
    zip->directory.count += row.size + file->name_size;
    zip->count++;
    return true;
}

static bool is_compressed(const char *name) {
    return qv_path_has_extension(name, ".png, .jpg, .jpeg, .ogg, .zip");
}

// nullptr, and the entry stays stored, unless it comes out smaller.
static uint8_t *shrink(entry *file, const void *data) {
    uint8_t *packed = SDL_malloc(file->size);
    z_stream stream = {
        .next_in = data, .avail_in = file->size, .next_out = packed, .avail_out = file->size};
    if (packed && deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, 8,
                               Z_DEFAULT_STRATEGY) == Z_OK) {
        bool fits = deflate(&stream, Z_FINISH) == Z_STREAM_END;
        deflateEnd(&stream);
        if (fits) {
            file->method = DEFLATED;
            file->packed_size = (uint32_t)stream.total_out;
            return packed;
        }
    }
    SDL_free(packed);
    return nullptr;
}

bool qv_zip_begin(qv_zip *zip, const char *path, qv_error *error) {
    *zip = (qv_zip){};
    if (!qv_path_join(&zip->path, nullptr, path, error)) {
        return false;
    }
    zip->file = SDL_RWFromFile(path, "wb");
    return zip->file || fail_writing(zip, error);
}

bool qv_zip_add(qv_zip *zip, const char *name, const void *data, size_t size, qv_error *error) {
    entry file = {.method = STORED,
                  .crc = (uint32_t)crc32(0, data, (uInt)size),
                  .packed_size = (uint32_t)size,
                  .size = (uint32_t)size,
                  .name_size = (uint32_t)strlen(name)};
    uint8_t *packed = is_compressed(name) ? nullptr : shrink(&file, data);
    header own = {};
    put(&own, 4, 0x04034B50);
    put_entry(&own, &file);
    bool ok = (add_to_directory(zip, &file, name) || qv_fail_memory(error)) &&
              write_bytes(zip, own.bytes, own.size, error) &&
              write_bytes(zip, name, file.name_size, error) &&
              write_bytes(zip, packed ? packed : data, file.packed_size, error);
    SDL_free(packed);
    return ok;
}

bool qv_zip_end(qv_zip *zip, bool ok, qv_error *error) {
    header end = {};
    put(&end, 4, 0x06054B50);
    put(&end, 4, 0); // all is on the first disk
    put(&end, 2, zip->count);
    put(&end, 2, zip->count);
    put(&end, 4, zip->directory.count);
    put(&end, 4, zip->size);
    put(&end, 2, 0); // no comment
    ok = ok && write_bytes(zip, zip->directory.items, zip->directory.count, error) &&
         write_bytes(zip, end.bytes, end.size, error);
    bool closed = !zip->file || SDL_RWclose(zip->file) == 0;
    SDL_free(zip->directory.items);
    return ok && (closed || fail_writing(zip, error));
}

#include "pack/data.h"

#include "app/archive.h"
#include "pack/zip.h"

#include <stdio.h>
#include <string.h>

constexpr int BYTES_PER_REPORT = 16 << 20;

static bool is_unchanged(const qv_file_source *old, const char *name, const qv_bytes *bytes) {
    qv_file_info info = old ? old->describe(old->user, name) : (qv_file_info){};
    if (info.kind != QV_FILE_PLAIN || info.size != bytes->size) {
        return false;
    }
    char *data = SDL_malloc(bytes->size + 1);
    bool same = data && old->read(old->user, name, data, bytes->size, nullptr) &&
                memcmp(data, bytes->data, bytes->size) == 0;
    SDL_free(data);
    return same;
}

static bool add_files(qv_zip *zip, const qv_contents *contents, const qv_file_source *old,
                      qv_error *error) {
    bool ok = true;
    uint64_t done = 0, reported = 0;
    for (size_t i = 0; ok && i < contents->names.count; i++) {
        const char *name = qv_contents_packed_name(contents, i);
        qv_bytes bytes;
        ok = qv_contents_read(contents, i, &bytes, error) &&
             (is_unchanged(old, name, &bytes) ||
              qv_zip_add(zip, name, bytes.data, bytes.size, error));
        SDL_free(bytes.data);
        done += bytes.size;
        if (done - reported >= BYTES_PER_REPORT) {
            printf("  %.0f%%\n", 100.0 * (double)done / (double)contents->bytes);
            (void)fflush(stdout);
            reported = done;
        }
    }
    return ok;
}

bool qv_data_write(const qv_contents *contents, const char *saves_name, const char *zip_path,
                   qv_error *error) {
    qv_zip zip;
    bool ok = qv_zip_begin(&zip, zip_path, error) && add_files(&zip, contents, nullptr, error) &&
              qv_zip_add(&zip, QV_PACK_NAME, saves_name, strlen(saves_name), error);
    return qv_zip_end(&zip, ok, error);
}

bool qv_data_write_patch(const qv_contents *contents, const char *old_data, const char *zip_path,
                         size_t *count, qv_error *error) {
    qv_archive *old = qv_archive_open(old_data, error);
    if (!old) {
        return false;
    }
    qv_zip zip;
    bool ok = qv_zip_begin(&zip, zip_path, error) &&
              add_files(&zip, contents, qv_archive_source(old), error);
    *count = zip.count;
    qv_archive_close(old);
    // With a file at its top, the patch cannot be mistaken for a folder that was zipped whole.
    ok = ok && qv_zip_add(&zip, ".qv-patch", "", 0, error);
    return qv_zip_end(&zip, ok, error);
}

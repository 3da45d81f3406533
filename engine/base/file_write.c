#include "base/disk.h"

#include <string.h>

static bool fail_to(const char *verb, const char *path, const qv_error *cause, qv_error *error) {
    return qv_fail(error, "%s: cannot be %s: %s", path, verb, cause->message);
}

bool qv_file_write(const char *path, const void *data, size_t size, qv_error *error) {
    qv_path tidy;
    qv_error cause;
    return qv_path_join(&tidy, nullptr, path, error) &&
           (qv_disk_replace(tidy.text, data, size, &cause) ||
            fail_to("written", path, &cause, error));
}

bool qv_file_rename(const char *from, const char *to, qv_error *error) {
    qv_path tidy_from, tidy_to;
    qv_error cause;
    return qv_path_join(&tidy_from, nullptr, from, error) &&
           qv_path_join(&tidy_to, nullptr, to, error) &&
           (qv_disk_rename(tidy_from.text, tidy_to.text, &cause) ||
            fail_to("renamed", from, &cause, error));
}

bool qv_file_remove(const char *path, qv_error *error) {
    qv_path tidy;
    qv_error cause;
    return qv_path_join(&tidy, nullptr, path, error) &&
           (qv_disk_remove(tidy.text, &cause) || fail_to("removed", path, &cause, error));
}

static bool is_folder(const char *path) {
    return qv_file_describe(nullptr, path).kind == QV_FILE_FOLDER;
}

bool qv_folder_create(const char *path, qv_error *error) {
    qv_path tidy;
    if (!qv_path_join(&tidy, nullptr, path, error)) {
        return false;
    }
    // Those above may exist, or be a drive or a share. Only the last one's outcome matters.
    for (char *slash = strchr(tidy.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        qv_disk_make_folder(tidy.text, nullptr);
        *slash = '/';
    }
    qv_error cause;
    return qv_disk_make_folder(tidy.text, &cause) || is_folder(tidy.text) ||
           fail_to("made", path, &cause, error);
}

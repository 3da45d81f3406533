#include "base/disk.h"

#ifndef _WIN32
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static bool fail(qv_error *error) {
    return qv_fail(error, "%s", strerror(errno));
}

static qv_file_info describe(void *, const char *path) {
    struct stat status;
    // Devices and pipes count as missing: reading one may never end.
    if (stat(path, &status) != 0 || !(S_ISREG(status.st_mode) || S_ISDIR(status.st_mode))) {
        return (qv_file_info){};
    }
    uint64_t seconds = (uint64_t)status.st_mtim.tv_sec;
    return (qv_file_info){.kind = S_ISDIR(status.st_mode) ? QV_FILE_FOLDER : QV_FILE_PLAIN,
                          .size = (uint64_t)status.st_size,
                          .modified = (int64_t)(seconds * 1000000000U + status.st_mtim.tv_nsec)};
}

static bool read_whole(void *, const char *path, void *data, size_t size, qv_error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return fail(error);
    }
    bool whole = fread(data, 1, size, file) == size ||
                 (ferror(file) ? fail(error) : qv_fail(error, "it changed while being read"));
    fclose(file);
    return whole;
}

static bool list(void *, const char *path, qv_listing *listing, qv_error *error) {
    DIR *folder = opendir(path);
    if (!folder) {
        return fail(error);
    }
    bool ok = true;
    for (struct dirent *entry = readdir(folder); ok && entry; entry = readdir(folder)) {
        ok = qv_listing_add(listing, entry->d_name) || qv_fail_memory(error);
    }
    closedir(folder);
    return ok;
}

qv_file_source qv_disk_source() {
    return (qv_file_source){.describe = describe, .read = read_whole, .list = list};
}

bool qv_disk_resolve(const char *path, qv_path *real, qv_error *error) {
    char *resolved = realpath(path, nullptr);
    bool ok = resolved ? qv_path_join(real, nullptr, resolved, error) : fail(error);
    free(resolved);
    return ok;
}

static bool write_and_close(int file, const char *data, size_t size, bool sync, qv_error *error) {
    bool ok = true;
    while (ok && size > 0) {
        ssize_t written = write(file, data, size < (1U << 30) ? size : 1U << 30);
        if (written >= 0) {
            data += written;
            size -= (size_t)written;
        } else if (errno != EINTR) {
            ok = fail(error);
        }
    }
    ok = ok && (!sync || fsync(file) == 0 || fail(error));
    return (close(file) == 0 || !ok || fail(error)) && ok;
}

// Makes a rename in the folder outlast a power cut, where the file system can.
static void sync_folder_of(const char *path) {
    qv_path parent;
    int folder = qv_path_beside(&parent, path, ".", nullptr) ? open(parent.text, O_RDONLY) : -1;
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static bool write_by_rename(const char *path, const struct stat *old, const void *data, size_t size,
                            qv_error *error) {
    char draft[sizeof(qv_path) + 32];
    snprintf(draft, sizeof draft, "%s.%ld.tmp", path, (long)getpid());
    unlink(draft);
    int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) {
        return fail(error);
    }
    if (old) {
        fchmod(file, old->st_mode & 0777);
    }
    if (!write_and_close(file, data, size, true, error) || !qv_disk_rename(draft, path, error)) {
        unlink(draft);
        return false;
    }
    sync_folder_of(path);
    return true;
}

bool qv_disk_replace(const char *path, const void *data, size_t size, qv_error *error) {
    struct stat old;
    if (stat(path, &old) != 0) {
        return write_by_rename(path, nullptr, data, size, error);
    }
    if (S_ISREG(old.st_mode)) {
        qv_path real; // so that a link stays a link
        return qv_disk_resolve(path, &real, error) &&
               write_by_rename(real.text, &old, data, size, error);
    }
    // A rename would put a file in the place of /dev/stdout.
    int device = open(path, O_WRONLY | O_CLOEXEC);
    return device >= 0 ? write_and_close(device, data, size, false, error) : fail(error);
}

bool qv_disk_rename(const char *from, const char *to, qv_error *error) {
    return rename(from, to) == 0 || fail(error);
}

bool qv_disk_remove(const char *path, qv_error *error) {
    return remove(path) == 0 || fail(error);
}

bool qv_disk_make_folder(const char *path, qv_error *error) {
    return mkdir(path, 0777) == 0 || fail(error);
}
#endif

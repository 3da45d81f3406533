#include "base/disk.h"

#ifdef _WIN32
#include "base/array.h"

#include <stdio.h>
#include <string.h>
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef struct wide_path {
    wchar_t text[sizeof(qv_path) + 32];
} wide_path;

// Empty, which names no file, if the path is not UTF-8.
static const wchar_t *widen(wide_path *wide, const char *path, const char *suffix) {
    char joined[QV_COUNT(wide->text)];
    snprintf(joined, sizeof joined, "%s%s", path, suffix);
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, joined, -1, wide->text,
                             (int)sizeof joined)) {
        wide->text[0] = 0;
    }
    return wide->text;
}

static bool narrow(qv_path *path, const wchar_t *wide) {
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, path->text, (int)sizeof path->text, nullptr,
                               nullptr) > 0;
}

static bool fail(qv_error *error) {
    DWORD code = GetLastError();
    DWORD flags =
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    wchar_t wide[256];
    qv_path cause;
    if (FormatMessageW(flags, nullptr, code, 0, wide, QV_COUNT(wide), nullptr) &&
        narrow(&cause, wide)) {
        return qv_fail(error, "%s", cause.text);
    }
    return qv_fail(error, "Windows error %lu", code);
}

// Shared in every way, so that an editor can save while the game reads.
static HANDLE open_existing(const char *path, DWORD access) {
    wide_path wide;
    return CreateFileW(widen(&wide, path, ""), access,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
}

static qv_file_info describe(void *, const char *path) {
    HANDLE file = open_existing(path, FILE_READ_ATTRIBUTES);
    if (file == INVALID_HANDLE_VALUE) {
        return (qv_file_info){};
    }
    BY_HANDLE_FILE_INFORMATION status;
    bool found = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &status);
    CloseHandle(file);
    if (!found) {
        return (qv_file_info){};
    }
    const uint64_t ticks_from_1601_to_1970 = 116444736000000000U; // of 100 ns
    FILETIME time = status.ftLastWriteTime;
    uint64_t ticks = (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
    bool folder = status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    return (qv_file_info){.kind = folder ? QV_FILE_FOLDER : QV_FILE_PLAIN,
                          .size = (uint64_t)status.nFileSizeHigh << 32 | status.nFileSizeLow,
                          .modified = (int64_t)((ticks - ticks_from_1601_to_1970) * 100)};
}

static DWORD next_piece(size_t size) {
    return size < (1U << 30) ? (DWORD)size : 1U << 30;
}

static bool read_whole(void *, const char *path, void *data, size_t size, qv_error *error) {
    HANDLE file = open_existing(path, GENERIC_READ);
    if (file == INVALID_HANDLE_VALUE) {
        return fail(error);
    }
    bool ok = true;
    DWORD got = 0;
    for (size_t at = 0; ok && at < size; at += got) {
        ok = (ReadFile(file, (char *)data + at, next_piece(size - at), &got, nullptr) ||
              fail(error)) &&
             (got > 0 || qv_fail(error, "it changed while being read"));
    }
    CloseHandle(file);
    return ok;
}

static bool list(void *, const char *path, qv_listing *listing, qv_error *error) {
    wide_path pattern;
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(widen(&pattern, path, "/*"), &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return fail(error);
    }
    bool ok = true;
    do {
        qv_path name;
        ok = (narrow(&name, entry.cFileName) && qv_listing_add(listing, name.text)) ||
             qv_fail_memory(error);
    } while (ok && FindNextFileW(search, &entry));
    FindClose(search);
    return ok;
}

qv_file_source qv_disk_source() {
    return (qv_file_source){.describe = describe, .read = read_whole, .list = list};
}

bool qv_disk_resolve(const char *path, qv_path *real, qv_error *error) {
    HANDLE file = open_existing(path, FILE_READ_ATTRIBUTES);
    if (file == INVALID_HANDLE_VALUE) {
        return fail(error);
    }
    wide_path wide;
    qv_path name;
    DWORD length = GetFinalPathNameByHandleW(file, wide.text, QV_COUNT(wide.text), 0);
    bool ok =
        (length > 0 && length < QV_COUNT(wide.text) && narrow(&name, wide.text)) || fail(error);
    CloseHandle(file);
    return ok && qv_path_join(real, nullptr, name.text, error);
}

// A virus scanner or an indexer may hold either file for a moment.
static bool move(const wchar_t *from, const wchar_t *to, qv_error *error) {
    for (int tries = 1; !MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         tries++) {
        DWORD code = GetLastError();
        if (tries == 20 || (code != ERROR_SHARING_VIOLATION && code != ERROR_ACCESS_DENIED)) {
            return fail(error);
        }
        Sleep(10);
    }
    return true;
}

bool qv_disk_replace(const char *path, const void *data, size_t size, qv_error *error) {
    char suffix[32];
    snprintf(suffix, sizeof suffix, ".%lu.tmp", GetCurrentProcessId());
    wide_path draft, target;
    HANDLE file = CreateFileW(widen(&draft, path, suffix), GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return fail(error);
    }
    bool ok = true;
    DWORD put = 0;
    for (size_t at = 0; ok && at < size; at += put) {
        ok = WriteFile(file, (const char *)data + at, next_piece(size - at), &put, nullptr);
    }
    ok = (ok && FlushFileBuffers(file)) || fail(error);
    CloseHandle(file);
    if (!ok || !move(draft.text, widen(&target, path, ""), error)) {
        DeleteFileW(draft.text);
        return false;
    }
    return true;
}

bool qv_disk_rename(const char *from, const char *to, qv_error *error) {
    wide_path old_name, new_name;
    return move(widen(&old_name, from, ""), widen(&new_name, to, ""), error);
}

bool qv_disk_remove(const char *path, qv_error *error) {
    wide_path wide;
    widen(&wide, path, "");
    bool folder = describe(nullptr, path).kind == QV_FILE_FOLDER;
    return (folder ? RemoveDirectoryW(wide.text) : DeleteFileW(wide.text)) || fail(error);
}

bool qv_disk_make_folder(const char *path, qv_error *error) {
    wide_path wide;
    return CreateDirectoryW(widen(&wide, path, ""), nullptr) || fail(error);
}
#endif

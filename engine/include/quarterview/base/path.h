// Paths are UTF-8 text on every system. Backslashes are accepted as separators.
#pragma once
#include <quarterview/base/error.h>
QV_BEGIN_C

// A tidy path: forward slashes, no "." parts, and ".." only at the start.
typedef struct qv_path {
    char text[2048];
} qv_path;

// `name` within `folder`, which may be nullptr. An absolute name stays as it is.
bool qv_path_join(qv_path *path, const char *folder, const char *name, qv_error *error);

// `name` as `file` means it when it names another file: relative to the folder of `file`.
bool qv_path_beside(qv_path *path, const char *file, const char *name, qv_error *error);

// True for "/a" and "C:\a" alike, whatever the system.
bool qv_path_is_absolute(const char *path);

// What follows the last separator.
const char *qv_path_name(const char *path);

// The name's last dot and what follows it, or "".
const char *qv_path_extension(const char *path);
// Whether that, put in lower case, is among `extensions`, which reads ".png, .jpg".
bool qv_path_has_extension(const char *path, const char *extensions);

QV_END_C

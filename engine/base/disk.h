// The operating system's file calls. A message gives only the cause, without the path.
#pragma once
#include <quarterview/base/file.h>

// Takes paths as the system does, and ignores `user`.
qv_file_source qv_disk_source();

// The absolute path of something that exists, with links followed and the disk's own letter case.
bool qv_disk_resolve(const char *path, qv_path *real, qv_error *error);

bool qv_disk_replace(const char *path, const void *data, size_t size, qv_error *error);
bool qv_disk_rename(const char *from, const char *to, qv_error *error);
bool qv_disk_remove(const char *path, qv_error *error);
bool qv_disk_make_folder(const char *path, qv_error *error);

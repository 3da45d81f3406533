// A packed game's zip, standing in for its folder. Nothing is ever unpacked, and links in a zip
// count as missing, so no entry can lead outside it.
#pragma once
#include <quarterview/base/file.h>

// A zip of this name is overlaid by each patch*.zip beside it.
#define QV_PACK_DATA "data.zip"
// An entry that holds the name which the player's saves are kept under, wherever the pack is moved.
#define QV_PACK_NAME ".qv-name"
constexpr int QV_PACK_NAME_SIZE = 256; // with its terminator

typedef struct qv_archive qv_archive;

// Only one can be open at a time, since PhysicsFS has one search path.
qv_archive *qv_archive_open(const char *path, qv_error *error);
void qv_archive_close(qv_archive *archive);
const qv_file_source *qv_archive_source(const qv_archive *archive);
// False if the zip does not give one.
bool qv_archive_saves_name(qv_archive *archive, char name[QV_PACK_NAME_SIZE]);

// The names of a folder's patches, in the order that they apply: patch-9.zip, then patch-10.zip.
bool qv_archive_patches(const char *folder, qv_listing *patches, qv_error *error);

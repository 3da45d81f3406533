// A game's files as a zip.
#pragma once
#include "pack/contents.h"

// Writes every file, and the name that the game's saves are kept under.
bool qv_data_write(const qv_contents *contents, const char *saves_name, const char *zip_path,
                   qv_error *error);

// Writes the files that differ from those of `old_data` with its patches, and counts them.
bool qv_data_write_patch(const qv_contents *contents, const char *old_data, const char *zip_path,
                         size_t *count, qv_error *error);

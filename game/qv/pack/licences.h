#pragma once
#include "pack/output.h"

// Copies into `folder` the licence of each Linux package that these files belong to, and names any
// file whose licence it cannot find.
bool qv_pack_licences(qv_output *output, const char *folder, const qv_listing *paths,
                      qv_error *error);

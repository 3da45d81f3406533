// What only the engine needs of qv_names.
#pragma once
#include <quarterview/base/names.h>

// As qv_names_text.
const void *qv_names_bytes(qv_names *names, const void *bytes, size_t size);
// Asks the resolver, if there is one, and keeps the name.
bool qv_names_resolve(qv_names *names, const char *kind, qv_asset *asset, qv_error *error);
// The bytes kept so far.
size_t qv_names_size(const qv_names *names);

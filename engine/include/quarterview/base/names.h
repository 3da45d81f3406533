// Keeps one lasting copy of each text and list that properties hold, so that records own no memory
// and can be copied as they are. It also turns the names of sprites and the like into their data.
#pragma once
#include <quarterview/base/error.h>
QV_BEGIN_C

typedef struct qv_names qv_names;

// Something that a property names. A C program may set `data` alone.
typedef struct qv_asset {
    const char *name;
    const void *data;
} qv_asset;

// Finds what `asset->name` names, or fails with a message. `kind` is "sprite" (whose data is a
// qv_sheet), "prefab", "scene" or "sound". It may replace the name with a fuller one.
typedef bool qv_resolver(void *user, const char *kind, qv_asset *asset, qv_error *error);

// Without a resolver every name is accepted, and has no data.
qv_names *qv_names_create(qv_resolver *resolver, void *user, qv_error *error);
void qv_names_destroy(qv_names *names);

// The same pointer for the same content. nullptr when memory runs out.
const char *qv_names_text(qv_names *names, const char *text);

QV_END_C

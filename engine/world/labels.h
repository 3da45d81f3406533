// Finds objects by a label: a name, prefab or tag.
//
// Thousands of seekers may ask in one tick, for one label or for one each. So a search goes on from
// where the last for its label ended, and once searching has cost more than indexing would, every
// label is indexed. All of it is forgotten between ticks, since a C program sets labels unseen.
#pragma once
#include "base/name_table.h"

#include <quarterview/world/object.h>

// The zero value knows nothing. Places are in the world's list of objects.
typedef struct qv_labels {
    qv_arena arena;
    qv_name_table known;
    size_t indexed; // the objects before this place have all their labels in `known`
    size_t tried;   // objects that searches have tried since then
    size_t asked;   // bytes of labels that are known only for having been asked for
    size_t counted; // no label's count goes past this place
    size_t relabellings;
} qv_labels;

// The oldest object that matches, or nullptr.
qv_object *qv_labels_find(qv_world *world, const char *text);
size_t qv_labels_count(qv_world *world, const char *text);

// The object that a reference names, or nullptr. It remembers the answer in the reference.
qv_object *qv_world_resolve(qv_world *world, qv_reference *reference);

// Whether an object matches any text of a list; "any" matches all.
bool qv_object_matches_any(const qv_object *object, qv_list names);

// For a row of qv_object_table.
static inline bool qv_property_is_label(const qv_property *property) {
    return property->offset == offsetof(qv_object, name) ||
           property->offset == offsetof(qv_object, tags) ||
           property->offset == offsetof(qv_object, kinds);
}

// Call these after an object's labels have changed, and as it is destroyed.
void qv_labels_changed(qv_world *world, const qv_object *object);
void qv_labels_leave(qv_world *world, const qv_object *object);
void qv_labels_forget(qv_world *world);

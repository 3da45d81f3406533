// The spatial index: loose hashed grids, one for each power of two, and apart for solid bodies and
// others. An entry is filed under the cell of its low corner, in the grid whose cells it fits, so
// moving it costs little and a search reads a few cells of each grid that is in use.
#pragma once
#include "base/array.h"
#include "world/space.h"

constexpr int QV_INDEX_SCALES = 32;
constexpr int QV_UNFILED = 255;

typedef struct qv_entry {
    qv_box3 box;
    int cell[2];
    uint32_t next, previous; // in its bucket; like every entry number, one more than an index
    uint8_t grid;            // its scale, plus QV_INDEX_SCALES if solid
    bool one_way;
    qv_vec3 moved; // in this tick; the entry is filed by all that it passed through
    uint32_t layer_bit, hit_bits;
    qv_object *object; // nullptr in a free entry
} qv_entry;

// The zero value is empty.
typedef struct qv_index {
    QV_ARRAY(qv_entry) entries;
    uint32_t first_free;
    uint32_t *buckets;
    uint32_t bucket_mask;
    uint32_t population[2 * QV_INDEX_SCALES];
    uint64_t grids_in_use;
    QV_ARRAY(const qv_entry *) found; // has room for every entry
} qv_index;

static inline bool qv_entry_is_solid(const qv_entry *entry) {
    return entry->grid >= QV_INDEX_SCALES;
}

static inline bool qv_entries_interact(const qv_entry *a, const qv_entry *b) {
    return a != b && (a->hit_bits & b->layer_bit) && (b->hit_bits & a->layer_bit);
}

// Whether it is filed as standing still in that box.
static inline bool qv_entry_rests_at(const qv_entry *entry, const qv_box3 *box, bool solid) {
    bool same = entry->grid != QV_UNFILED && qv_entry_is_solid(entry) == solid &&
                qv_vec3_is_zero(entry->moved);
    for (int axis = 0; axis < 3; axis++) {
        same &=
            (entry->box.low[axis] == box->low[axis]) & (entry->box.high[axis] == box->high[axis]);
    }
    return same;
}

// All that it passed through in this tick.
static inline qv_box3 qv_entry_passage(const qv_entry *entry) {
    return qv_box3_swept(entry->box, qv_vec3_times(entry->moved, -1));
}

// Adds an entry to `found` if it met the area.
static inline void qv_index_consider(qv_index *index, const qv_entry *entry, const qv_box3 *area) {
    qv_box3 swept = qv_entry_passage(entry);
    if (qv_box3_meets(&swept, area)) {
        index->found.items[index->found.count++] = entry;
    }
}

// The number of a new entry, which must be filed next. 0 when memory runs out.
uint32_t qv_index_add(qv_index *index, qv_object *object);
void qv_index_file(qv_index *index, uint32_t number, const qv_box3 *box, qv_vec3 moved, bool solid);
// Zeroes the number, and does nothing if it is zero.
void qv_index_remove(qv_index *index, uint32_t *number);
void qv_index_free(qv_index *index);

// Fills `found` with the entries that met the area at some time in this tick; returns how many.
size_t qv_index_search(qv_index *index, const qv_box3 *area, bool solid_only);

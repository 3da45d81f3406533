// Hands out generation-checked handles. The owner keeps its things in arrays indexed by slot.
#pragma once
#include "base/array.h"

#include <quarterview/base/handle.h>

typedef struct qv_slot {
    uint32_t generation; // odd while in use
    uint32_t next_free;  // one more than the next free slot's index
} qv_slot;

// The zero value has no slots.
typedef struct qv_slots {
    QV_ARRAY(qv_slot) all;
    uint32_t first_free; // one more than its index
} qv_slots;

// A zero handle when memory runs out. The slot is at most the old `all.count`.
qv_handle qv_slots_take(qv_slots *slots);
// Does nothing for a stale handle.
void qv_slots_release(qv_slots *slots, qv_handle handle);
void qv_slots_free(qv_slots *slots);

static inline bool qv_slots_holds(const qv_slots *slots, qv_handle handle) {
    return handle.slot < slots->all.count && (handle.generation & 1) &&
           slots->all.items[handle.slot].generation == handle.generation;
}

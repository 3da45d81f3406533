#pragma once
#include <quarterview/base/language.h>

// Names a thing that may be gone. Zero names nothing, and a handle never names a later thing.
typedef struct qv_handle {
    uint32_t slot, generation;
} qv_handle;

static inline bool qv_handle_equal(qv_handle a, qv_handle b) {
    return a.slot == b.slot && a.generation == b.generation;
}

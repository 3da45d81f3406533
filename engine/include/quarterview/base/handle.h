#pragma once
#include <quarterview/base/language.h>

// Names a thing that may be gone. Zero names nothing, and a handle never names a later thing.
typedef struct qv_handle {
    uint32_t slot, generation;
} qv_handle;

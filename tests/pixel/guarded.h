// Memory between two pages that fault when touched.
#pragma once
#include <stddef.h>
#include <stdint.h>

typedef struct guarded {
    uint8_t *start, *end;
} guarded;

// At least `size` bytes. Aborts if there are none.
guarded guarded_create(size_t size);
void guarded_destroy(guarded memory);

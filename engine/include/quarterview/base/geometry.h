// x grows to the right and y downwards. Pixel centres are at +0.5.
#pragma once
#include <quarterview/base/language.h>

typedef struct qv_point {
    float x, y;
} qv_point;

typedef struct qv_area {
    float x, y, width, height;
} qv_area;

// In whole pixels or cells.
typedef struct qv_rect {
    int x, y, width, height;
} qv_rect;

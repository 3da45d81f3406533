// The benchmark's art: simple outlines, filled with a shaded and speckled colour.
#pragma once
#include "workload.h"

typedef enum outline {
    SHAPE_BOX,
    SHAPE_PANEL,     // translucent all over
    SHAPE_DISC,      // cut out
    SHAPE_SOFT_DISC, // fading from the middle to the rim
    SHAPE_BALL,      // solid, with a soft rim
    SHAPE_LIGHT,     // opaque, falling to black as the engine's lights do
    SHAPE_DIAMOND,
    SHAPE_HOUSE,
    SHAPE_TREE,
    SHAPE_HILLS,
} outline;

int paint(workload *work, outline shape, int width, int height, uint32_t color);

// Copies the solid pixels of one picture into another.
void stamp(workload *work, int from, int onto, int x, int y);

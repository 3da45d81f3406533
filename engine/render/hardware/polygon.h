// Convex polygons whose vertices carry texels and colour. They are cut here, and not by the
// driver's clip rectangle, so that a cut never ends a batch.
#pragma once
#include "render/command.h"

typedef enum qv_attribute {
    QV_AT_X,
    QV_AT_Y,
    QV_AT_U,
    QV_AT_V,
    QV_AT_R,
    QV_AT_G,
    QV_AT_B,
    QV_AT_A,
    QV_AT_COUNT
} qv_attribute;

// Four corners, and one more for each of the four cuts on the screen and four in the image.
constexpr int QV_POLYGON_MOST = 12;

typedef struct qv_polygon {
    int count;
    double vertices[QV_POLYGON_MOST][QV_AT_COUNT];
} qv_polygon;

typedef struct qv_range {
    double low, high;
} qv_range;

qv_range qv_polygon_range(const qv_polygon *polygon, qv_attribute attribute);

// Cuts where an attribute has the value `at`. `polygon` keeps the part above, or that below, and
// `rest` gets the other. Both sides of a cut get exactly the same points, so no crack opens.
void qv_polygon_cut(qv_polygon *polygon, qv_attribute attribute, double at, bool keep_above,
                    qv_polygon *rest);

// Overhang that stops short of the next pixel centre is not worth a cut.
constexpr double QV_HARMLESS_OVERHANG = 0.46;

// Leaves the pixel centres that are inside the box.
void qv_polygon_clip(qv_polygon *polygon, qv_box box);

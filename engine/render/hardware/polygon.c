#include "render/hardware/polygon.h"

#include <math.h>
#include <string.h>

qv_range qv_polygon_range(const qv_polygon *polygon, qv_attribute attribute) {
    qv_range range = {HUGE_VAL, -HUGE_VAL};
    for (int i = 0; i < polygon->count; i++) {
        double value = polygon->vertices[i][attribute];
        range.low = value < range.low ? value : range.low;
        range.high = value > range.high ? value : range.high;
    }
    return range;
}

static void add(qv_polygon *polygon, const double *vertex) {
    // Only a sliver that rounding has left concave can overflow.
    if (polygon->count < QV_POLYGON_MOST) {
        memcpy(polygon->vertices[polygon->count++], vertex, sizeof polygon->vertices[0]);
    }
}

static void find_crossing(const double *below, const double *above, qv_attribute attribute,
                          double at, double *crossing) {
    double share = (at - below[attribute]) / (above[attribute] - below[attribute]);
    for (int i = 0; i < QV_AT_COUNT; i++) {
        crossing[i] = below[i] + (above[i] - below[i]) * share;
    }
    crossing[attribute] = at;
}

void qv_polygon_cut(qv_polygon *polygon, qv_attribute attribute, double at, bool keep_above,
                    qv_polygon *rest) {
    qv_polygon whole = *polygon;
    polygon->count = rest->count = 0;
    for (int i = 0; i < whole.count; i++) {
        const double *vertex = whole.vertices[i], *next = whole.vertices[(i + 1) % whole.count];
        bool above = vertex[attribute] > at;
        add(above == keep_above ? polygon : rest, vertex);
        if (above != (next[attribute] > at)) {
            double crossing[QV_AT_COUNT];
            find_crossing(above ? next : vertex, above ? vertex : next, attribute, at, crossing);
            add(polygon, crossing);
            add(rest, crossing);
        }
    }
}

static void clip_axis(qv_polygon *polygon, qv_attribute axis, double low, double high) {

    qv_range range = qv_polygon_range(polygon, axis);
    qv_polygon outside;
    if (range.low < low - QV_HARMLESS_OVERHANG) {
        qv_polygon_cut(polygon, axis, low, true, &outside);
    }
    if (range.high > high + QV_HARMLESS_OVERHANG) {
        qv_polygon_cut(polygon, axis, high, false, &outside);
    }
}

void qv_polygon_clip(qv_polygon *polygon, qv_box box) {
    clip_axis(polygon, QV_AT_X, box.left, box.right);
    clip_axis(polygon, QV_AT_Y, box.top, box.bottom);
}

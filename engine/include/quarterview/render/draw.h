// Everything that can be drawn. A field left at zero changes nothing. A draw with a stale image, a
// negative size, a NaN, or a place or size of a billion pixels or more draws nothing.
#pragma once
#include <quarterview/base/factor.h>
#include <quarterview/render/queue.h>
QV_BEGIN_C

// With s = colour × tint × brightness, a = alpha × opacity and d = what is already there:
typedef enum qv_blend {
    QV_BLEND_NORMAL,   // d·(1−a) + s·a
    QV_BLEND_ADD,      // min(1, d + s·a)
    QV_BLEND_SUBTRACT, // max(0, d − s·a)
    QV_BLEND_MULTIPLY, // d·(1 − a + s·a)
    QV_BLEND_SCREEN,   // d + s·a − d·s·a
    QV_BLEND_MAX,      // max(d, s·a)
    QV_BLEND_SHADOW,   // d·(1−a)
    QV_BLEND_COUNT
} qv_blend;

// The point of a sprite that lies at its x, y, and about which it turns, scales and flips.
typedef enum qv_origin {
    QV_ORIGIN_TOP_LEFT, // and a flip stays inside the sprite's rectangle
    QV_ORIGIN_CENTER,
    QV_ORIGIN_FEET,  // the middle of the bottom edge
    QV_ORIGIN_PIVOT, // the sprite's `pivot`
} qv_origin;

enum { QV_FLIP_X = 1, QV_FLIP_Y = 2 };

// Part of an image, in texels. It is this small to keep a sprite within 80 bytes, past which GCC
// clears one much more slowly.
typedef struct qv_source_rect {
    int16_t x, y, width, height;
} qv_source_rect;

// Numbers too large to fit become the largest that do.
qv_source_rect qv_source_rect_of(qv_rect rect);

// A sprite is flipped, scaled, sheared and then turned.
typedef struct qv_sprite {
    qv_image image;
    float x, y, z;
    uint8_t blend;  // a qv_blend
    uint8_t origin; // a qv_origin
    uint8_t flip;   // QV_FLIP_X, QV_FLIP_Y or both
    bool smooth;    // linear sampling when scaled or turned
    qv_factor opacity;
    qv_color tint;        // its alpha says how strongly it applies
    qv_factor brightness; // 0 to 4
    float grey;           // 0 to 1, applied before the tint
    qv_factor scale_x, scale_y;
    float angle;           // degrees, clockwise
    float shear;           // pixels to the right for each pixel above the origin
    float rgb_split;       // pixels by which the colour channels spread
    qv_point pivot;        // in texels from the top-left corner of `source`
    qv_source_rect source; // the part of the image to draw; zero for all of it
} qv_sprite;

void qv_draw_sprite(qv_queue *queue, const qv_sprite *sprite);

// The sprite's silhouette in half black, sheared 45° from its feet (or pivot). Give the sprite as
// it would stand on the ground; the shadow slides by half of `height`, the pixels that it is above
// that.
void qv_draw_cast_shadow(qv_queue *queue, const qv_sprite *sprite, float height);

// Fading afterimages of the sprite at the places where it was, the latest first.
void qv_draw_trail(qv_queue *queue, const qv_sprite *sprite, const qv_point *places, int count);

typedef struct qv_corner {
    float x, y;
    float u, v; // in texels
    qv_color color;
} qv_corner;

// Two triangles, 0-1-2 and 0-2-3. The corners' colours multiply the image, if there is one; leave
// all four out to show it as it is.
typedef struct qv_quad {
    qv_corner corners[4];
    qv_image image;
    float z;
    qv_blend blend;
    bool smooth;
    bool banded; // no dither between the corners' colours
} qv_quad;

void qv_draw_quad(qv_queue *queue, const qv_quad *quad);

// How a shape is drawn. Shapes have hard edges, and touch each pixel once.
typedef struct qv_paint {
    qv_color color;
    float z;
    qv_blend blend;
    float stroke; // an outline this wide and no fill; for a line or a point, its width
} qv_paint;

void qv_draw_point(qv_queue *queue, qv_point at, const qv_paint *paint);
// Both end pixels are drawn.
void qv_draw_line(qv_queue *queue, qv_point from, qv_point to, const qv_paint *paint);
void qv_draw_rect(qv_queue *queue, qv_area area, const qv_paint *paint);
void qv_draw_circle(qv_queue *queue, qv_point center, float radius, const qv_paint *paint);
// Any number of points; concave and self-crossing outlines fill by the non-zero rule.
void qv_draw_polygon(qv_queue *queue, const qv_point *points, int count, const qv_paint *paint);

typedef struct qv_gradient {
    float x, y, width, height, z;
    qv_color from, to; // top to bottom
    bool across;       // left to right instead
    bool banded;       // no dither
    qv_blend blend;
} qv_gradient;

void qv_draw_gradient(qv_queue *queue, const qv_gradient *gradient);

// Adds colour × intensity × (1 − distance²/radius²)² to the light layer, from any layer.
typedef struct qv_light {
    float x, y, radius;
    qv_color color;      // zero for white
    qv_factor intensity; // 0 to 1
} qv_light;

void qv_draw_light(qv_queue *queue, const qv_light *light);

QV_END_C

// The behaviours that only add to the picture. Each one's table has its fields' meanings.
#pragma once
#include <quarterview/world/behavior.h>
#include <quarterview/world/scene.h>
QV_BEGIN_C

// The `light` behaviour, which draws a qv_light.
typedef struct qv_lamp {
    float radius, intensity, flicker;
    qv_color color;
    qv_point offset;
} qv_lamp;

enum { QV_TRAIL_MAX_PLACES = 16 };

typedef struct qv_trail {
    int count, gap;
} qv_trail;

typedef enum qv_shape_kind {
    QV_SHAPE_RECT,
    QV_SHAPE_CIRCLE,
    QV_SHAPE_LINE,
    QV_SHAPE_POLYGON,
    QV_SHAPE_POINT,
    QV_SHAPE_GRADIENT,
    QV_SHAPE_QUAD,
} qv_shape_kind;

typedef struct qv_shape {
    uint8_t kind; // a qv_shape_kind
    qv_point size;
    float radius, stroke;
    qv_color color, to;
    bool across;
    qv_list points, colors;
} qv_shape;

typedef struct qv_emitter {
    qv_asset sprite;
    float rate, direction, spread;
    int burst; // let out at the next tick, and then zero
    qv_point life, speed, size, opacity, area, offset, gravity;
    float drag, spin;
    qv_list colors;
    uint8_t blend; // a qv_blend
    bool active, destroy;
} qv_emitter;

// Their records are qv_lamp ("light"), qv_trail, qv_shape, qv_emitter and qv_palette.
extern const qv_behavior qv_lamp_behavior, qv_trail_behavior, qv_shape_behavior,
    qv_emitter_behavior, qv_palette_behavior;

QV_END_C

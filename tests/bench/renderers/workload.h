// A few frames of draws, in a form that every renderer can be given.
#pragma once
#include "base/array.h"

#include <quarterview/render/draw.h>

constexpr int FRAMES = 8;
constexpr int PALETTE_STEPS = 8;
constexpr int LIGHT = -1;

typedef struct picture {
    int width, height;
    qv_color *pixels; // straight alpha
    uint8_t *indices; // if set, the pixels are palette[indices]
    qv_color palette[PALETTE_STEPS];
    qv_coverage coverage;
} picture;

typedef struct draw {
    int picture; // an index, or LIGHT for a light of radius `scale` at x, y
    int x, y;    // the top-left corner, before any turning or scaling about the centre
    float z;
    qv_blend blend;
    uint8_t opacity;
    qv_color tint; // none if clear
    float scale;   // none if 0
    float angle, rgb_split;
    bool smooth, cast_shadow;
    int order; // of submission
} draw;

typedef QV_ARRAY(draw) draw_list;

typedef struct scene {
    qv_color background; // none if clear, when the draws cover the screen
    qv_color ambient;    // unlit if clear
    draw_list world, lights, ui;
} scene;

typedef struct frame {
    scene first, second;
    uint8_t mix;  // how much of `second` shows
    uint8_t fade; // towards black
} frame;

// The same picture is described differently for the peers, where that suits them better.
typedef enum audience { FOR_US, FOR_PEERS, FOR_PEERS_WITH_GROUND_DRAWN } audience;

typedef struct workload {
    int width, height;
    audience audience;
    QV_ARRAY(picture) pictures;
    frame frames[FRAMES];
} workload;

typedef struct row {
    const char *group, *name;
    void (*build)(workload *work, int size);
    int size;
} row;

extern const row kernel_rows[], other_rows[], frame_rows[]; // each ends with a zero row

// Peers get their draws already sorted.
workload *workload_create(const row *source, int width, int height, audience reader);
void workload_destroy(workload *work);

// These end the program when memory runs out.
void *must(void *memory);
// A clear picture, whose index is returned.
int add_picture(workload *work, int width, int height);
draw *add_draw(draw_list *list, int index, int x, int y);

// A frame's transition and effects, reduced to the few steps that a renderer carries out in order.
#pragma once
#include <quarterview/render/frame.h>

typedef struct qv_offset {
    int x, y;
} qv_offset;

typedef struct qv_passes {
    // 1. Draw `scene`. If there is a `leaving`, draw it too and mix: left of `wipe`, `scene` has
    //    the weight `mix`; from there on, `leaving` shows alone.
    qv_queue *scene, *leaving;
    float mix;
    int wipe;
    // 2. Move the picture by `shake`, and take the max with each of its channels, moved further by
    //    that channel's `split`. Reads past an edge take the edge's pixel.
    qv_offset shake, split[3];
    // 3. Mix with 0.2 R + 0.5 G + 0.3 B.
    float grey;
    // 4. picture × keep + veil, which is the flash and the fades together. All are 0 to 1.
    float keep, veil[3];
} qv_passes;

// Checks the frame and sorts the queues that show.
bool qv_passes_of(const qv_frame *frame, qv_passes *passes, qv_error *error);

// Where the red, green and blue channels go in an RGB split of this many pixels.
void qv_rgb_split_offsets(float pixels, qv_offset offsets[3]);

// Runs one kernel on every combination of channel values, then on seeded random rectangles between
// guard pages. It needs no library, so that it also runs on an emulated processor.
#pragma once
#include "pixel/kernels.h"

#include <quarterview/base/color.h>

// Numbers below FIRST_COMPOSE are blit kinds.
enum {
    FIRST_COMPOSE = QV_BLIT_KINDS,
    ADD_SUMS = FIRST_COMPOSE + QV_COMPOSE_KINDS,
    LIGHT,
    LIT_GLOW,
    LAMP,
    FILL,
    VEIL,
    SPLIT,
    GREY,
    FADE,
    CROSS_FADE,
    COPY_OUT,
    STRETCH_PACKED,
    // These write four bytes to a pixel, as do the blits that add.
    SUM,
    SAMPLE,
    SAMPLE_SMOOTH,
    STRETCH,
    RECOLOR,
    EXPAND_RGBA,
    EXPAND_BGRA,
    KERNEL_COUNT
};

typedef struct trial {
    int kernel;
    int width, height;
    ptrdiff_t to_pitch, from_pitch;
    void *to;
    void *before;     // a copy of `to`
    qv_color *texels; // premultiplied
    uint16_t *color;  // the texels' planes
    uint8_t *keep;
    uint16_t tone[4];
    unsigned grey;
    bool dither;
    uint16_t phase;
    double u, v, du, dv, u_per_row, v_per_row; // where the sampling kernels look, in texels
} trial;

size_t pixel_size(int kernel);

typedef void trial_inspector(const trial *done, void *context);

// Returns a digest of every pixel that the kernel wrote. `inspect` may be nullptr.
uint64_t run_trials(const qv_kernels *tier, int kernel, trial_inspector *inspect, void *context);

// How far into a row the kernel may change pixels.
int trial_reach(const trial *done);

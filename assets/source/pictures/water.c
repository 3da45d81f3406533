// Water never changes its pixels. Each holds a place in a run of palette entries, and the game
// turns those runs, so glints slide along the ripples and streaks pour down the falls.
#include "kit/noise.h"
#include "kit/output.h"
#include "pictures/block.h"
#include "pictures/pictures.h"

static int cycled(int first, float phase) {
    return first + (int)wrap(phase, CYCLE_LENGTH);
}

static int water_top(texel at) {
    int run = (at.x + at.y * 5) / 7;
    if (at.y % 2 && chance(run, at.y, at.seed) < 0.3F) {
        return cycled(RIPPLE, at.x / 3.0F + 8 * chance(run, at.y, 40));
    }
    return SPIRIT + 2;
}

static int fall_side(texel at) {
    return cycled(FALL, at.v / 2 + 8 * chance(at.x / 2, 0, 6));
}

static int lip_side(texel at) {
    return at.v < 1 + 2 * chance(at.x / 2, 1, 6) ? SPIRIT + 4 : fall_side(at);
}

// The fall thins into threads and drops as it leaves the isle.
static int spray_side(texel at) {
    float reach = 24 + 40 * chance(at.x / 2, 2, at.seed);
    bool gap = at.v > reach * 0.7F && chance(at.x / 2, at.y / 3, at.seed) < 0.5F;
    return at.v < reach && !gap ? fall_side(at) : CLEAR;
}

static int foam_trim(texel at) {
    float reach = 0.8F + 1.6F * smooth_noise(at.u / 2.5F, 0, at.seed);
    if (at.v < reach) {
        return SPIRIT + 4;
    }
    return at.v < reach + 1.5F ? cycled(RIPPLE, at.u / 2) : CLEAR;
}

void draw_water(sheet *frames) {
    *frames = (sheet){BLOCK_WIDTH, BLOCK_FRAME_HEIGHT, BLOCK_WIDTH / 2, BLOCK_FEET, true};
    add_tag(frames, "water");
    for (int seed = 0; seed < 4; seed++) {
        paint_block(add_frame(frames, 100), water_top, lip_side, TILE, TILE, seed);
    }
    add_tag(frames, "shallows");
    for (int seed = 0; seed < 4; seed++) {
        paint_block(add_frame(frames, 100), water_top, lip_side, TILE, TILE / 2, seed);
    }
    paint_block(add_still(frames, "fall"), water_top, fall_side, TILE, TILE, 0);
    paint_block(add_still(frames, "spray"), nullptr, spray_side, TILE, 64, 0);
    for (int side = 0; side < EDGES; side++) {
        paint_edge(add_still(frames, join("foam", edge_names[side]).text), foam_trim, (edge)side);
    }
}

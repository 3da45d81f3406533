// The blocks that the isle is built of, and the trims that soften the places where they meet.
#include "kit/noise.h"
#include "kit/output.h"
#include "pictures/block.h"
#include "pictures/pictures.h"
#include <math.h>

// 1 in the middle of a top face and 0 at its edges, where it must match any neighbour.
static float inner(texel at) {
    return fminf(1, fminf(fminf(at.u, TILE - at.u), fminf(at.v, TILE - at.v)) / 3);
}

static bool blade(texel at, int below) {
    int y = at.y + below;
    return chance(at.x, y, at.seed) < 0.012F || chance(at.x - 2, y - 1, at.seed) < 0.012F;
}

static int turf(texel at, int ramp) {
    if (inner(at) > 0.3F && (blade(at, 0) || blade(at, 1))) {
        return ramp + (at.seed % 3 ? 4 : 2);
    }
    float patch = smooth_noise(at.x / 7.0F, at.y / 3.5F, at.seed) * inner(at);
    bool tufted = at.seed % 4 == 1 && patch + 0.3F * chance(at.x, at.y / 2, 1) > 0.75F;
    return ramp + (tufted ? 4 : 3);
}

static int grass_top(texel at) {
    return turf(at, GRASS);
}

static int moss_top(texel at) {
    return turf(at, PINE);
}

static int flower_top(texel at) {
    static const int petals[] = {CREAM + 5, ROSE + 4, GOLD + 4, SPIRIT + 4};
    cell bloom = nearest_cell(at.x / 7.0F, at.y / 4.0F, 99, 99, at.seed);
    if (inner(at) > 0.4F && fabsf(bloom.dx) < 0.15F && bloom.dy > -0.13F && bloom.dy < 0.37F) {
        return bloom.dy < 0.12F ? petals[at.seed % COUNT(petals)] : GRASS + 2;
    }
    return grass_top(at);
}

static int path_top(texel at) {
    cell pebble = nearest_cell(at.u / 5, at.v / 5, 99, 99, at.seed);
    if (pebble.pick < 0.3F && inner(at) > 0.3F && hypotf(pebble.dx, pebble.dy) < 0.33F) {
        return SAND + (pebble.dx + pebble.dy > 0.15F ? 2 : 4);
    }
    return SAND + (chance(at.x / 2, at.y, at.seed) < 0.04F ? 2 : 3);
}

static int cobble_top(texel at) {
    cell stone = nearest_cell(at.u / 5.333F, at.v / 5.333F, 3, 3, 11);
    if (stone.border < 0.15F) {
        return chance(at.x / 3, at.y / 2, at.seed) < 0.2F ? GRASS + 3 : ROCK + 3;
    }
    return chance((int)(stone.pick * 99), 0, at.seed) < 0.3F ? ROCK + 5 : ROCK + 4;
}

static int slab_top(texel at) {
    float size = at.seed % 3 ? 8 : TILE;
    float u = wrap(at.u, size);
    float v = wrap(at.v, size);
    if (at.seed % 2 && smooth_noise(at.x / 6.0F, at.y / 3.0F, at.seed) * inner(at) > 0.7F) {
        return PINE + 3;
    }
    if (u > size - 1 || v > size - 1) {
        return STONE + 2;
    }
    bool worn = chance(at.x / 2, at.y, at.seed) < 0.04F;
    return STONE + 3 + (((u < 1 || v < 1) && chance(at.x / 4, at.y / 2, at.seed) < 0.5F) || worn);
}

static int cave_top(texel at) {
    cell stone = nearest_cell(at.u / 8, at.v / 8, 2, 2, 7);
    bool cracked = stone.border < 0.1F && smooth_noise(at.x / 6.0F, at.y / 3.0F, at.seed) > 0.4F;
    if (inner(at) > 0.5F && chance(at.x, at.y, at.seed) < 0.006F) {
        return SPIRIT + 4;
    }
    return ROCK + (cracked ? 3 : 4);
}

static int inlay_top(texel at) {
    if (at.u > TILE - 1 || at.v > TILE - 1) {
        return SAND + 1;
    }
    float out = fabsf(at.u - 7.5F) + fabsf(at.v - 7.5F);
    bool worn = chance(at.x / 2, at.y, at.seed) < 0.05F;
    return SAND + 2 + ((out < 5 && out > 2.5F && at.seed % 2) || worn);
}

static int rock_side(texel at) {
    cell stone = nearest_cell(at.u / 8, at.v / 5.333F, 2, 3, 20 + 3 * (at.seed % 3) + at.light);
    int level = 2 + at.light;
    if (stone.border < 0.13F) {
        return ROCK + level - 1;
    }
    return ROCK + level + (stone.dy < -0.22F && stone.pick < 0.7F);
}

static int cliff_side(texel at) {
    float strand = 9 * chance(at.x / 2, 0, at.seed) + 6 * sinf(at.u / TILE * TAU / 2);
    if (at.seed % 5 == 4 && fabsf(at.v - 7) < strand - 7) {
        return PINE + 2 + at.light + (chance(at.x, at.y / 2, 3) < 0.3F);
    }
    return rock_side(at);
}

static int soil_side(texel at) {
    if (at.v > 8 + 4 * smooth_noise(at.u / 3, at.light, at.seed)) {
        return rock_side(at);
    }
    return EARTH + 2 + at.light + (chance(at.x / 2, at.y, at.seed) < 0.07F);
}

static int fringed_side(texel at, int ramp) {
    float fringe = 1.5F + 4 * smooth_noise(at.u / 1.6F, at.light, at.seed + 8);
    if (at.v < fringe) {
        return ramp + (at.v < 1 ? 2 + 2 * at.light : 1 + at.light);
    }
    return shift(ramp == GRASS ? soil_side(at) : rock_side(at), at.v < fringe + 2 ? -1 : 0);
}

static int grass_side(texel at) {
    return fringed_side(at, GRASS);
}

static int moss_side(texel at) {
    return fringed_side(at, PINE);
}

static int wall_side(texel at) {
    int course = (int)(at.v / 5.34F);
    float along = at.u + course * 4;
    if (at.v < 1) {
        return STONE + 3 + at.light;
    }
    if (wrap(at.v, 5.34F) >= 4.2F || wrap(along, 8) < 1) {
        return STONE + at.light;
    }
    bool mossy = smooth_noise(at.x / 4.0F, at.y / 4.0F, at.seed) > 0.78F;
    bool pale = chance((int)(along / 8), course + 9 * at.light, at.seed) < 0.2F;
    return (mossy ? PINE : STONE) + 1 + at.light + pale;
}

static int plank_top_along_x(texel at) {
    if (wrap(at.u, 4) < 1) {
        return WOOD + 2;
    }
    return WOOD + (chance((int)(at.u / 4), 0, at.seed) < 0.3F ? 3 : 4);
}

static int plank_top_along_y(texel at) {
    at.u = at.v;
    return plank_top_along_x(at);
}

static int beam_side(texel at) {
    return WOOD + at.light + (at.v < 2 ? 2 : 1);
}

// Crags that hang beneath the isle and fade into the dusk.
static int underside(texel at) {
    float tip = 10 + 12 * chance(0, 0, at.seed);
    float length = 18 + 38 * chance(1, 0, at.seed);
    float ledge = floorf(fabsf(at.x - tip) / 3);
    float reach = length * (1 - ledge / 6.5F) + 5 * chance((int)ledge, at.x > tip, at.seed);
    if (at.v > reach) {
        return CLEAR;
    }
    float depth = at.v + 8 * smooth_noise(at.x / 3.0F, at.y / 6.0F, at.seed);
    int color = shift(rock_side(at), depth > 10 ? -1 : 0);
    return depth > 28 ? NIGHT + color - ROCK + 1 : color;
}

static int rim_trim(texel at) {
    return at.v < 1                                         ? GRASS + 1
           : at.v < 2 + chance((int)(at.u / 2), 0, at.seed) ? GRASS + 4
                                                            : CLEAR;
}

static int moss_rim_trim(texel at) {
    return rim_trim(at) ? rim_trim(at) - GRASS + PINE : CLEAR;
}

static int kerb_trim(texel at) {
    return at.v < 1 ? STONE + 1 : at.v < 2 ? STONE + 4 : CLEAR;
}

static int verge_trim(texel at) {
    float reach = 0.6F + 3 * smooth_noise(at.u / 2, 0, at.seed);
    if (at.v < reach) {
        return GRASS + 3;
    }
    return at.v < reach + 1 && at.seed <= EDGE_NE ? GRASS + 2 : CLEAR;
}

static int shade_trim(texel at) {
    return at.v < (at.seed == EDGE_NW ? 6 : 2) + 2 * smooth_noise(at.u / 3, 0, 2) ? SHADE : CLEAR;
}

typedef struct block_kind {
    const char *name;
    painter top, side;
    int height, depth, variants;
} block_kind;

static const block_kind blocks[] = {
    {"grass", grass_top, grass_side, 16, 16, 8},
    {"flowers", flower_top, grass_side, 16, 16, 4},
    {"path", path_top, soil_side, 16, 16, 4},
    {"cliff", cobble_top, cliff_side, 16, 16, 5},
    {"slab", slab_top, wall_side, 16, 16, 6},
    {"underside", nullptr, underside, 16, 64, 6},
    {"cobbles", cobble_top, soil_side, 16, 16, 4},
    {"moss", moss_top, moss_side, 16, 16, 8},
    {"bridge_x", plank_top_along_x, beam_side, 4, 4, 2},
    {"bridge_y", plank_top_along_y, beam_side, 4, 4, 2},
    {"cave", cave_top, rock_side, 16, 16, 5},
    {"inlay", inlay_top, wall_side, 16, 16, 4},
};

static const struct {
    const char *name;
    painter paint;
    int edges;
} trims[] = {{"rim", rim_trim, 2},
             {"moss_rim", moss_rim_trim, 2},
             {"kerb", kerb_trim, 2},
             {"verge", verge_trim, 4},
             {"shade", shade_trim, 2}};

// A column of the stairs, painted from the bottom up; `run` and `across` count quarter pixels.
static void paint_riser(canvas picture, int run, int across, bool along_y) {
    float x = ((along_y ? across : run) + 0.5F) / 4;
    float y = ((along_y ? run : across) + 0.5F) / 4;
    int top = TILE - run / 16 * 4;
    bool flank = across >= 4 * TILE - 2;
    for (int z = 0; z <= top; z++) {
        int wall = (flank == along_y ? 2 : 3) - (flank && z % 4 == 0);
        plot(picture, (int)(TILE + x - y), (int)(BLOCK_FEET + (x + y - TILE) / 2 - z),
             STONE + (z < top ? wall : 4 + (run % 16 > 11)));
    }
}

// Four steps that climb one whole block toward the back.
static void draw_stairs(canvas picture, bool along_y) {
    for (int run = 0; run < 4 * TILE; run++) {
        for (int across = 0; across < 4 * TILE; across++) {
            paint_riser(picture, run, across, along_y);
        }
    }
}

void draw_ground(sheet *frames) {
    *frames = (sheet){BLOCK_WIDTH, BLOCK_FRAME_HEIGHT, BLOCK_WIDTH / 2, BLOCK_FEET};
    for (int i = 0; i < COUNT(blocks); i++) {
        add_tag(frames, blocks[i].name);
        for (int seed = 0; seed < blocks[i].variants; seed++) {
            paint_block(add_frame(frames, 100), blocks[i].top, blocks[i].side, blocks[i].height,
                        blocks[i].depth, seed);
        }
    }
    draw_stairs(add_still(frames, "stairs_x"), false);
    draw_stairs(add_still(frames, "stairs_y"), true);
    for (int i = 0; i < COUNT(trims); i++) {
        for (int side = 0; side < trims[i].edges; side++) {
            canvas picture = add_still(frames, join(trims[i].name, edge_names[side]).text);
            paint_edge(picture, trims[i].paint, (edge)side);
        }
    }
}

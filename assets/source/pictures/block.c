#include "pictures/block.h"

const char *const edge_names[EDGES] = {"_nw", "_ne", "_sw", "_se"};

static texel on_top(int x, int y, int seed) {
    float across = (x + 0.5F - TILE) / 2;
    return (texel){y + 0.5F + across, y + 0.5F - across, x, y, 0, seed};
}

static bool within(texel at) {
    return at.u >= 0 && at.v >= 0 && at.u < TILE && at.v < TILE;
}

static void put(canvas picture, texel at, int height, painter paint) {
    int color = paint ? paint(at) : CLEAR;
    if (color != CLEAR) {
        plot(picture, at.x, BLOCK_FEET - height - TILE / 2 + at.y, color);
    }
}

void paint_block(canvas picture, painter top, painter side, int height, int depth, int seed) {
    for (int x = 0; x < BLOCK_WIDTH; x++) {
        int first_side_row = TILE / 2 + (x < TILE ? x + 1 : BLOCK_WIDTH - x) / 2;
        for (int y = 0; y < first_side_row + depth; y++) {
            texel at = on_top(x, y, seed);
            if (within(at)) {
                put(picture, at, height, top);
            } else if (y >= first_side_row) {
                put(picture, (texel){x % TILE, y - first_side_row, x, y, x < TILE, seed}, height,
                    side);
            }
        }
    }
}

void paint_edge(canvas picture, painter trim, edge which) {
    for (int i = 0; i < BLOCK_WIDTH * TILE; i++) {
        texel at = on_top(i % BLOCK_WIDTH, i / BLOCK_WIDTH, (int)which);
        if (!within(at)) {
            continue;
        }
        const float along[EDGES] = {at.v, at.u, at.u, at.v};
        const float inward[EDGES] = {at.u, at.v, TILE - at.v, TILE - at.u};
        at.u = along[which];
        at.v = inward[which];
        put(picture, at, TILE, trim);
    }
}

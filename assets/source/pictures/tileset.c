// The same blocks on regular grids, with their trims already on, for the map that is made in Tiled.
// The order here is the tiles' numbering, which that map depends on.
#include "kit/output.h"
#include "pictures/block.h"
#include "pictures/pictures.h"

constexpr int COLUMNS = 8;
constexpr int BLOCK_HEIGHT = 32;
constexpr int CRAG_HEIGHT = 80;

typedef struct tileset {
    const sheet *source;
    canvas page;
    int cell_height, count;
    int sunk; // pixels by which the blocks sit lower in their cells
} tileset;

static tileset start_tileset(const sheet *source, int rows, int cell_height) {
    return (tileset){source, new_canvas(COLUMNS * BLOCK_WIDTH, rows * cell_height), cell_height};
}

// Draws over the latest tile, down to the bottom of its cell.
static void overlay(tileset *tiles, const char *tag, int variant) {
    canvas frame = find_frame(tiles->source, tag, variant);
    int top = BLOCK_FEET - TILE - TILE / 2;
    canvas block = {BLOCK_WIDTH, tiles->cell_height - tiles->sunk,
                    frame.pixels + top * BLOCK_WIDTH};
    int place = tiles->count - 1;
    paste(tiles->page, block, place % COLUMNS * BLOCK_WIDTH,
          place / COLUMNS * tiles->cell_height + tiles->sunk);
}

static void add_tiles(tileset *tiles, const char *tag, int variants) {
    for (int variant = 0; variant < variants; variant++) {
        tiles->count++;
        overlay(tiles, tag, variant);
    }
}

// One tile for each set of the first `edges` edges.
static void add_trimmed(tileset *tiles, const char *tag, const char *trim, int edges) {
    for (int set = 0; set < 1 << edges; set++) {
        tiles->count++;
        overlay(tiles, tag, set % 4);
        for (int side = 0; side < edges; side++) {
            if (set >> side & 1) {
                overlay(tiles, join(trim, edge_names[side]).text, 0);
            }
        }
    }
}

// It is autumn at the falls: the grass is golden, and the paths are gravel.
static void dry_grass(canvas page) {
    for (int i = 0; i < page.width * page.height; i++) {
        if (page.pixels[i] >= GRASS && page.pixels[i] < GRASS + TONES) {
            page.pixels[i] += HAY - GRASS;
        } else if (page.pixels[i] >= SAND && page.pixels[i] < SAND + TONES) {
            page.pixels[i] += CREAM - SAND;
        }
    }
}

void draw_tilesets(const char *folder) {
    sheet ground;
    sheet water;
    draw_ground(&ground);
    draw_water(&water);

    tileset blocks = start_tileset(&ground, 6, BLOCK_HEIGHT);
    add_tiles(&blocks, "grass", 8);
    add_trimmed(&blocks, "grass", "rim", 2);
    add_trimmed(&blocks, "grass", "shade", 2);
    add_trimmed(&blocks, "path", "verge", 4);
    add_tiles(&blocks, "flowers", 4);
    add_tiles(&blocks, "cliff", 5);
    add_tiles(&blocks, "stairs_x", 1);
    add_tiles(&blocks, "stairs_y", 1);
    add_tiles(&blocks, "bridge_x", 2);
    add_tiles(&blocks, "bridge_y", 2);
    dry_grass(blocks.page);
    save_picture(blocks.page, join(folder, "blocks.png").text, false);

    tileset pools = start_tileset(&water, 2, BLOCK_HEIGHT);
    pools.sunk = TILE / 2;
    add_tiles(&pools, "shallows", 4);
    add_trimmed(&pools, "shallows", "foam", 2);
    pools.sunk = 0;
    add_tiles(&pools, "fall", 1);
    save_picture(pools.page, join(folder, "water.png").text, true);

    tileset crags = start_tileset(&ground, 1, CRAG_HEIGHT);
    add_tiles(&crags, "underside", 6);
    crags.source = &water;
    add_tiles(&crags, "spray", 1);
    save_picture(crags.page, join(folder, "crags.png").text, true);

    clear_sheet(&ground);
    clear_sheet(&water);
}

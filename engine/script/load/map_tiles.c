// Makes the tiles that a legend's entries stand for, each the first time that a cell wants it.
#include "image/compose.h"
#include "map/map_data.h"
#include "script/load/map_legend.h"

#include <SDL_stdinc.h>
#include <math.h>

// On an isometric grid a pivot is the centre of the cell. Without one, and on other grids, a frame
// stands on the cell's bottom edge.
static void show_frame(const qv_map *map, const qv_sheet_frame *frame, qv_tile *tile) {
    const qv_grid *grid = &map->grid;
    qv_point corner = {0, (float)-frame->height};
    if (qv_grid_is_isometric(grid)) {
        corner.x = floorf((float)(grid->tile_width - frame->width) / 2);
        if (frame->has_pivot) {
            corner = (qv_point){(float)grid->tile_width / 2 - frame->pivot.x,
                                (float)-grid->tile_height / 2 - frame->pivot.y};
        }
    }
    int height = qv_image_describe(qv_map_data_of(map)->images, frame->image).height;
    tile->image = frame->image;
    tile->offset =
        (qv_point){corner.x + frame->offset.x, corner.y + frame->offset.y + (float)height};
}

static bool show_top(const qv_legend *legend, const qv_legend_entry *entry, int variant,
                     uint32_t edges, qv_tile *tile, qv_error *error) {
    const qv_sheet_frame *parts[5] = {qv_sheet_get_frame(entry->sheet, entry->top.frames[variant])};
    int count = 1;
    for (int side = 0; side < 4; side++) {
        qv_variants edge = entry->edges[side][edges >> 2 * side & 3];
        if (edge.count > 0) {
            parts[count++] = qv_sheet_get_frame(entry->sheet, edge.frames[variant % edge.count]);
        }
    }
    qv_sheet_frame frame =
        count > 1 ? qv_frames_compose(legend->game->host->images, parts, count, error) : *parts[0];
    if (count > 1 && !qv_map_own_image(legend->map, frame.image, error)) {
        return false;
    }
    show_frame(legend->map, &frame, tile);
    return true;
}

static bool show_animation(qv_legend *legend, const qv_legend_entry *entry, uint32_t edges,
                           qv_tile *tile, qv_error *error) {
    qv_tile_frame *frames = QV_NEW(&legend->scratch, qv_tile_frame, entry->top.count);
    if (!frames) {
        return qv_fail_memory(error);
    }
    for (int i = entry->top.count - 1; i >= 0; i--) {
        frames[i].milliseconds =
            qv_sheet_get_frame(entry->sheet, entry->top.frames[i])->milliseconds;
        if (!show_top(legend, entry, i, edges, tile, error)) {
            return false;
        }
        frames[i].tile = qv_map_add_tile(
            legend->map, &(qv_tile){.image = tile->image, .offset = tile->offset}, error);
        if (!frames[i].tile) {
            return false;
        }
    }
    tile->frames = frames;
    tile->frame_count = entry->top.count;
    return true;
}

static float ramp_share(qv_slope slope, qv_point ground) {
    float along = slope.rise <= QV_RISE_MINUS_X ? ground.x : ground.y;
    bool is_reversed = slope.rise == QV_RISE_MINUS_X || slope.rise == QV_RISE_MINUS_Y;
    return slope.low + (slope.high - slope.low) * (is_reversed ? 1 - along : along);
}

// As below, for an isometric ramp. It follows the line of sight down through the tile's box.
static int ramp_light(const qv_grid *grid, const qv_tile *tile, qv_point pixel) {
    const int steps = 64;
    qv_point seen = qv_moved(pixel, qv_grid_cell_anchor(grid, (qv_cell){0, 0}));
    bool was_over = true;
    for (int i = steps; i >= 0; i--) {
        float share = (float)i / (float)steps;
        qv_point ground = qv_grid_unproject(grid, seen, tile->height * share);
        bool is_over = ground.x >= 0 && ground.x < 1 && ground.y >= 0 && ground.y < 1;
        if (is_over && share <= ramp_share(tile->slope, ground)) {
            return was_over ? 4 : pixel.x < (float)grid->tile_width / 2 ? 3 : 2;
        }
        was_over = is_over;
    }
    return 0;
}

// How bright a plain tile is at a pixel measured from its cell's anchor, out of 4; 0 outside it.
static int plain_light(const qv_grid *grid, const qv_tile *tile, qv_point pixel) {
    if (grid->orientation == QV_GRID_ISOMETRIC && tile->height > 0 &&
        tile->slope.rise != QV_RISE_NONE) {
        return ramp_light(grid, tile, pixel);
    }
    qv_point anchor = qv_grid_cell_anchor(grid, (qv_cell){0, 0});
    qv_point top = qv_grid_unproject(grid, qv_moved(pixel, anchor), tile->height);
    qv_cell above = qv_grid_cell_at(grid, top);
    if (above.x == 0 && above.y == 0) {
        bool from_side = tile->height == 0 && tile->slope.rise && tile->slope.rise < QV_RISE_Y;
        return !from_side || 1 - top.y <= ramp_share(tile->slope, top) ? 4 : 0;
    }
    qv_point foot = qv_grid_unproject(grid, qv_moved(pixel, anchor), 0);
    bool on_side = tile->height > 0 && foot.x < 1 && foot.y < 1 && (top.x >= 1 || top.y >= 1);
    return !on_side ? 0 : pixel.x < (float)grid->tile_width / 2 ? 3 : 2;
}

static bool show_color(const qv_legend *legend, qv_color color, qv_tile *tile, qv_error *error) {
    const qv_grid *grid = &legend->map->grid;
    qv_images *images = legend->game->host->images;
    int width = grid->tile_width;
    int height = grid->tile_height + (int)ceilf(tile->height * grid->level_height);
    tile->image =
        qv_image_create(images, &(qv_pixels){.width = width, .height = height}, nullptr, error);
    qv_color *pixels = qv_map_own_image(legend->map, tile->image, error)
                           ? qv_image_lock(images, tile->image, error)
                           : nullptr;
    for (int y = 0; pixels && y < height; y++) {
        for (int x = 0; x < width; x++) {
            int light =
                plain_light(grid, tile, (qv_point){(float)x + 0.5F, (float)(y - height) + 0.5F});
            pixels[y * width + x] =
                (qv_color){(uint8_t)(color.r * light / 4), (uint8_t)(color.g * light / 4),
                           (uint8_t)(color.b * light / 4), light ? color.a : 0};
        }
    }
    qv_image_unlock(images, tile->image);
    return pixels != nullptr;
}

static qv_variants variants_for(const qv_legend_entry *entry, qv_tile_role role) {
    return role == QV_TOP_TILE ? entry->top : role == QV_BASE_TILE ? entry->base : entry->fill;
}

static uint32_t make_tile(qv_legend *legend, const qv_legend_entry *entry, qv_tile_wish wish,
                          qv_error *error) {
    qv_variants variants = variants_for(entry, wish.role);
    qv_tile tile = entry->tile;
    if (wish.role != QV_TOP_TILE) {
        tile = (qv_tile){.height = wish.height,
                         .class_name = tile.class_name,
                         .solid = wish.role != QV_BASE_TILE && (tile.solid || tile.height == 0)};
    }
    bool ok = true;
    if (wish.role == QV_BURIED_TILE || variants.count == 0) {
        ok = wish.role == QV_BURIED_TILE || !entry->color.a ||
             show_color(legend, entry->color, &tile, error);
    } else if (wish.role != QV_TOP_TILE) {
        show_frame(legend->map, qv_sheet_get_frame(entry->sheet, variants.frames[wish.dice]),
                   &tile);
    } else if (entry->animate) {
        ok = show_animation(legend, entry, wish.edges, &tile, error);
    } else {
        ok = show_top(legend, entry, (int)wish.dice, wish.edges, &tile, error);
    }
    return ok ? qv_map_add_tile(legend->map, &tile, error) : 0;
}

// Leaves only what makes a difference to the tile, so that equal tiles are shared.
static qv_tile_wish simplest(const qv_legend_entry *entry, qv_tile_wish wish) {
    int count = variants_for(entry, wish.role).count;
    bool varies =
        count > 0 && wish.role != QV_BURIED_TILE && !(wish.role == QV_TOP_TILE && entry->animate);
    wish.dice = varies ? wish.dice % count : 0;
    for (int side = 0; side < 4; side++) {
        if (entry->edges[side][wish.edges >> 2 * side & 3].count == 0) {
            wish.edges &= ~(3U << 2 * side);
        }
    }
    return wish;
}

// A name table wants text: seven bits to a character, none of them zero.
static void spell(char *key, uint32_t number) {
    for (int i = 0; i < 5; i++) {
        key[i] = (char)(0x80 | (number >> 7 * i & 0x7F));
    }
}

uint32_t qv_legend_tile(qv_legend *legend, const qv_legend_entry *entry, qv_tile_wish wish) {
    wish = simplest(entry, wish);
    char key[16] = {};
    spell(key, (uint32_t)(entry - legend->entries) << 10 | wish.edges << 2 | wish.role);
    spell(key + 5, wish.dice);
    spell(key + 10, (uint32_t)(wish.height * 1024));
    uint32_t *tile = qv_name_find(&legend->made, key);
    if (tile) {
        return *tile;
    }
    qv_error error = {"out of memory"};
    const char *kept = qv_arena_text(&legend->scratch, key, sizeof key - 1);
    tile = QV_NEW(&legend->scratch, uint32_t, 1);
    if (kept && tile && qv_name_put(&legend->made, &legend->scratch, kept, tile)) {
        *tile = make_tile(legend, entry, wish, &error);
    }
    return tile && *tile ? *tile
                         : qv_fault(&legend->game->faults, entry->node->place, "%s", error.message);
}

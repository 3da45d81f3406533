#include "map/areas.h"
#include "map/map_data.h"
#include "map/zigzag.h"

#include <quarterview/map/map_draw.h>
#include <quarterview/render/text.h>

#include <SDL_stdinc.h>
#include <math.h>

// One layer on its way into a queue.
typedef struct painter {
    qv_queue *queue;
    const qv_map *map;
    const qv_map_layer *layer;
    const qv_map_view *view;
    qv_point shift; // pixels, from the layer's offset and parallax
} painter;

static uint32_t tile_showing(const qv_map *map, uint32_t index, double seconds) {
    const qv_tile *tile = &map->tiles[index];
    int64_t length = 0;
    for (int i = 0; i < tile->frame_count; i++) {
        length += SDL_max(tile->frames[i].milliseconds, 0);
    }
    int64_t time =
        length > 0 && seconds > 0 ? (int64_t)(SDL_min(seconds, 1e12) * 1000 + 1e-3) % length : 0;
    for (int i = 0; i < tile->frame_count; i++) {
        time -= SDL_max(tile->frames[i].milliseconds, 0);
        if (time < 0 || length == 0) {
            return tile->frames[i].tile < map->tile_count ? tile->frames[i].tile : 0;
        }
    }
    return index;
}

qv_image qv_map_tile_image(const qv_map *map, uint32_t tile, double seconds) {
    return map->tiles[tile < map->tile_count ? tile_showing(map, tile, seconds) : 0].image;
}

static void dress(const painter *self, qv_sprite *sprite) {
    sprite->x += self->shift.x;
    sprite->y += self->shift.y;
    sprite->z = self->view->z;
    sprite->opacity =
        qv_times(qv_factor_value(sprite->opacity) * qv_factor_value(self->layer->opacity));
    sprite->tint = self->layer->tint;
    sprite->blend = (uint8_t)self->layer->blend;
}

static void hand_over(const painter *self, const qv_map_sight *sight) {
    if (self->view->take_block && (sight->tile->height > 0 || self->view->take_all)) {
        self->view->take_block(self->view->user, sight);
    } else {
        qv_draw_sprite(self->queue, &sight->sprite);
    }
}

static void draw_tile(const painter *self, qv_cell cell, uint32_t index) {
    const qv_tile *tile = &self->map->tiles[index];
    uint32_t shown =
        tile->frame_count > 0 ? tile_showing(self->map, index, self->view->seconds) : index;
    qv_map_sight sight = {self->layer, tile, cell, qv_map_data_of(self->map)->looks.items[shown]};
    qv_point anchor = qv_grid_cell_anchor(&self->map->grid, cell);
    sight.sprite.x += anchor.x;
    sight.sprite.y += anchor.y;
    dress(self, &sight.sprite);
    hand_over(self, &sight);
}

static inline void draw_cell(const painter *self, qv_cell cell) {
    uint32_t index = qv_map_layer_tile(self->layer, cell);
    const qv_tile *tile = &self->map->tiles[index];
    if (index != 0 && (tile->image.generation || tile->frame_count > 0)) {
        draw_tile(self, cell, index);
    }
}

static void draw_rows(const painter *self, qv_rect cells) {
    bool ordered = !qv_grid_zigzags(&self->map->grid);
    bool leftwards = ordered && self->map->leftwards;
    bool upwards = ordered && self->map->upwards;
    for (int row = 0; row < cells.height; row++) {
        int y = cells.y + (upwards ? cells.height - 1 - row : row);
        for (int column = 0; column < cells.width; column++) {
            draw_cell(self,
                      (qv_cell){cells.x + (leftwards ? cells.width - 1 - column : column), y});
        }
    }
}

// The shifted columns lie lower, so each row is drawn in two halves.
static void draw_shifted_columns(const painter *self, qv_rect cells) {
    int starts_shifted = qv_zigzag_shifts(&self->map->grid, cells.x);
    for (int half = 0; half < 2 * cells.height; half++) {
        for (int column = (half ^ starts_shifted) & 1; column < cells.width; column += 2) {
            draw_cell(self, (qv_cell){cells.x + column, cells.y + half / 2});
        }
    }
}

static int half_tiles(float pixels, int tile_side) {
    return (int)floorf(SDL_clamp(2 * pixels / (float)tile_side, -1e8F, 1e8F));
}

// A row on the screen is a diagonal of cells with the same x + y. Their anchors are x + y + 2 half
// tiles down, and x − y − 1 half tiles across.
static void draw_diagonals(const painter *self, qv_rect cells, qv_area anchors) {
    const qv_grid *grid = &self->map->grid;
    int right = cells.x + cells.width - 1;
    int bottom = cells.y + cells.height - 1;
    int first = SDL_max(cells.x + cells.y, half_tiles(anchors.y, grid->tile_height) - 1);
    int last =
        SDL_min(right + bottom, half_tiles(anchors.y + anchors.height, grid->tile_height) - 2);
    int leftmost = half_tiles(anchors.x, grid->tile_width) + 2;
    int rightmost = half_tiles(anchors.x + anchors.width, grid->tile_width) + 1;
    for (int sum = first; sum <= last; sum++) {
        int from = SDL_max(SDL_max(cells.x, sum - bottom), (sum + leftmost + 1) >> 1);
        int to = SDL_min(SDL_min(right, sum - cells.y), (sum + rightmost) >> 1);
        for (int x = from; x <= to; x++) {
            draw_cell(self, (qv_cell){x, sum - x});
        }
    }
}

static void draw_tiles(painter *self) {
    const qv_grid *grid = &self->map->grid;
    self->shift.y += qv_grid_project(grid, (qv_point){}, self->layer->elevation).y;
    qv_area seen = self->view->area;
    qv_area reach = qv_map_data_of(self->map)->picture_reach;
    const float snap = 2; // pixels by which rounding can move a picture
    qv_area anchors = {seen.x - self->shift.x - reach.x - reach.width - snap,
                       seen.y - self->shift.y - reach.y - reach.height - snap,
                       seen.width + reach.width + 2 * snap, seen.height + reach.height + 2 * snap};
    qv_rect cells = qv_rect_overlap(qv_grid_cells_anchored_in(grid, anchors), self->layer->area);
    if (cells.width <= 0 || cells.height <= 0) {
        return;
    }
    if (grid->orientation == QV_GRID_ISOMETRIC) {
        draw_diagonals(self, cells, anchors);
    } else if (qv_grid_zigzags(grid) && grid->stagger_columns) {
        draw_shifted_columns(self, cells);
    } else {
        draw_rows(self, cells);
    }
}

static void draw_tile_object(const painter *self, const qv_map_object *object) {
    qv_sprite sprite = object->sprite;
    qv_image shown = qv_map_tile_image(self->map, object->tile, self->view->seconds);
    if (self->map->tiles[object->tile].frame_count > 0 && shown.generation) {
        // A frame of another size is stretched over the same place.
        qv_image_info own = qv_image_describe(qv_queue_images(self->queue), sprite.image);
        qv_image_info frame = qv_image_describe(qv_queue_images(self->queue), shown);
        sprite.scale_x =
            qv_times(qv_factor_value(sprite.scale_x) * (float)own.width / (float)frame.width);
        sprite.scale_y =
            qv_times(qv_factor_value(sprite.scale_y) * (float)own.height / (float)frame.height);
    }
    sprite.image = shown;
    dress(self, &sprite);
    qv_cell cell = qv_grid_cell_at(&self->map->grid, object->at);
    hand_over(self,
              &(qv_map_sight){self->layer, &self->map->tiles[object->tile], cell, sprite, object});
}

static void draw_text_object(const painter *self, const qv_map_object *object) {
    qv_font *font = self->view->font;
    qv_sprite place = object->sprite;
    dress(self, &place);
    qv_text_paint paint = {.color = object->sprite.tint, .z = place.z};
    paint.color.a =
        (uint8_t)((float)paint.color.a * SDL_clamp(qv_factor_value(place.opacity), 0, 1));
    paint.scale = (int)lroundf(object->text_size / (float)qv_font_height(font));
    if (paint.color.a > 0) {
        qv_draw_text(self->queue, font, object->text, (qv_point){place.x, place.y}, &paint);
    }
}

static void draw_objects(const painter *self) {
    for (int i = 0; i < self->layer->object_count; i++) {
        const qv_map_object *object = &self->layer->objects[i];
        if (object->hidden || (self->view->plain_objects_only && *object->class_name)) {
            continue;
        }
        if (object->shape == QV_MAP_SHAPE_TILE) {
            draw_tile_object(self, object);
        } else if (object->shape == QV_MAP_SHAPE_TEXT && self->view->font) {
            draw_text_object(self, object);
        }
    }
}

static void draw_image(const painter *self) {
    qv_image_info image = qv_image_describe(qv_queue_images(self->queue), self->layer->image);
    if (image.width == 0) {
        return;
    }
    qv_sprite first = {.image = self->layer->image};
    dress(self, &first);
    qv_area seen = self->view->area;
    int across = self->layer->repeat_x
                     ? qv_count_copies(seen.x, seen.width, (float)image.width, &first.x)
                     : 1;
    int down = self->layer->repeat_y
                   ? qv_count_copies(seen.y, seen.height, (float)image.height, &first.y)
                   : 1;
    for (int row = 0; row < down; row++) {
        for (int column = 0; column < across; column++) {
            qv_sprite copy = first;
            copy.x += (float)(column * image.width);
            copy.y += (float)(row * image.height);
            qv_draw_sprite(self->queue, &copy);
        }
    }
}

void qv_map_draw_layer(const qv_map *map, qv_queue *queue, int layer, const qv_map_view *view) {
    qv_area seen = view->area;
    if (layer < 0 || layer >= map->layer_count || map->layers[layer].hidden ||
        !isfinite(seen.x + seen.y + seen.width + seen.height)) {
        return;
    }
    painter self = {queue, map, &map->layers[layer], view, map->layers[layer].offset};
    if (!view->no_parallax) {
        qv_point center = {seen.x + seen.width / 2 - map->parallax_origin.x,
                           seen.y + seen.height / 2 - map->parallax_origin.y};
        self.shift.x -= roundf(center.x * self.layer->parallax_x.less_one);
        self.shift.y -= roundf(center.y * self.layer->parallax_y.less_one);
    }
    if (self.layer->kind == QV_MAP_LAYER_TILES) {
        draw_tiles(&self);
    } else if (self.layer->kind == QV_MAP_LAYER_OBJECTS) {
        draw_objects(&self);
    } else {
        draw_image(&self);
    }
}

void qv_map_draw(const qv_map *map, qv_queue *queue, const qv_map_view *view) {
    for (int i = 0; i < map->layer_count; i++) {
        qv_map_draw_layer(map, queue, i, view);
    }
}

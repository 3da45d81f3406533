// Draws a world: backdrops, then the map's ground, then blocks and objects in depth order.
#include "world/camera.h"
#include "world/collision/body.h"
#include "world/drawing/painter.h"

#include <math.h>
#include <quarterview/map/map_draw.h>

// Past this many pixels of recoloured copies, they are all dropped and made again as needed.
enum { MOST_RECOLORED_PIXELS = 32 << 20 };

void qv_painter_destroy(qv_world *world) {
    qv_painter *painter = world->painter;
    if (painter) {
        qv_palette_cache_free(&painter->palettes, world->desc.images);
        qv_depth_free(&painter->depth);
        SDL_free(painter->pieces.items);
        SDL_free(painter->unsorted.items);
        SDL_free(painter->points.items);
        SDL_free(painter);
    }
}

void qv_world_forget_images(qv_world *world) {
    if (world->painter) {
        qv_palette_cache_free(&world->painter->palettes, world->desc.images);
    }
    qv_object *object;
    for (size_t i = 0; (object = qv_world_next(world, &i));) {
        qv_animation_choose(object);
    }
}

qv_point *qv_painter_points(const qv_world *world, size_t count) {
    qv_painter *painter = world->painter;
    painter->out_of_memory |= !QV_RESERVE(painter->points, count);
    return painter->out_of_memory ? NULL : painter->points.items;
}

static void recolor(qv_painter *painter, qv_sprite *sprite, const qv_recoloring *colors) {
    if (colors->palette && sprite->image.generation) {
        sprite->image =
            qv_recolor(&painter->palettes, painter->world->desc.images, sprite->image, colors);
        painter->out_of_memory |= !sprite->image.generation;
    }
}

static void make_sprite(qv_painter *painter, const qv_object *object, qv_sprite *sprite) {
    qv_point at = qv_picture_place(painter->world, object, painter->view, painter->between);
    qv_picture_sprite(painter->world, object, at, sprite);
    const qv_palette *palette =
        object->decorated ? qv_object_part(object, &qv_palette_behavior) : NULL;
    if (palette) {
        qv_recoloring colors = qv_recoloring_at(palette, painter->world->scene.ticks);
        recolor(painter, sprite, &colors);
    }
}

// The first copy that shows along one axis, and how many do.
static int count_copies(bool repeats, float period, float seen, float length, float *first) {
    if (!repeats || !(period >= 1)) {
        return 1;
    }
    *first += (floorf((seen - *first) / period) - 1) * period;
    return qv_floor(length / period) + 4;
}

static void draw_repeated(const qv_painter *painter, const qv_object *object, qv_sprite sprite) {
    qv_area outline = qv_picture_outline(painter->world, object);
    qv_rect screen = qv_queue_screen(painter->queue);
    qv_area seen = object->layer == QV_LAYER_UI
                       ? (qv_area){0, 0, (float)screen.width, (float)screen.height}
                       : painter->area;
    qv_point first = qv_snap((qv_point){sprite.x, sprite.y}, painter->view.zoom);
    int across =
        count_copies(object->repeat & QV_FLIP_X, outline.width, seen.x, seen.width, &first.x);
    int down =
        count_copies(object->repeat & QV_FLIP_Y, outline.height, seen.y, seen.height, &first.y);
    for (int row = 0; row < down; row++) {
        for (int column = 0; column < across; column++) {
            sprite.x = first.x + (float)column * outline.width;
            sprite.y = first.y + (float)row * outline.height;
            qv_draw_sprite(painter->queue, &sprite);
        }
    }
}

// Returns false if a quad has drawn the sprite.
static bool draw_parts(const qv_painter *painter, const qv_object *object,
                       const qv_sprite *sprite) {
    qv_drawing drawing = {
        painter->queue,  sprite, {sprite->x, sprite->y}, sprite->z, sprite->opacity.less_one + 1,
        painter->between};
    drawing.at = qv_snap(drawing.at, object->layer == QV_LAYER_UI ? 1 : painter->view.zoom);
    for (qv_part *part = object->parts; part; part = part->next) {
        if (part->kind->behavior->draw) {
            part->kind->behavior->draw(painter->world, object, qv_part_record(part), &drawing);
        }
    }
    const qv_shape *shape = qv_object_part(object, &qv_shape_behavior);
    return !shape || shape->kind != QV_SHAPE_QUAD;
}

static void draw_object(const qv_painter *painter, const qv_object *object,
                        const qv_sprite *sprite) {
    qv_queue *queue = painter->queue;
    const float *clip = object->clip;
    if (!(object->decorated | object->layer | object->repeat) && clip[2] == 0) {
        qv_draw_sprite(queue, sprite);
        return;
    }
    qv_rect cut = {qv_floor(clip[0]), qv_floor(clip[1]), qv_floor(clip[2]), qv_floor(clip[3])};
    qv_queue_set_clip(queue, clip[2] != 0 ? &cut : NULL);
    qv_queue_set_layer(queue, object->layer);
    if (draw_parts(painter, object, sprite)) {
        if (object->repeat) {
            draw_repeated(painter, object, *sprite);
        } else {
            qv_draw_sprite(queue, sprite);
        }
    }
    qv_queue_set_layer(queue, QV_LAYER_WORLD);
    qv_queue_set_clip(queue, NULL);
}

// Queues a piece for sorting. False if it is out of view.
static bool add_piece(qv_painter *painter, const qv_piece *piece, qv_area reach,
                      qv_depth_item item) {
    qv_camera view = painter->view;
    qv_rect screen = qv_queue_screen(painter->queue);
    int left = qv_floor((reach.x - view.x) * view.zoom);
    int top = qv_floor((reach.y - view.y) * view.zoom);
    int right = -qv_floor((view.x - reach.x - reach.width) * view.zoom);
    int bottom = -qv_floor((view.y - reach.y - reach.height) * view.zoom);
    if (left >= screen.width || top >= screen.height || right <= 0 || bottom <= 0) {
        return false;
    }
    item.left = (int16_t)SDL_max(left, 0);
    item.top = (int16_t)SDL_max(top, 0);
    item.right = (int16_t)SDL_clamp(right, item.left + 1, screen.width);
    item.bottom = (int16_t)SDL_min(bottom, screen.height);
    item.box = qv_depth_box(qv_world_space(painter->world), item.box);
    painter->out_of_memory |=
        !QV_PUSH(painter->pieces, *piece) || !QV_PUSH(painter->depth.items, item);
    return true;
}

// A tile object stands at its own place; with no height, it is as tall as its picture.
static qv_box3 box_of_tile_object(const qv_space *space, const qv_map_sight *sight, qv_area reach) {
    const qv_map_object *object = sight->object;
    qv_vec3 foot = qv_space_from_ground(space, object->at, object->elevation);
    qv_box3 box = qv_box3_around(foot);
    for (int axis = 0; axis < 2; axis++) {
        box.low[axis] -= space->tile[axis] * 0.6F;
    }
    box.high[2] +=
        sight->tile->height > 0 ? sight->tile->height * space->tile[2] : reach.height / space->up;
    return box;
}

static void take_tile(void *self, const qv_map_sight *sight) {
    qv_painter *painter = self;
    const qv_space *space = qv_world_space(painter->world);
    qv_piece piece = {sight->sprite};
    recolor(painter, &piece.sprite, &painter->map_colors);
    bool is_sorted = sight->tile->height > 0 || painter->layer_is_sorted;
    if (piece.sprite.z != 0 || !is_sorted) {
        qv_draw_sprite(painter->queue, &piece.sprite);
        return;
    }
    qv_area reach = qv_sprite_reach(qv_queue_images(painter->queue), &piece.sprite);
    qv_box3 box = sight->object ? box_of_tile_object(space, sight, reach)
                                : qv_tile_box(space, sight->layer, sight->tile, sight->cell);
    add_piece(painter, &piece, reach,
              (qv_depth_item){box, .is_tile = !sight->object,
                              .is_ramp = sight->tile->slope.rise != QV_FLAT});
}

static void draw_map(qv_painter *painter) {
    const qv_world *world = painter->world;
    const qv_space *space = qv_world_space(world);
    painter->map_colors = qv_recoloring_at(&world->scene.palette, world->scene.ticks);
    qv_map_view view = {.area = painter->area,
                        .seconds = (double)world->scene.ticks / QV_TICKS_PER_SECOND,
                        .font = world->desc.font,
                        .plain_objects_only = true,
                        .take_block = take_tile,
                        .self = painter};
    for (int i = 0; i < world->map->layer_count; i++) {
        const qv_map_layer *layer = &world->map->layers[i];
        const qv_custom *z = qv_custom_find(layer->customs, "z");
        view.z = z ? (float)z->number : 0;
        // Nothing can be behind the flat tiles of the lowest level, so they need no sorting.
        painter->layer_is_sorted =
            layer->kind == QV_OBJECT_LAYER
                ? !space->side_view || world->scene.sort_by_y
                : !space->side_view && layer->elevation * space->tile[2] > space->extent.low[2];
        view.take_all = painter->layer_is_sorted || painter->map_colors.palette;
        qv_map_draw_layer(painter->queue, world->map, i, &view);
    }
}

// A shadow runs up the screen to the right. It ends where the ground does, not across the sky.
static float shadow_end(qv_painter *painter, qv_vec3 foot, float pixels) {
    const qv_space *space = qv_world_space(painter->world);
    qv_point start = qv_space_project(space, foot);
    const float stride = 3;
    for (int i = 1; !space->floor_is_flat && (float)i * stride < SDL_min(pixels, 256); i++) {
        qv_point pixel = {start.x + (float)i * stride, start.y - (float)i * stride};
        qv_box3 column = qv_box3_around(qv_space_unproject(space, pixel, foot.z));
        column.low[2] = -QV_FAR;
        column.high[2] = foot.z + space->skin;
        if (!qv_world_holds_solid(painter->world, &column, false, NULL)) {
            return (pixel.y + stride / 2 - painter->view.y) * painter->view.zoom;
        }
    }
    return 0;
}

static void draw_shadow(const qv_painter *painter, const qv_piece *piece) {
    qv_rect below = qv_queue_screen(painter->queue);
    below.y = qv_floor(piece->shadow_end);
    qv_queue_set_clip(painter->queue, below.y > 0 ? &below : NULL);
    qv_draw_cast_shadow(painter->queue, &piece->sprite, piece->shadow_height);
    qv_queue_set_clip(painter->queue, NULL);
}

// `box` is the object's, or NULL to draw the shadow at once.
static void cast_shadow(qv_painter *painter, const qv_object *object, const qv_sprite *sprite,
                        const qv_box3 *box) {
    const qv_space *space = qv_world_space(painter->world);
    qv_vec3 at = qv_vec3_mix(object->before, object->at, painter->between);
    qv_vec3 foot = at;
    bool stands = qv_picture_is_backdrop(object) || (object->body && object->body->grounded);
    if (!stands && !qv_world_ground(painter->world, at, object, &foot.z)) {
        return;
    }
    qv_piece piece = {*sprite, .shadow_height = (at.z - foot.z) * space->up, .is_shadow = true};
    piece.sprite.y += piece.shadow_height;
    qv_area reach = qv_sprite_reach(qv_queue_images(painter->queue), &piece.sprite);
    float length = piece.sprite.y - reach.y + piece.shadow_height / 2;
    if (!box) {
        draw_shadow(painter, &piece);
        return;
    }
    reach.width += length;
    reach.y -= piece.shadow_height / 2;
    reach.height += piece.shadow_height / 2;
    qv_depth_item item = {*box, .overhang = 1};
    item.box.low[2] = item.box.high[2] = foot.z;
    if (add_piece(painter, &piece, reach, item) && !painter->out_of_memory) {
        painter->pieces.items[painter->pieces.count - 1].shadow_end =
            shadow_end(painter, foot, length);
    }
}

// How far, in tiles, a picture reaches over the ground in front of its box.
static float overhang_of(const qv_space *space, const qv_box3 *box, qv_area reach) {
    qv_point left = qv_space_project(space, (qv_vec3){box->low[0], box->high[1], box->low[2]});
    qv_point front = qv_space_project(space, (qv_vec3){box->high[0], box->high[1], box->low[2]});
    qv_point right = qv_space_project(space, (qv_vec3){box->high[0], box->low[1], box->low[2]});
    float sideways = SDL_max(left.x - reach.x, reach.x + reach.width - right.x);
    float downwards = reach.y + reach.height - front.y;
    return 0.25F + SDL_max(sideways, 0) / (float)space->grid.tile_width +
           SDL_max(downwards, 0) / (float)space->grid.tile_height;
}

static bool sort_object(qv_painter *painter, const qv_object *object) {
    const qv_world *world = painter->world;
    qv_piece piece;
    piece.object = object;
    piece.is_shadow = false;
    make_sprite(painter, object, &piece.sprite);
    qv_area reach = qv_sprite_reach(qv_queue_images(painter->queue), &piece.sprite);
    if (object->decorated && qv_object_part(object, &qv_shape_behavior)) {
        reach = qv_picture_outline(world, object);
        reach.x += piece.sprite.x;
        reach.y += piece.sprite.y;
    }
    qv_area seen = painter->area;
    float margin = object->shadow ? reach.height + seen.height / 2 : 0;
    if (reach.x > seen.x + seen.width || reach.x + reach.width + margin < seen.x ||
        reach.y > seen.y + seen.height || reach.y + reach.height + margin < seen.y) {
        return false;
    }
    qv_box3 box =
        qv_object_volume(world, object, qv_vec3_mix(object->before, object->at, painter->between));
    if (object->shadow) {
        cast_shadow(painter, object, &piece.sprite, &box);
    }
    qv_depth_item item = {box, .overhang = overhang_of(qv_world_space(world), &box, reach)};
    return add_piece(painter, &piece, reach, item);
}

static void draw_alone(qv_painter *painter, const qv_object *object) {
    qv_sprite sprite;
    make_sprite(painter, object, &sprite);
    if (object->shadow) {
        cast_shadow(painter, object, &sprite, NULL);
    }
    // Every draw at z 0 stays in order, and this puts a backdrop before the map's.
    if (sprite.z == 0 && qv_picture_is_backdrop(object) && object->layer == QV_LAYER_WORLD) {
        sprite.z = -1e-30F;
    }
    draw_object(painter, object, &sprite);
}

static void draw_sorted(qv_painter *painter) {
    painter->depth.ignores_x = !qv_world_space(painter->world)->isometric;
    if (painter->out_of_memory || !qv_depth_sort(&painter->depth)) {
        painter->out_of_memory = true;
        return;
    }
    const qv_piece *hero = NULL;
    float showing = qv_painter_see_through(painter, &hero);
    for (size_t i = 0; i < painter->depth.order.count; i++) {
        const qv_piece *piece = &painter->pieces.items[painter->depth.order.items[i]];
        if (piece->is_shadow) {
            draw_shadow(painter, piece);
        } else if (piece->object) {
            draw_object(painter, piece->object, &piece->sprite);
        } else {
            qv_draw_sprite(painter->queue, &piece->sprite);
        }
    }
    if (hero && showing > 0) {
        qv_sprite glimpse = hero->sprite;
        glimpse.opacity = qv_times((glimpse.opacity.less_one + 1) * showing);
        qv_draw_sprite(painter->queue, &glimpse);
    }
}

static void draw_objects(qv_painter *painter) {
    const qv_world *world = painter->world;
    bool sorts = !qv_world_space(world)->side_view || world->scene.sort_by_y;
    for (size_t i = 0; i < world->objects.count; i++) {
        const qv_object *object = world->objects.items[i];
        if (!object->alive || !object->visible) {
            continue;
        }
        if (!sorts || object->z != 0 || object->layer || object->repeat ||
            qv_picture_is_backdrop(object)) {
            draw_alone(painter, object);
        } else if (!sort_object(painter, object) && object->decorated) {
            // Its light or its particles may reach into view.
            painter->out_of_memory |= !QV_PUSH(painter->unsorted, object);
        }
    }
    draw_sorted(painter);
    for (size_t i = 0; i < painter->unsorted.count; i++) {
        qv_sprite sprite;
        make_sprite(painter, painter->unsorted.items[i], &sprite);
        draw_object(painter, painter->unsorted.items[i], &sprite);
    }
}

static qv_color background_of(const qv_world *world) {
    qv_color color =
        world->scene.background.a || !world->map ? world->scene.background : world->map->background;
    return color.a ? color : qv_rgb(0);
}

bool qv_world_draw(qv_world *world, qv_queue *queue, float between, qv_error *error) {
    world->painter = world->painter ? world->painter : SDL_calloc(1, sizeof *world->painter);
    qv_painter *painter = world->painter;
    if (!painter) {
        return qv_fail_memory(error);
    }
    if (painter->palettes.pixels > MOST_RECOLORED_PIXELS) {
        qv_palette_cache_free(&painter->palettes, world->desc.images);
    }
    qv_rect screen = qv_queue_screen(queue);
    qv_camera view = qv_camera_view(world, between);
    painter->world = world;
    painter->queue = queue;
    painter->view = view;
    painter->area = (qv_area){view.x, view.y, (float)screen.width / view.zoom,
                              (float)screen.height / view.zoom};
    painter->between = between;
    painter->out_of_memory = false;
    painter->pieces.count = painter->depth.items.count = painter->unsorted.count = 0;
    qv_queue_clear(queue, background_of(world));
    qv_queue_set_ambient(queue, world->scene.ambient);
    qv_queue_set_camera(queue, view);
    if (world->map) {
        draw_map(painter);
    }
    draw_objects(painter);
    return !painter->out_of_memory || qv_fail_memory(error);
}

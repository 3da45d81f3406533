// Draws a world: backdrops, then the map's ground, then blocks and objects in depth order.
#include "world/camera.h"
#include "world/collision/body.h"
#include "world/drawing/painter.h"

// Past this many pixels of recoloured copies, they are all dropped and made again as needed.
constexpr int MOST_RECOLORED_PIXELS = 32 << 20;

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
    return painter->out_of_memory ? nullptr : painter->points.items;
}

bool qv_painter_add(qv_painter *painter, const qv_piece *piece, qv_area reach, qv_depth_item item) {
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
    piece.tile = nullptr;
    piece.is_shadow = false;
    qv_painter_make_sprite(painter, object, &piece.sprite);
    qv_area reach = qv_picture_reach(world, object, &piece.sprite);
    qv_area seen = painter->area;
    float margin = object->shadow ? reach.height + seen.height / 2 : 0;
    if (reach.x > seen.x + seen.width || reach.x + reach.width + margin < seen.x ||
        reach.y > seen.y + seen.height || reach.y + reach.height + margin < seen.y) {
        return false;
    }
    qv_box3 box =
        qv_object_volume(world, object, qv_vec3_mix(object->before, object->at, painter->between));
    if (object->shadow) {
        qv_painter_cast_shadow(painter, object, &piece.sprite, &box);
    }
    qv_depth_item item = {box, .overhang = overhang_of(qv_world_space(world), &box, reach)};
    return qv_painter_add(painter, &piece, reach, item);
}

static void look_through(qv_painter *painter, qv_camera view) {
    qv_rect screen = qv_queue_screen(painter->queue);
    painter->view = view;
    painter->area = (qv_area){view.x, view.y, (float)screen.width / view.zoom,
                              (float)screen.height / view.zoom};
    qv_queue_set_camera(painter->queue, view);
}

static bool is_shown(const qv_object *object) {
    return object->alive && object->visible &&
           !(qv_object_inner(object)->attached && qv_picture_is_hidden(object));
}

// Without sorting, these shadows all go down together.
static bool casts_with_others(const qv_object *object) {
    return object->shadow && !qv_picture_is_backdrop(object);
}

// With no map, the plain pictures that come first are the ground.
static bool is_ground(const qv_world *world, const qv_object *object) {
    return !casts_with_others(object) &&
           (qv_picture_is_backdrop(object) || object->z != 0 || (!world->map && !object->body));
}

static void cast_all_shadows(qv_painter *painter, size_t first) {
    const qv_object *object;
    for (size_t i = first; (object = qv_world_next(painter->world, &i));) {
        if (casts_with_others(object) && is_shown(object)) {
            qv_sprite sprite;
            qv_painter_make_sprite(painter, object, &sprite);
            qv_painter_cast_shadow(painter, object, &sprite, nullptr);
        }
    }
}

static void draw_alone(qv_painter *painter, const qv_object *object, bool with_shadow) {
    qv_sprite sprite;
    qv_painter_make_sprite(painter, object, &sprite);
    qv_camera view = painter->view;
    bool is_backdrop = qv_picture_is_backdrop(object);
    if (is_backdrop) {
        look_through(painter, qv_picture_view(painter->world, object, view));
        // Draws at z 0 stay in order, and the map's have been made.
        sprite.z = sprite.z == 0 && object->layer == QV_LAYER_WORLD ? -1e-30F : sprite.z;
    }
    if (object->shadow && with_shadow) {
        qv_painter_cast_shadow(painter, object, &sprite, nullptr);
    }
    qv_painter_draw_object(painter, object, &sprite);
    if (is_backdrop) {
        look_through(painter, view);
    }
}

static void draw_sorted(qv_painter *painter) {
    painter->depth.ignores_x = !qv_world_space(painter->world)->isometric;
    painter->depth.by_y_alone = qv_world_space(painter->world)->side_view;
    if (painter->out_of_memory || !qv_depth_sort(&painter->depth)) {
        painter->out_of_memory = true;
        return;
    }
    const qv_piece *hero = nullptr;
    float showing = qv_painter_see_through(painter, &hero);
    for (size_t i = 0; i < painter->depth.order.count; i++) {
        const qv_piece *piece = &painter->pieces.items[painter->depth.order.items[i]];
        if (piece->is_shadow) {
            qv_painter_draw_shadow(painter, piece);
        } else if (piece->object) {
            qv_painter_draw_object(painter, piece->object, &piece->sprite);
        } else {
            qv_draw_sprite(painter->queue, &piece->sprite);
        }
    }
    if (hero && showing > 0) {
        qv_sprite glimpse = hero->sprite;
        glimpse.opacity = qv_times(qv_factor_value(glimpse.opacity) * showing);
        if (!qv_shape_draw_as(painter->world, hero->object, painter->queue, &glimpse)) {
            qv_draw_sprite(painter->queue, &glimpse);
        }
    }
}

static void draw_objects(qv_painter *painter) {
    const qv_world *world = painter->world;
    bool sorts = !qv_world_space(world)->side_view || world->scene.sort_by_y;
    bool shadows_cast = false;
    for (size_t i = 0; i < world->objects.count; i++) {
        const qv_object *object = qv_object_in_turn(world, i, offsetof(qv_object, name));
        if (!is_shown(object)) {
            continue;
        }
        if (!sorts && !shadows_cast && !is_ground(world, object)) {
            cast_all_shadows(painter, i);
            shadows_cast = true;
        }
        if (!sorts || object->z != 0 || object->layer || object->repeats ||
            qv_picture_is_backdrop(object)) {
            draw_alone(painter, object, sorts || !casts_with_others(object));
        } else if (!sort_object(painter, object) && qv_object_inner(object)->radiates) {
            // Its light or its particles may reach into view.
            painter->out_of_memory |= !QV_PUSH(painter->unsorted, object);
        }
    }
    draw_sorted(painter);
    for (size_t i = 0; i < painter->unsorted.count; i++) {
        qv_sprite sprite;
        qv_painter_make_sprite(painter, painter->unsorted.items[i], &sprite);
        qv_painter_draw_object(painter, painter->unsorted.items[i], &sprite);
    }
}

static qv_color background_of(const qv_world *world) {
    qv_color color =
        world->scene.background.a || !world->map ? world->scene.background : world->map->background;
    return color.a ? color : qv_rgb(0);
}

bool qv_world_draw(qv_world *world, qv_queue *queue, float between, qv_error *error) {
    if (world->desc.images != qv_queue_images(queue)) {
        return qv_fail(error, "a world is drawn on a queue of the same image store: set `images` "
                              "in its qv_world_desc");
    }
    world->painter = world->painter ? world->painter : SDL_calloc(1, sizeof *world->painter);
    qv_painter *painter = world->painter;
    if (!painter) {
        return qv_fail_memory(error);
    }
    if (painter->palettes.pixels > MOST_RECOLORED_PIXELS) {
        qv_palette_cache_free(&painter->palettes, world->desc.images);
    }
    painter->world = world;
    painter->queue = queue;
    painter->between = between;
    painter->out_of_memory = false;
    painter->failure.message[0] = '\0';
    painter->pieces.count = painter->depth.items.count = painter->unsorted.count = 0;
    qv_queue_clear(queue, background_of(world));
    qv_queue_set_ambient(queue, world->scene.ambient);
    look_through(painter, qv_camera_view(world, between));
    if (world->map) {
        qv_painter_draw_map(painter);
    }
    draw_objects(painter);
    if (painter->failure.message[0]) {
        return qv_fail(error, "recolouring an image: %s", painter->failure.message);
    }
    return !painter->out_of_memory || qv_fail_memory(error);
}

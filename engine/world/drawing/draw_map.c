// The map: what can hide nothing is drawn at once, and the rest is sorted with the objects.
#include "world/drawing/painter.h"

#include <quarterview/map/map_draw.h>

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

// In pixels. A tile that is not solid has to rise farther, since ground is often drawn as cubes.
static float least_rise(const qv_space *space, const qv_tile *tile) {
    return (float)space->grid.tile_height * (tile->solid ? 0.5F : 1.25F);
}

// On an isometric map, a tile that was given no height may plainly have one, as a tree does.
static float apparent_height(const qv_painter *painter, const qv_map_sight *sight, qv_area reach) {
    const qv_space *space = qv_world_space(painter->world);
    float cell = (float)space->grid.tile_height;
    float least = least_rise(space, sight->tile);
    if (!space->isometric || sight->object || reach.height <= cell + least ||
        sight->sprite.flip & QV_FLIP_Y) {
        return 0;
    }
    qv_image_info image = qv_image_describe(qv_queue_images(painter->queue), sight->sprite.image);
    float top = reach.y + reach.height * (float)image.ink.y / (float)SDL_max(image.height, 1);
    qv_point origin = qv_grid_cell_origin(&space->grid, sight->cell);
    float rise = qv_grid_project(&space->grid, origin, sight->layer->elevation).y - top;
    return rise > least ? rise / space->up : 0;
}

[[gnu::noinline]] static void judge_tile(qv_painter *painter, const qv_map_sight *sight) {
    const qv_space *space = qv_world_space(painter->world);
    qv_piece piece = {sight->sprite, .tile = sight->tile};
    qv_painter_recolor(painter, &piece.sprite, &painter->map_colors);
    qv_area reach = qv_sprite_reach(qv_queue_images(painter->queue), &piece.sprite);
    float guess = sight->tile->height > 0 ? 0 : apparent_height(painter, sight, reach);
    if (piece.sprite.z != 0 ||
        !(sight->tile->height > 0 || guess > 0 || painter->layer_is_sorted)) {
        qv_draw_sprite(painter->queue, &piece.sprite);
        return;
    }
    qv_depth_item item = {
        sight->object ? box_of_tile_object(space, sight, reach)
                      : qv_tile_box(space, sight->layer, sight->tile, sight->cell),
        .is_tile = !sight->object, .is_ramp = sight->tile->slope.rise != QV_RISE_NONE};
    item.box.high[2] += guess;
    qv_painter_add(painter, &piece, reach, item);
}

// Most tiles are ground, which their size alone can show.
static void take_tile(void *user, const qv_map_sight *sight) {
    qv_painter *painter = user;
    const qv_space *space = qv_world_space(painter->world);
    const qv_tile *tile = sight->tile;
    if (painter->map_colors.palette || painter->layer_is_sorted || tile->height > 0 ||
        tile->frame_count > 0 || sight->sprite.angle != 0 ||
        tile->size.y > (float)space->grid.tile_height + least_rise(space, tile)) {
        judge_tile(painter, sight);
    } else {
        qv_draw_sprite(painter->queue, &sight->sprite);
    }
}

void qv_painter_draw_map(qv_painter *painter) {
    const qv_world *world = painter->world;
    const qv_space *space = qv_world_space(world);
    painter->map_colors = qv_recoloring_at(&world->scene.palette, world->scene.ticks);
    qv_map_view view = {.area = painter->area,
                        .seconds = (double)world->scene.ticks / QV_TICKS_PER_SECOND,
                        .font = world->desc.font,
                        .plain_objects_only = true,
                        .take_block = take_tile,
                        .user = painter};
    for (int i = 0; i < world->map->layer_count; i++) {
        const qv_map_layer *layer = &world->map->layers[i];
        const qv_custom *z = qv_custom_find(layer->customs, "z");
        view.z = z ? (float)z->number : 0;
        // Nothing can be behind the flat tiles of the lowest level, so they need no sorting.
        painter->layer_is_sorted =
            layer->kind == QV_MAP_LAYER_OBJECTS
                ? !space->side_view || world->scene.sort_by_y
                : !space->side_view && layer->elevation * space->tile[2] > space->extent.low[2];
        view.take_all = painter->layer_is_sorted || painter->map_colors.palette || space->isometric;
        qv_map_draw_layer(world->map, painter->queue, i, &view);
    }
}

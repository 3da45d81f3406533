#include "world/drawing/picture.h"

#include <quarterview/world/looks.h>
#include <string.h>

typedef struct inner_trail {
    qv_trail set;
    int known; // how many of the places are filled, the latest first
    qv_vec3 places[QV_TRAIL_MAX_PLACES];
} inner_trail;

static void start(qv_world *, qv_object *, void *part) {
    ((inner_trail *)part)->known = 0;
}

static void tick(qv_world *world, qv_object *object, void *part) {
    inner_trail *trail = part;
    if (qv_object_inner(object)->placed == world->scene.ticks) {
        trail->known = 0;
    } else if (world->scene.ticks % SDL_max(trail->set.gap, 1) == 0) {
        memmove(trail->places + 1, trail->places, sizeof trail->places - sizeof *trail->places);
        trail->places[0] = object->before;
        trail->known = SDL_min(trail->known + 1, QV_TRAIL_MAX_PLACES);
    }
}

static void draw(const qv_world *world, const qv_object *object, const void *part,
                 const qv_drawing *drawing) {
    const inner_trail *trail = part;
    qv_point places[QV_TRAIL_MAX_PLACES];
    int count = 0;
    for (int i = 0; i < SDL_min(trail->set.count, trail->known); i++) {
        // What stands still leaves no afterimage on itself.
        if (!qv_vec3_is_zero(qv_vec3_less(trail->places[i], object->at))) {
            places[count++] = qv_space_project(qv_world_space(world), trail->places[i]);
        }
    }
    bool is_quad = false;
    qv_sprite afterimage = *drawing->sprite;
    for (int i = count - 1; i >= 0; i--) {
        afterimage.x = places[i].x;
        afterimage.y = places[i].y;
        afterimage.opacity = qv_times(drawing->opacity / 2 * (float)(count - i) / (float)count);
        is_quad = qv_shape_draw_as(world, object, drawing->queue, &afterimage);
    }
    qv_draw_trail(drawing->queue, drawing->sprite, places, is_quad ? 0 : count);
}

#define ROW(...) QV_ROW(qv_trail, __VA_ARGS__)
static const qv_property rows[] = {
    ROW(count, INT, "How many afterimages.", .initial = QV_NUMBER(4), 0, QV_TRAIL_MAX_PLACES),
    ROW(gap, INT, "The ticks between them.", .initial = QV_NUMBER(3), 1, 600),
};

const qv_behavior qv_trail_behavior = {
    QV_TABLE("trail", inner_trail, rows, "Leaves fading afterimages."), .phase = QV_PHASE_LATE,
    .start = start, .tick = tick, .draw = draw};

// Outlines of bodies, triggers, the map's solids and paths.
#include "world/behaviors/gait.h"
#include "world/behaviors/route.h"
#include "world/camera.h"
#include "world/collision/body.h"

constexpr int MAP_COLOR = 0xFF5050;
constexpr int SOLID_COLOR = 0x50FF70;
constexpr int TRIGGER_COLOR = 0xFFE040;
constexpr int PATH_COLOR = 0x50D0FF;

// With heights, the map's solids are shown only this many tiles around the middle of the view.
constexpr float nearby_tiles = 4;

typedef struct pen {
    const qv_space *space;
    qv_queue *queue;
    qv_camera view;
    qv_paint paint;
} pen;

static qv_point on_screen(const pen *self, qv_vec3 place) {
    qv_point pixel = qv_space_project(self->space, place);
    return (qv_point){(pixel.x - self->view.x) * self->view.zoom,
                      (pixel.y - self->view.y) * self->view.zoom};
}

static void line(const pen *self, qv_vec3 from, qv_vec3 to) {
    qv_draw_line(self->queue, on_screen(self, from), on_screen(self, to), &self->paint);
}

// Bits 0, 1 and 2 choose the high end of x, y and up.
static qv_vec3 corner_of(const qv_obstacle *obstacle, int bits, bool sideways) {
    const qv_box3 *box = &obstacle->box;
    qv_vec3 corner = {bits & 1 ? box->high[0] : box->low[0], bits & 2 ? box->high[1] : box->low[1],
                      box->low[2]};
    qv_box3 point = qv_box3_around(corner);
    corner.z = bits & 4 && box->high[2] < QV_FAR ? qv_obstacle_top(obstacle, &point) : corner.z;
    corner = qv_out_of_frame(corner, sideways);
    corner.z = sideways ? 0 : corner.z;
    return corner;
}

static void outline(const pen *self, const qv_obstacle *obstacle, bool sideways) {
    for (int corner = 0; corner < 8; corner++) {
        for (int axis = 1; axis < 8; axis *= 2) {
            if (!(corner & axis) && !(sideways && (corner | axis) & 2)) {
                line(self, corner_of(obstacle, corner, sideways),
                     corner_of(obstacle, corner | axis, sideways));
            }
        }
    }
}

static void draw_solids(qv_world *world, pen *self) {
    const qv_space *space = self->space;
    const qv_scene_camera *camera = &world->scene.camera;
    qv_box3 area = qv_box3_around(qv_space_unproject(space, camera->at, camera->level));
    float reach =
        (float)SDL_max(world->desc.width, world->desc.height) / camera->zoom / space->along[0].x;
    area = qv_box3_grown(area, space->side_view ? reach : nearby_tiles * space->tile[0]);
    area.low[2] = space->side_view ? 0 : camera->level - space->skin;
    size_t first = world->obstacles.count;
    qv_gather_map(world, &area, space->side_view);
    self->paint.color = qv_rgba(MAP_COLOR, 160);
    for (size_t i = first; i < world->obstacles.count; i++) {
        const qv_obstacle *solid = &world->obstacles.items[i];
        bool is_floor = !space->side_view && solid->box.high[2] <= camera->level + space->skin;
        if (!is_floor) {
            outline(self, solid, space->side_view);
        }
    }
    world->obstacles.count = first;
}

static void draw_paths(const pen *self, const qv_object *object, qv_vec3 from) {
    const void *followers[] = {qv_object_part(object, &qv_navigator_behavior),
                               qv_object_part(object, &qv_chase_behavior)};
    for (size_t i = 0; i < QV_COUNT(followers); i++) {
        const qv_route *route = followers[i] ? *qv_part_memory(followers[i]) : nullptr;
        for (size_t at = route ? route->next : 0; route && at < route->places.count; at++) {
            line(self, at == route->next ? from : route->places.items[at - 1],
                 route->places.items[at]);
        }
    }
    const qv_patrol *patrol = qv_object_part(object, &qv_patrol_behavior);
    for (int i = 0; patrol && i < patrol->points.count - !patrol->loop; i++) {
        line(self, qv_patrol_point(patrol, i),
             qv_patrol_point(patrol, (i + 1) % patrol->points.count));
    }
}

void qv_world_draw_debug(qv_world *world, qv_queue *queue, float between) {
    pen self = {qv_world_space(world), queue, qv_camera_view(world, between), {.z = 1e30F}};
    qv_queue_set_layer(queue, QV_LAYER_UI);
    draw_solids(world, &self);
    const qv_object *object;
    for (size_t i = 0; (object = qv_world_next(world, &i));) {
        qv_vec3 at = qv_vec3_mix(object->before, object->at, between);
        if (object->body) {
            bool flat = self.space->side_view;
            self.paint.color = qv_rgb(object->body->solid ? SOLID_COLOR : TRIGGER_COLOR);
            outline(&self, &(qv_obstacle){qv_box3_into_frame(qv_body_box(object->body, at), flat)},
                    flat);
        }
        self.paint.color = qv_rgb(PATH_COLOR);
        draw_paths(&self, object, at);
    }
    qv_queue_set_layer(queue, QV_LAYER_WORLD);
}

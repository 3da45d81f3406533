#include "world/camera.h"

#include "world/state.h"

#include <math.h>
#include <quarterview/world/movers.h>

// The share of the way to a new floor that the view rises in a tick. It ignores jumps.
constexpr float level_pace = 0.08F;

static qv_point half_view(const qv_world *world) {
    float zoom = world->scene.camera.zoom;
    return (qv_point){(float)world->desc.width / 2 / zoom, (float)world->desc.height / 2 / zoom};
}

qv_point qv_camera_home(const qv_world *world) {
    if (!qv_world_space(world)->isometric) {
        return (qv_point){0, 0};
    }
    qv_area extent = qv_map_extent(world->map);
    return (qv_point){extent.x + (extent.width - (float)world->desc.width) / 2,
                      extent.y + (extent.height - (float)world->desc.height) / 2};
}

static float keep_within(float middle, float half, float low, float length) {
    return length <= 2 * half ? low + length / 2
                              : SDL_clamp(middle, low + half, low + length - half);
}

static void keep_in_bounds(qv_world *world) {
    qv_scene_camera *camera = &world->scene.camera;
    qv_area bounds = camera->bounds;
    if (bounds.width <= 0 && world->map && !qv_world_space(world)->isometric) {
        bounds = qv_map_extent(world->map);
    }
    if (camera->bounded && bounds.width > 0 && bounds.height > 0) {
        qv_point half = half_view(world);
        camera->at.x = keep_within(camera->at.x, half.x, bounds.x, bounds.width);
        camera->at.y = keep_within(camera->at.y, half.y, bounds.y, bounds.height);
    }
}

static qv_point aim_at(const qv_world *world, const qv_object *target) {
    const qv_scene_camera *camera = &world->scene.camera;
    qv_point pixel = qv_space_project(qv_world_space(world),
                                      (qv_vec3){target->at.x, target->at.y, camera->level});
    return (qv_point){pixel.x + camera->offset.x, pixel.y + camera->offset.y};
}

void qv_camera_place(qv_world *world) {
    qv_scene_camera *camera = &world->scene.camera;
    if (camera->placed && world->aimed) {
        return;
    }
    const qv_object *target = qv_world_resolve(world, &camera->follow);
    if (target) {
        camera->level = target->at.z;
        camera->at = aim_at(world, target);
    } else if (!camera->placed && camera->at.x == 0 && camera->at.y == 0) {
        qv_point home = qv_camera_home(world);
        camera->at = (qv_point){home.x + (float)world->desc.width / 2,
                                home.y + (float)world->desc.height / 2};
    }
    keep_in_bounds(world);
    camera->placed = world->aimed = true;
    world->camera_before = camera->at;
}

void qv_camera_cut_if_following(qv_world *world, const qv_object *object) {
    qv_scene_camera *camera = &world->scene.camera;
    camera->placed &= qv_world_object(world, camera->follow.object) != object;
}

static float approach(float from, float to, float pace, float near_enough) {
    return fabsf(to - from) <= near_enough || pace >= 1 ? to : from + (to - from) * pace;
}

static float pursue(float at, float aim, float dead_zone, float lag) {
    float wanted = SDL_clamp(at, aim - dead_zone / 2, aim + dead_zone / 2);
    // Three time constants close nineteen twentieths of the gap.
    return approach(at, wanted, QV_TICK_SECONDS / (QV_TICK_SECONDS + lag / 3), 0.05F);
}

void qv_camera_follow(qv_world *world) {
    qv_scene_camera *camera = &world->scene.camera;
    qv_camera_place(world);
    const qv_object *target = qv_world_resolve(world, &camera->follow);
    if (target) {
        const qv_space *space = qv_world_space(world);
        bool in_air = target->body && target->body->falls && !target->body->grounded;
        float level = in_air ? SDL_min(camera->level, target->at.z) : target->at.z;
        level = SDL_max(level, space->extent.low[2]);
        camera->level = approach(camera->level, level, level_pace, 0.05F / space->up);
        qv_point aim = aim_at(world, target);
        camera->at.x = pursue(camera->at.x, aim.x, camera->dead_zone.x, camera->lag);
        camera->at.y = pursue(camera->at.y, aim.y, camera->dead_zone.y, camera->lag);
    }
    keep_in_bounds(world);
}

// Rounded apart, a camera and the hero that it keeps pace with would differ by a pixel now and
// then. So while it keeps pace, what is rounded is the hero's place on the screen.
static float snap_axis(float corner, float corner_step, float hero, float hero_step, float zoom) {
    bool keeps_pace = fabsf(corner_step - hero_step) <= fabsf(corner_step);
    // The bias keeps a hero in the very middle of an odd screen off the point of rounding.
    int pixels = keeps_pace
                     ? qv_floor(hero * zoom + 0.5F) - qv_floor((hero - corner) * zoom + 0.49F)
                     : qv_floor(corner * zoom + 0.51F);
    return (float)pixels / zoom;
}

qv_camera qv_camera_view(const qv_world *world, float between) {
    const qv_scene_camera *camera = &world->scene.camera;
    qv_point half = half_view(world);
    qv_point step = {camera->at.x - world->camera_before.x, camera->at.y - world->camera_before.y};
    qv_point corner = {camera->at.x - step.x * (1 - between) - half.x,
                       camera->at.y - step.y * (1 - between) - half.y};
    const qv_object *target = qv_world_object(world, camera->follow.object);
    if (!target) {
        corner = qv_snap(corner, camera->zoom);
        return (qv_camera){corner.x, corner.y, camera->zoom};
    }
    const qv_space *space = qv_world_space(world);
    qv_point from = qv_space_project(space, target->before);
    qv_point to = qv_space_project(space, target->at);
    qv_point hero = qv_space_project(space, qv_vec3_mix(target->before, target->at, between));
    return (qv_camera){snap_axis(corner.x, step.x, hero.x, to.x - from.x, camera->zoom),
                       snap_axis(corner.y, step.y, hero.y, to.y - from.y, camera->zoom),
                       camera->zoom};
}

qv_point qv_world_to_screen(const qv_world *world, qv_vec3 place) {
    qv_camera view = qv_camera_view(world, 1);
    qv_point pixel = qv_space_project(qv_world_space(world), place);
    return (qv_point){(pixel.x - view.x) * view.zoom, (pixel.y - view.y) * view.zoom};
}

qv_vec3 qv_world_from_screen(const qv_world *world, qv_point pixel, float elevation) {
    qv_camera view = qv_camera_view(world, 1);
    qv_point seen = {view.x + pixel.x / view.zoom, view.y + pixel.y / view.zoom};
    return qv_space_unproject(qv_world_space(world), seen, elevation);
}

qv_effects qv_world_effects(const qv_world *world) {
    const qv_scene *scene = &world->scene;
    const qv_scene_effects *effects = &scene->effects;
    uint64_t shown = (uint64_t)scene->ticks + (uint64_t)scene->idle_ticks;
    float unseen = scene->fade_in > 0 ? 1 - (float)shown * QV_TICK_SECONDS / scene->fade_in : 0;
    qv_random tremor = {shown / 2};
    qv_point shake;
    shake.x = qv_random_range(&tremor, -effects->shake, effects->shake);
    shake.y = qv_random_range(&tremor, -effects->shake, effects->shake);
    return (qv_effects){.shake = shake,
                        .rgb_split = effects->rgb_split,
                        .grey = effects->grey,
                        .flash = effects->flash * ((float)effects->flash_color.a / 255),
                        .flash_color = effects->flash_color,
                        .fade =
                            SDL_max(effects->fade, unseen) * ((float)effects->fade_color.a / 255),
                        .fade_color = effects->fade_color};
}

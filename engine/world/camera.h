#pragma once
#include "world/space.h"

// Cuts to the followed object, if the camera has not been placed.
void qv_camera_place(qv_world *world);
// For an object that has teleported.
void qv_camera_cut_if_following(qv_world *world, const qv_object *object);
// One tick's following.
void qv_camera_follow(qv_world *world);

// The view at a moment between the last two ticks, on whole screen pixels.
qv_camera qv_camera_view(const qv_world *world, float between);

// The view's top-left corner at which backdrops are where their `at` says.
qv_point qv_camera_home(const qv_world *world);

// The nearest position that is a whole pixel of the screen.
static inline qv_point qv_snap(qv_point pixel, float zoom) {
    if (zoom == 1) {
        return (qv_point){(float)qv_floor(pixel.x + 0.5F), (float)qv_floor(pixel.y + 0.5F)};
    }
    return (qv_point){(float)qv_floor(pixel.x * zoom + 0.5F) / zoom,
                      (float)qv_floor(pixel.y * zoom + 0.5F) / zoom};
}

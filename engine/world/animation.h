// Chooses what to play from an object's animation name and facing.
#pragma once
#include "world/inner.h"

#include <quarterview/image/sheet.h>
#include <quarterview/world/object.h>

static inline bool qv_animation_is_stale(const qv_object *object) {
    return qv_object_inner(object)->playing.sheet != object->sprite.data ||
           qv_object_inner(object)->playing.name != object->animation ||
           qv_object_inner(object)->playing.facing != object->facing;
}

// Whether a sheet has a frame or an animation of this name, for any facing.
bool qv_animation_is_in(const qv_sheet *sheet, const char *name);

void qv_animation_choose(qv_object *object);
void qv_animation_advance(qv_world *world, qv_object *object);

// The frame that shows now, or nullptr without a sheet.
const qv_sheet_frame *qv_animation_frame(const qv_object *object);

// The direction on the ground in which an object faces.
qv_point qv_object_heading(const qv_world *world, const qv_object *object);

// The pixels that a sprite covers.
#pragma once
#include <quarterview/render/draw.h>

// Includes wherever a sprite's place, turn and shear put an outline.
qv_area qv_sprite_places(const qv_sprite *sprite, qv_area area);
// Includes every pixel that a sprite can touch.
qv_area qv_sprite_reach(const qv_images *images, const qv_sprite *sprite);
// Whether a sprite has a pixel that is mostly solid at a point.
bool qv_sprite_covers(const qv_images *images, const qv_sprite *sprite, qv_point point);

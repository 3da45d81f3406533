#include "world/drawing/sprite_cover.h"

#include "world/space.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <quarterview/base/maths.h>

// Its texels, flipped, about the point that is at its x and y.
static qv_area texel_area(const qv_images *images, const qv_sprite *sprite) {
    qv_point size = {(float)sprite->source.width, (float)sprite->source.height};
    if (size.x == 0) {
        qv_image_info image = qv_image_describe(images, sprite->image);
        size = (qv_point){(float)image.width, (float)image.height};
    }
    qv_point origin = {0, 0};
    if (sprite->origin == QV_ORIGIN_PIVOT) {
        origin.x = sprite->flip & QV_FLIP_X ? size.x - sprite->pivot.x : sprite->pivot.x;
        origin.y = sprite->flip & QV_FLIP_Y ? size.y - sprite->pivot.y : sprite->pivot.y;
    } else if (sprite->origin != QV_ORIGIN_TOP_LEFT) {
        origin = (qv_point){size.x / 2, sprite->origin == QV_ORIGIN_FEET ? size.y : size.y / 2};
    }
    return (qv_area){-origin.x, -origin.y, size.x, size.y};
}

qv_area qv_sprite_places(const qv_sprite *sprite, qv_area area) {
    if (sprite->angle != 0 || sprite->shear != 0 || sprite->rgb_split != 0) {
        float tall = SDL_max(fabsf(area.y), fabsf(area.y + area.height));
        float wide =
            SDL_max(fabsf(area.x), fabsf(area.x + area.width)) + tall * fabsf(sprite->shear);
        float radius = qv_length(wide, tall, 0) + sprite->rgb_split;
        area = (qv_area){-radius, -radius, 2 * radius, 2 * radius};
    }
    return (qv_area){sprite->x + area.x, sprite->y + area.y, area.width, area.height};
}

qv_area qv_sprite_reach(const qv_images *images, const qv_sprite *sprite) {
    qv_area area = texel_area(images, sprite);
    qv_point scale = {qv_factor_value(sprite->scale_x), qv_factor_value(sprite->scale_y)};
    area =
        (qv_area){area.x * scale.x, area.y * scale.y, area.width * scale.x, area.height * scale.y};
    return qv_sprite_places(sprite, area);
}

bool qv_sprite_covers(const qv_images *images, const qv_sprite *sprite, qv_point point) {
    qv_area area = texel_area(images, sprite);
    qv_point turn = sprite->angle != 0 ? qv_direction(sprite->angle) : (qv_point){1, 0};
    qv_point from = {point.x - sprite->x, point.y - sprite->y};
    float down = from.y * turn.x - from.x * turn.y;
    float across = from.x * turn.x + from.y * turn.y + down * sprite->shear;
    float u = across / qv_factor_value(sprite->scale_x) - area.x;
    float v = down / qv_factor_value(sprite->scale_y) - area.y;
    if (!(u >= 0 && u < area.width && v >= 0 && v < area.height)) {
        return false;
    }
    int x = sprite->flip & QV_FLIP_X ? (int)area.width - 1 - (int)u : (int)u;
    int y = sprite->flip & QV_FLIP_Y ? (int)area.height - 1 - (int)v : (int)v;
    return qv_image_pixel(images, sprite->image, sprite->source.x + x, sprite->source.y + y).a >=
           64;
}

// Copies of a sprite that go with it: its cast shadow and its trail.
#include "render/sprite.h"

void qv_draw_cast_shadow(qv_queue *queue, const qv_sprite *sprite, float height) {
    const qv_bitmap *bitmap = qv_bitmap_of(queue->images, sprite->image);
    if (!bitmap) {
        return;
    }
    qv_rect source = qv_source_of(sprite, bitmap);
    qv_sprite shadow = *sprite;
    if (sprite->origin == QV_ORIGIN_TOP_LEFT || sprite->origin == QV_ORIGIN_CENTER) {
        // The shear is about the origin, and it is the feet that must stay in place.
        float above_feet = (float)source.height - qv_origin_of(sprite, source).y;
        shadow.x += above_feet * qv_factor_value(sprite->scale_y);
    }
    shadow.x += floorf(height / 2 + 0.5F);
    shadow.y -= floorf(height / 2 + 0.5F);
    shadow.shear += 1;
    shadow.blend = QV_BLEND_SHADOW;
    shadow.opacity = qv_times(qv_clamp(qv_factor_value(sprite->opacity), 1) / 2);
    shadow.rgb_split = shadow.grey = 0;
    shadow.brightness = qv_times(1);
    qv_draw_sprite(queue, &shadow);
}

void qv_draw_trail(qv_queue *queue, const qv_sprite *sprite, const qv_point *places, int count) {
    qv_sprite afterimage = *sprite;
    float strongest = qv_clamp(qv_factor_value(sprite->opacity), 1) / 2;
    for (int left = count; left > 0; left--) {
        afterimage.x = places[left - 1].x;
        afterimage.y = places[left - 1].y;
        afterimage.opacity = qv_times(strongest * (float)(count - left + 1) / (float)count);
        qv_draw_sprite(queue, &afterimage);
    }
}

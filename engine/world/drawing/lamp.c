#include "world/state.h"

#include <quarterview/world/looks.h>

// A new strength is drawn every few ticks, and blended into.
constexpr int FLICKER_TICKS = 6;

static float waver(uint64_t serial, int ticks, float between) {
    qv_random now = {serial << 32 | (uint32_t)(ticks / FLICKER_TICKS)};
    qv_random next = {now.state + 1};
    float share = ((float)(ticks % FLICKER_TICKS) + between) / FLICKER_TICKS;
    return qv_random_range(&now, 0, 1 - share) + qv_random_range(&next, 0, share);
}

static void draw(const qv_world *world, const qv_object *object, const void *part,
                 const qv_drawing *drawing) {
    const qv_lamp *lamp = part;
    float strength = 1 - lamp->flicker * waver(qv_object_inner(object)->serial, world->scene.ticks,
                                               drawing->between);
    qv_draw_light(drawing->queue,
                  &(qv_light){drawing->at.x + lamp->offset.x, drawing->at.y + lamp->offset.y,
                              lamp->radius * (0.75F + strength / 4), lamp->color,
                              qv_times(lamp->intensity * strength)});
}

#define ROW(...) QV_ROW(qv_lamp, __VA_ARGS__)
static const qv_property rows[] = {
    ROW(radius, NUMBER, "In pixels.", .initial = QV_NUMBER(48), .high = 16384),
    ROW(color, COLOR, "Its colour.", .initial = QV_COLOR(255, 255, 255, 255)),
    ROW(intensity, NUMBER, "How bright it is.", .initial = QV_NUMBER(1), .high = 1),
    ROW(flicker, NUMBER, "How much it wavers.", .high = 1),
    ROW(offset, VECTOR, "Pixels from the object's place.", .size = 2),
};

const qv_behavior qv_lamp_behavior = {
    QV_TABLE("light", qv_lamp, rows, "Brightens the scene around it, over the ambient light."),
    .draw = draw};

// Particles are only a picture: they are in pixels, are not saved, and draw on random numbers of
// their own, so adding some changes nothing else in a game.
#include "base/records.h"
#include "world/choices.h"
#include "world/drawing/picture.h"

#include <assert.h>
#include <quarterview/base/maths.h>

// In a whole scene. An emitter keeps its room for the next burst, until all have this much.
constexpr int MOST_PARTICLES = 1000000;
constexpr int MOST_ROOM = 4 * MOST_PARTICLES;

typedef struct particle {
    qv_point at, velocity;
    float age, life; // in seconds
} particle;

static_assert(sizeof(particle) == QV_PARTICLE_BYTES, "qv_world_size counts on it");

typedef struct cloud {
    qv_world *world;
    QV_ARRAY(particle) particles;
    qv_random random;
    float owed; // the fraction of a particle that is due
} cloud;

static void release(void *memory) {
    cloud *self = memory;
    self->world->particles -= self->particles.count;
    self->world->particle_room -= self->particles.capacity;
    SDL_free(self->particles.items);
    SDL_free(self);
}

static void give_back_room(qv_world *world) {
    const qv_kind *emitters = qv_world_kind(world, &qv_emitter_behavior);
    for (size_t i = 0; i < emitters->parts.count; i++) {
        cloud *self = emitters->parts.items[i]->memory;
        size_t fitting = self ? SDL_max(self->particles.count, 1) : 0;
        particle *items = self && fitting < self->particles.capacity
                              ? SDL_realloc(self->particles.items, fitting * sizeof *items)
                              : nullptr;
        if (items) {
            world->particle_room -= self->particles.capacity - fitting;
            self->particles.items = items;
            self->particles.capacity = fitting;
        }
    }
}

static bool make_room(qv_world *world, cloud *self, size_t more) {
    if (world->particles + more > MOST_PARTICLES) {
        return qv_fail(&world->error, "a scene can have at most a million particles");
    }
    if (world->particle_room > MOST_ROOM) {
        give_back_room(world);
    }
    size_t before = self->particles.capacity;
    if (!QV_RESERVE(self->particles, self->particles.count + more)) {
        return qv_fail_memory(&world->error);
    }
    world->particle_room += self->particles.capacity - before;
    return true;
}

static void drift(const qv_emitter *emitter, cloud *self) {
    float keep = 1 - emitter->drag * QV_TICK_SECONDS;
    size_t kept = 0;
    for (size_t i = 0; i < self->particles.count; i++) {
        particle bit = self->particles.items[i];
        bit.velocity.x = bit.velocity.x * keep + emitter->gravity.x * QV_TICK_SECONDS;
        bit.velocity.y = bit.velocity.y * keep + emitter->gravity.y * QV_TICK_SECONDS;
        bit.at.x += bit.velocity.x * QV_TICK_SECONDS;
        bit.at.y += bit.velocity.y * QV_TICK_SECONDS;
        bit.age += QV_TICK_SECONDS;
        self->particles.items[kept] = bit;
        kept += bit.age < bit.life;
    }
    self->world->particles -= self->particles.count - kept;
    self->particles.count = kept;
}

static particle new_particle(const qv_emitter *emitter, qv_random *random, qv_point from) {
    particle bit = {};
    bit.at.x = from.x + emitter->offset.x + qv_random_range(random, -0.5F, 0.5F) * emitter->area.x;
    bit.at.y = from.y + emitter->offset.y + qv_random_range(random, -0.5F, 0.5F) * emitter->area.y;
    qv_point heading =
        qv_direction(emitter->direction + qv_random_range(random, -0.5F, 0.5F) * emitter->spread);
    float speed = qv_random_range(random, emitter->speed.x, emitter->speed.y);
    bit.velocity = (qv_point){heading.x * speed, heading.y * speed};
    bit.life = qv_random_range(random, emitter->life.x, emitter->life.y);
    return bit;
}

static void tick(qv_world *world, qv_object *object, void *part) {
    qv_emitter *emitter = part;
    void **memory = qv_part_memory(part);
    cloud *self = *memory;
    if (!self) {
        *memory = self = SDL_calloc(1, sizeof *self);
        if (!self) {
            qv_world_check_memory(world, false);
            return;
        }
        self->world = world;
        self->random.state = qv_object_inner(object)->serial;
    }
    drift(emitter, self);
    bool flowing = emitter->active && emitter->rate > 0;
    self->owed += flowing ? emitter->rate * QV_TICK_SECONDS : 0;
    size_t due = (size_t)self->owed + (size_t)emitter->burst;
    self->owed -= (float)(size_t)self->owed;
    emitter->burst = 0;
    if (qv_world_check(world, make_room(world, self, due))) {
        qv_point from = qv_picture_is_backdrop(object)
                            ? (qv_point){0, 0}
                            : qv_space_project(qv_world_space(world), object->at);
        world->particles += due;
        for (size_t i = 0; i < due; i++) {
            self->particles.items[self->particles.count++] =
                new_particle(emitter, &self->random, from);
        }
    }
    if (emitter->destroy && !flowing && !self->particles.count) {
        qv_object_destroy(world, object);
    }
}

static qv_color color_at(qv_list colors, float progress) {
    if (colors.count < 2) {
        return colors.count ? colors.items[0].color : qv_rgb(0xFFFFFF);
    }
    float along = progress * (float)(colors.count - 1);
    int index = SDL_min((int)along, colors.count - 2);
    return qv_value_mix(colors.items[index], colors.items[index + 1], along - (float)index).color;
}

static void draw_particle(const qv_emitter *emitter, const qv_drawing *drawing, qv_point at,
                          const particle *bit) {
    float progress = bit->life > 0 ? bit->age / bit->life : 0;
    float size = emitter->size.x + (emitter->size.y - emitter->size.x) * progress;
    qv_color color = color_at(emitter->colors, progress);
    float opacity = emitter->opacity.x + (emitter->opacity.y - emitter->opacity.x) * progress;
    const qv_sheet *sheet = emitter->sprite.data;
    if (!sheet) {
        color.a = (uint8_t)((float)color.a * opacity + 0.5F);
        float side = (float)qv_floor(size + 0.5F);
        float half = (float)qv_floor(side / 2);
        qv_draw_rect(drawing->queue, (qv_area){at.x - half, at.y - half, side, side},
                     &(qv_paint){color, drawing->z, emitter->blend});
        return;
    }
    int count = qv_sheet_frame_count(sheet);
    const qv_sheet_frame *frame =
        qv_sheet_get_frame(sheet, SDL_min((int)(progress * (float)count), count - 1));
    qv_draw_sprite(
        drawing->queue,
        &(qv_sprite){frame->image, at.x, at.y, drawing->z, emitter->blend, QV_ORIGIN_PIVOT,
                     .opacity = qv_times(opacity * (float)color.a / 255),
                     .tint = {color.r, color.g, color.b, emitter->colors.count ? 255 : 0},
                     .scale_x = qv_times(size), .scale_y = qv_times(size),
                     .angle = emitter->spin * bit->age,
                     .pivot = {(float)frame->width / 2 - frame->offset.x,
                               (float)frame->height / 2 - frame->offset.y}});
}

static void draw(const qv_world *world, const qv_object *object, const void *part,
                 const qv_drawing *drawing) {
    const cloud *self = *qv_part_memory(part);
    qv_point base = qv_picture_is_backdrop(object) ? drawing->at : (qv_point){0, 0};
    float back = world->paused ? 0 : (1 - drawing->between) * QV_TICK_SECONDS;
    for (size_t i = 0; self && i < self->particles.count; i++) {
        const particle *bit = &self->particles.items[i];
        qv_point at = {base.x + bit->at.x - bit->velocity.x * back,
                       base.y + bit->at.y - bit->velocity.y * back};
        draw_particle(part, drawing, at, bit);
    }
}

#define ROW(...) QV_ROW(qv_emitter, __VA_ARGS__)
static const qv_property rows[] = {
    ROW(sprite, ASSET, "A picture, whose frames play over a particle's life; by default a square.",
        .asset = "sprite"),
    ROW(rate, NUMBER, "Particles a second.", .high = MOST_PARTICLES),
    ROW(burst, INT, "Particles to let out at once; it then returns to 0.", .high = MOST_PARTICLES),
    ROW(life, VECTOR, "The least and most seconds that one lasts.", QV_SPREADS,
        QV_VECTOR(2, 0.5F, 1), .high = 3600, .size = 2),
    ROW(speed, VECTOR, "The least and most pixels a second.", QV_SPREADS, QV_VECTOR(2, 10, 30),
        .size = 2),
    ROW(direction, NUMBER, "Degrees on the screen, clockwise from the right.",
        .initial = QV_NUMBER(-90)),
    ROW(spread, NUMBER, "The degrees over which they fan out.", .initial = QV_NUMBER(360),
        .high = 360),
    ROW(area, VECTOR, "The pixels of width and height in which they start.", QV_SPREADS, .size = 2),
    ROW(offset, VECTOR, "Pixels from the object's place.", .size = 2),
    ROW(gravity, VECTOR, "Pixels a second, each second.", .size = 2),
    ROW(drag, NUMBER, "The share of their speed lost a second.", .high = 60),
    ROW(size, VECTOR, "At birth and at death: a square's pixels, or a sprite's scale.", QV_SPREADS,
        QV_VECTOR(2, 1, 1), .high = 16384, .size = 2),
    ROW(opacity, VECTOR, "At birth and at death.", QV_SPREADS, QV_VECTOR(2, 1, 0), .high = 1,
        .size = 2),
    ROW(colors, COLOR, "The colours that one passes through.", QV_LIST),
    ROW(spin, NUMBER, "The degrees a second that a sprite turns."),
    ROW(blend, CHOICE, "How they mix with what is behind them.", .choices = qv_blend_names),
    ROW(active, FLAG, "Whether `rate` applies.", .initial = QV_FLAG(true)),
    ROW(destroy, FLAG, "Destroys the object once there are no more particles."),
};

const qv_behavior qv_emitter_behavior = {
    QV_TABLE("emitter", qv_emitter, rows, "Lets out particles, measured in pixels."),
    .phase = QV_PHASE_LATE, .tick = tick, .draw = draw, .release = release};

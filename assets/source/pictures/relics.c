// What the puzzles are made of: fire, ice, crystals, mirrors and doorways.
#include "kit/materials.h"
#include "kit/noise.h"
#include "kit/output.h"
#include "kit/render.h"
#include "pictures/pictures.h"

static void add_flame(model *body, float z, float size, float phase) {
    for (int i = 0; i < 4; i++) {
        float angle = TAU * i / 3;
        float out = i < 3 ? 0.45F * size : 0;
        float height = size * (i < 3 ? 1.7F : 2.8F) + 0.5F * size * sinf(TAU * phase + 2.2F * i);
        vec3s foot = V(out * cosf(angle), out * sinf(angle), z);
        vec3s tip = V(1.3F * foot.x + 0.3F * size * cosf(TAU * phase + i), foot.y, z + height);
        rod(body, foot, tip, 0.62F * size, 0.4F, glowing(i < 3 ? AMBER : GOLD));
    }
}

static void brazier(model *body) {
    drum(body, V(0, 0, 0), 3, 4.5F, 3.5F, plain(STONE));
    drum(body, V(0, 0, 3), 6, 1.8F, 1.8F, plain(STONE));
    drum(body, V(0, 0, 8), 5, 2.5F, 5.4F, lifted(AMBER, -0.8F));
    ring(body, V(0, 0, 13), 5, 0.9F, plain(GOLD));
    ball(body, V(0, 0, 13), V(4, 4, 1.6F), lifted(STONE, -2));
}

static void burning_brazier(model *body, float phase) {
    brazier(body);
    add_flame(body, 15, 4.2F, phase);
}

static void great_lamp(model *body) {
    drum(body, V(0, 0, 0), 5, 13, 12, masonry(STONE));
    drum(body, V(0, 0, 5), 6, 5, 4, lifted(RED, -0.4F));
    drum(body, V(0, 0, 10), 7, 5, 11, lifted(GOLD, -0.6F));
    ring(body, V(0, 0, 17), 10.5F, 1.2F, plain(GOLD));
    ball(body, V(0, 0, 17), V(9.5F, 9.5F, 2), lifted(STONE, -2));
}

static void burning_great_lamp(model *body, float phase) {
    great_lamp(body);
    add_flame(body, 21, 10, phase);
}

static void shard(model *body, float heading, float lean, float height, float width,
                  material skin) {
    pose ground = body->place;
    turn(body, Z_AXIS, heading);
    turn(body, X_AXIS, lean);
    box(body, V(-width, -width, -1), V(width, width, height), 0, skin);
    drum(body, V(0, 0, height), 2.4F * width, 1.25F * width, 0.2F, skin);
    body->place = ground;
}

static void cluster(model *body, int ramp, float height) {
    ball(body, V(0, 0, 0), V(7, 7, 3), plain(ROCK));
    shard(body, 20, 0, height, 1.6F + height / 12, lifted(ramp, 0.9F));
    for (int i = 0; i < 4; i++) {
        shard(body, 90.0F * i + 40, 30, height * (i % 2 ? 0.45F : 0.65F), 1.7F, lifted(ramp, 0.5F));
    }
}

static void rose_crystal(model *body) {
    cluster(body, ROSE, 15);
}

static void gold_crystal(model *body) {
    cluster(body, GOLD, 15);
}

static void green_crystal(model *body) {
    cluster(body, GRASS, 15);
}

static void blue_crystal(model *body) {
    cluster(body, BLUE, 15);
}

static void great_crystal(model *body) {
    cluster(body, VIOLET, 25);
}

static void stalagmite(model *body) {
    drum(body, V(-1, -1, 0), 27, 5, 0.6F, bark(ROCK));
    drum(body, V(4, 1, 0), 13, 3.4F, 0.6F, bark(ROCK));
    drum(body, V(-2, 4, 0), 8, 2.8F, 0.6F, bark(ROCK));
}

static void ice(model *body) {
    shard(body, 15, 0, 33, 5, lifted(SPIRIT, 1));
    for (int i = 0; i < 5; i++) {
        shard(body, 72.0F * i + 10, 26, 13 + 5 * spread(i, 1), 2.6F, lifted(SPIRIT, 0.8F));
    }
}

// A mirror along the line of sight would be seen edge on, so that one is turned a little.
static void mirror_at(model *body, float degrees) {
    drum(body, V(0, 0, 6), 3, 4, 2, plain(GOLD));
    move(body, V(0, 0, 17));
    turn(body, Z_AXIS, degrees);
    turn(body, X_AXIS, 90);
    drum(body, V(0, 0, -0.7F), 1.4F, 7.5F, 7.5F, (material){SPIRIT, -1, .glows = true});
    ring(body, V(0, 0, 0), 7.8F, 1.1F, lifted(GOLD, 0.4F));
}

static void plinth(model *body) {
    drum(body, V(0, 0, 0), 6, 6.5F, 5, lifted(STONE, 0.6F));
}

static void cart(model *body) {
    box(body, V(-7, -6, 3), V(7, 6, 8), 0.5F, planks(RED));
    for (int wheel = 0; wheel < 4; wheel++) {
        ball(body, V(wheel & 1 ? 4.5F : -4.5F, wheel & 2 ? 7 : -7, 3), V(3, 1, 3), lifted(WOOD, 1));
    }
}

static void mirror_across(model *body) {
    plinth(body);
    mirror_at(body, -45);
}

static void mirror_along(model *body) {
    plinth(body);
    mirror_at(body, 30);
}

static void cart_across(model *body) {
    cart(body);
    mirror_at(body, -45);
}

static void cart_along(model *body) {
    cart(body);
    mirror_at(body, 30);
}

static void sun_lens(model *body) {
    box(body, V(-6, -7, 0), V(4, 7, 8), 1, mossy_masonry(STONE));
    move(body, V(0, 0, 17));
    turn(body, Y_AXIS, 90);
    ring(body, V(0, 0, 0), 6, 1.6F, plain(GOLD));
    ball(body, V(0, 0, 0), V(5.5F, 5.5F, 2.4F), glowing(GOLD));
    for (int ray = 0; ray < 8; ray++) {
        rod(body, V(7, 0, 0), V(11, 0, 0), 1.4F, 0.4F, plain(GOLD));
        turn(body, Z_AXIS, 45);
    }
}

static void beam_x(model *body) {
    rod(body, V(-8, 0, 1), V(8, 0, 1), 1.3F, 1.3F, (material){GOLD, 1, .glows = true});
}

static void beam_y(model *body) {
    turn(body, Z_AXIS, 90);
    beam_x(body);
}

static void ghost_ring(model *body) {
    ring(body, V(0, 0, 0), 24, 0.9F, (material){SPIRIT, -0.4F, .glows = true});
    for (int i = 0; i < 12; i++) {
        box(body, V(18, -0.8F, 0), V(21, 0.8F, 0.5F), 0, (material){SPIRIT, -1, .glows = true});
        turn(body, Z_AXIS, 30);
    }
}

// These two stand against a wall that faces +y.
static void cave_mouth(model *body) {
    ball(body, V(0, 0, 8), V(9, 0.8F, 19), lifted(STONE, -5));
    for (int i = 0; i <= 8; i++) {
        float angle = TAU * i / 16;
        sphere(body, V(10.5F * cosf(angle), 0, 3 + 25 * sinf(angle)), 3.4F + 0.6F * spread(i, 2),
               lifted(ROCK, 1));
    }
    box(body, V(-20, -9, -20), V(20, 9, 0), 0, plain(ROCK));
    carve(body);
}

static void doorway(model *body) {
    box(body, V(-7, 0, 0), V(7, 0.8F, 26), 0, lifted(STONE, -5));
    for (int side = -1; side <= 1; side += 2) {
        box(body, V(side * 7, 0, 0), V(side * 11, 3, 26), 0.5F, lifted(STONE, 1));
    }
    box(body, V(-12, 0, 26), V(12, 3.5F, 31), 0.5F, lifted(STONE, 1));
    sphere(body, V(0, 3, 28.5F), 2.2F, glowing(GOLD));
}

static void tomb(model *body) {
    box(body, V(-14, -14, 0), V(14, 13, 31), 0, mossy_masonry(STONE));
    pose ground = body->place;
    turn(body, Z_AXIS, 90);
    wedge(body, V(0, 0, 31), V(16, 16, 12), shingles(VIOLET));
    body->place = ground;
    move(body, V(0, 13, 0));
    doorway(body);
}

static void cracked_raft(model *body) {
    for (int i = 0; i < 4; i++) {
        drum(body, V(3.5F, 3.5F, -4 + 2 * spread(i, 5)), 8, 0.8F, 4, plain(EARTH));
        box(body, V(0.7F, 0.7F, 3), V(8, 8, 8 + 0.6F * spread(i, 6)), 1, lifted(AMBER, 0.2F));
        turn(body, Z_AXIS, 90);
    }
}

static void spring_cap(model *body) {
    drum(body, V(0, 0, -9), 12, 2, 3.5F, lifted(CREAM, 1));
    ball(body, V(0, 0, 4), V(10, 10, 5), lifted(RED, 0.2F));
    for (int i = 0; i < 7; i++) {
        float out = i ? 6.5F : 0;
        sphere(body, V(out * cosf(TAU * i / 6), out * sinf(TAU * i / 6), i ? 6.6F : 7.8F), 1.9F,
               lifted(CREAM, 2));
    }
}

static void add_fire(sheet *frames, const char *name, void (*build)(model *body, float phase)) {
    model body;
    add_tag(frames, name);
    for (int frame = 0; frame < 4; frame++) {
        reset_model(&body);
        build(&body, frame / 4.0F);
        render(add_frame(frames, 110), &body, grid_camera(), frames->pivot_x, frames->pivot_y);
    }
}

void draw_relics(sheet *frames) {
    static const struct {
        const char *name;
        void (*build)(model *body);
        bool bare;
    } relics[] = {{"brazier", brazier},
                  {"great_lamp", great_lamp},
                  {"rose_crystal", rose_crystal},
                  {"gold_crystal", gold_crystal},
                  {"green_crystal", green_crystal},
                  {"blue_crystal", blue_crystal},
                  {"great_crystal", great_crystal},
                  {"stalagmite", stalagmite},
                  {"ice", ice},
                  {"mirror_across", mirror_across},
                  {"mirror_along", mirror_along},
                  {"cart_across", cart_across},
                  {"cart_along", cart_along},
                  {"sun_lens", sun_lens},
                  {"beam_x", beam_x, true},
                  {"beam_y", beam_y, true},
                  {"ghost_ring", ghost_ring, true},
                  {"cave_mouth", cave_mouth},
                  {"doorway", doorway},
                  {"tomb", tomb},
                  {"cracked_raft", cracked_raft},
                  {"spring_cap", spring_cap}};
    *frames = (sheet){80, 92, 40, 68};
    model body;
    for (int i = 0; i < COUNT(relics); i++) {
        camera view = grid_camera();
        view.bare = relics[i].bare;
        reset_model(&body);
        relics[i].build(&body);
        render(add_still(frames, relics[i].name), &body, view, frames->pivot_x, frames->pivot_y);
    }
    add_fire(frames, "brazier_lit", burning_brazier);
    add_fire(frames, "great_lamp_lit", burning_great_lamp);
}

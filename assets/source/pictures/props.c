// Furniture of the isle: things to light, push, open and walk through.
#include "kit/materials.h"
#include "kit/noise.h"
#include "kit/output.h"
#include "kit/render.h"
#include "pictures/pictures.h"

static void crate(model *body) {
    box(body, V(-6.5F, -6.5F, 0), V(6.5F, 6.5F, 15), 0, planks(WOOD));
    material frame = lifted(WOOD, 0.9F);
    for (int side = 0; side < 4; side++) {
        box(body, V(5, 5, 0), V(7.5F, 7.5F, 16), 0, frame);
        box(body, V(-7, 5, 13.5F), V(7, 7.5F, 16), 0, frame);
        box(body, V(-7, 5, 0), V(7, 7.5F, 2.5F), 0, frame);
        rod(body, V(-5, 6.4F, 2), V(5, 6.4F, 14), 1.1F, 1.1F, frame);
        turn(body, Z_AXIS, 90);
    }
}

static void barrel(model *body) {
    drum(body, V(0, 0, 0), 7, 4, 5, planks(WOOD));
    drum(body, V(0, 0, 7), 7, 5, 4, planks(WOOD));
    ring(body, V(0, 0, 3.5F), 4.1F, 0.8F, plain(STONE));
    ring(body, V(0, 0, 10.5F), 4.1F, 0.8F, plain(STONE));
}

static void fence_x(model *body) {
    for (int i = -1; i <= 1; i += 2) {
        box(body, V(4 * i - 1, -1, 0), V(4 * i + 1, 1, 12), 0.3F, lifted(WOOD, 0.8F));
        box(body, V(-8, -0.5F, 5 + 2.2F * i), V(8, 0.5F, 7 + 2.2F * i), 0, lifted(WOOD, 0.6F));
    }
}

static void fence_y(model *body) {
    turn(body, Z_AXIS, 90);
    fence_x(body);
}

static void sign(model *body) {
    box(body, V(-1, -1, 0), V(1, 1, 19), 0, plain(WOOD));
    box(body, V(-7, 1, 8), V(7, 2, 17), 0, lifted(WOOD, 1.6F));
    box(body, V(-5, 2, 14), V(5, 2.1F, 15), 0, lifted(WOOD, -1));
    box(body, V(-5, 2, 11), V(2, 2.1F, 12), 0, lifted(WOOD, -1));
}

static void column(model *body, float height) {
    box(body, V(-6, -6, 0), V(6, 6, 4), 0.5F, mossy_masonry(STONE));
    drum(body, V(0, 0, 4), height, 4.4F, 4, mossy_masonry(STONE));
}

static void pillar(model *body) {
    column(body, 32);
    box(body, V(-6, -6, 35), V(6, 6, 40), 0.5F, mossy_masonry(STONE));
}

static void stump(model *body) {
    column(body, 17);
    turn(body, X_AXIS, -30);
    box(body, V(-9, -22, 14), V(9, 4, 28), 0, lifted(STONE, 0.4F));
    carve(body);
}

static void grave(model *body) {
    turn(body, Y_AXIS, 6);
    box(body, V(-4.5F, -1.5F, -1), V(4.5F, 1.5F, 10), 0.5F, plain(STONE));
    ball(body, V(0, 0, 10), V(4.5F, 1.7F, 5), plain(STONE));
    pin(body, V(0, 1.7F, 9), ".1. 1.1 .1. .1.", STONE);
    ball(body, V(-2, 2, 0), V(4, 2, 2.5F), leaves(PINE));
}

static void rune_stone(model *body) {
    box(body, V(-7.5F, -7.5F, 0), V(7.5F, 7.5F, 16), 1.5F, lifted(ROCK, 0.9F));
    material rune = {SPIRIT, -0.3F, .glows = true};
    ring(body, V(0, 0, 15.6F), 3.6F, 0.8F, rune);
    for (int side = 0; side < 2; side++) {
        box(body, V(-0.6F, 7, 3), V(0.6F, 7.6F, 13), 0, rune);
        box(body, V(-3, 7, 8), V(3, 7.6F, 9.2F), 0, rune);
        turn(body, Z_AXIS, -90);
    }
}

static void plate(model *body) {
    box(body, V(-7, -7, 0), V(7, 7, 1), 0, lifted(STONE, -1.6F));
    ring(body, V(0, 0, 0.8F), 4.2F, 0.9F, (material){SPIRIT, -1.4F, .glows = true});
}

static void plate_on(model *body) {
    box(body, V(-8, -8, 0), V(8, 8, 1), 0, glowing(GOLD));
}

static void chest_base(model *body) {
    box(body, V(-6, -4, 0), V(6, 4, 7), 0, lifted(RED, -0.6F));
    for (int x = -4; x <= 4; x += 8) {
        box(body, V(x - 1, -4.3F, 0), V(x + 1, 4.3F, 7.1F), 0, plain(GOLD));
    }
}

static void chest_lid(model *body, float open) {
    move(body, V(0, -4, 7));
    turn(body, X_AXIS, open);
    box(body, V(-6, 0, 0), V(6, 8, 4.5F), 1.6F, lifted(RED, -0.5F));
    for (int x = -4; x <= 4; x += 8) {
        box(body, V(x - 1, -0.3F, 0), V(x + 1, 8.3F, 4.9F), 0.9F, plain(GOLD));
    }
    sphere(body, V(0, 8, 0), 1.3F, lifted(GOLD, 1));
}

static void chest(model *body) {
    chest_base(body);
    chest_lid(body, 0);
}

static void chest_open(model *body) {
    chest_base(body);
    box(body, V(-5, -3, 3), V(5, 3, 9), 0, lifted(WOOD, -2));
    carve(body);
    chest_lid(body, 100);
}

static void raft(model *body) {
    drum(body, V(0, 0, -9), 13, 1.5F, 8.5F, plain(ROCK));
    box(body, V(-8, -8, 3), V(8, 8, 8), 1, lifted(STONE, 0.2F));
    ring(body, V(0, 0, 7.6F), 4, 0.8F, (material){SPIRIT, -0.6F, .glows = true});
}

void draw_props(sheet *frames) {
    static const struct {
        const char *name;
        void (*build)(model *body);
    } props[] = {{"crate", crate},
                 {"barrel", barrel},
                 {"fence_x", fence_x},
                 {"fence_y", fence_y},
                 {"sign", sign},
                 {"pillar", pillar},
                 {"stump", stump},
                 {"grave", grave},
                 {"rune_stone", rune_stone},
                 {"plate", plate},
                 {"plate_on", plate_on},
                 {"chest", chest},
                 {"raft", raft},
                 {"chest_open", chest_open}};
    *frames = (sheet){40, 64, 20, 50};
    model body;
    for (int i = 0; i < COUNT(props); i++) {
        reset_model(&body);
        props[i].build(&body);
        render(add_still(frames, props[i].name), &body, grid_camera(), 20, 50);
    }
}

static void build_lantern(model *body, material glass) {
    material iron = lifted(STONE, -0.9F);
    box(body, V(-4, -4, 0), V(4, 4, 3), 0.6F, plain(STONE));
    drum(body, V(0, 0, 3), 3, 2.6F, 1.2F, iron);
    drum(body, V(0, 0, 3), 16, 1.2F, 1.1F, iron);
    drum(body, V(0, 0, 17), 3, 1.2F, 4.2F, iron);
    drum(body, V(0, 0, 20), 13, 3.2F, 4.3F, glass);
    for (int corner = 0; corner < 4; corner++) {
        rod(body, V(2.3F, 2.3F, 20), V(3.1F, 3.1F, 33), 0.5F, 0.5F, iron);
        turn(body, Z_AXIS, 90);
    }
    drum(body, V(0, 0, 33), 6, 5.6F, 0.8F, lifted(RED, -0.4F));
    sphere(body, V(0, 0, 39.5F), 1.2F, plain(GOLD));
}

void draw_lantern(sheet *frames) {
    *frames = (sheet){24, 52, 12, 45};
    model body;
    reset_model(&body);
    build_lantern(&body, lifted(BLUE, -0.6F));
    render(add_still(frames, "dark"), &body, grid_camera(), 12, 45);
    add_tag(frames, "lit");
    for (int frame = 0; frame < 3; frame++) {
        reset_model(&body);
        build_lantern(&body, (material){GOLD, 0.5F - 0.2F * frame, .glows = true});
        render(add_frame(frames, 130 + 40 * frame), &body, grid_camera(), 12, 45);
    }
}

static void draw_swirl(canvas picture, float phase) {
    for (int i = 0; i < picture.width * picture.height; i++) {
        int x = i % picture.width;
        int y = i / picture.width;
        float across = (x + 0.5F - 28) / 14;
        float up = (y + 0.5F - 38) / 20;
        float out = hypotf(across, up);
        float arm = sinf(2 * atan2f(up, across) + 9 * out + TAU * phase);
        float level = 5.4F - 3.6F * out + 0.9F * arm;
        if (out < 1) {
            plot(picture, x, y,
                 level > 4.6F ? tone(SPIRIT, level - 0.4F) : tone(VIOLET, level + 1));
        }
    }
}

static void build_arch(model *body) {
    for (int i = 0; i <= 8; i++) {
        pose ground = body->place;
        move(body, V(0, 0, 27));
        turn(body, Y_AXIS, 22.5F * i - 90);
        box(body, V(-3.4F, -3, 12.5F), V(3.4F, 3, i == 4 ? 22 : 19), 0.8F, lifted(STONE, 0.6F));
        if (i % 2 == 0) {
            pin(body, V(0, 3, 16), "4 3", SPIRIT);
        }
        body->place = ground;
    }
    for (int side = -1; side <= 1; side += 2) {
        box(body, V(side * 12.5F, -3, 0), V(side * 19, 3, 24), 0.8F, mossy_masonry(STONE));
        box(body, V(side * 11, -5, 0), V(side * 21, 5, 5), 0.8F, mossy_masonry(STONE));
    }
}

void draw_portal(sheet *frames) {
    *frames = (sheet){56, 68, 28, 60};
    model body;
    reset_model(&body);
    build_arch(&body);
    render(add_still(frames, "closed"), &body, free_camera(24, 1), 28, 60);
    add_tag(frames, "open");
    for (int frame = 0; frame < 8; frame++) {
        canvas picture = add_frame(frames, 90);
        draw_swirl(picture, frame / 8.0F);
        paste(picture, frames->frames[0].picture, 0, 0);
    }
}

// The shooter's airship, its foes and their shots.
#include "kit/materials.h"
#include "kit/noise.h"
#include "kit/output.h"
#include "kit/render.h"
#include "pictures/figure.h"
#include "pictures/pictures.h"

static void airship(model *body, float phase) {
    ball(body, V(0, 0, 5), V(17, 8, 8), striped(RED));
    for (int side = -1; side <= 1; side += 2) {
        rod(body, V(-12, 0, 5), V(-19, 0, 5 + 6 * side), 2.4F, 1.2F, plain(GOLD));
        rod(body, V(7 * side, 3, -1), V(6 * side, 3, -8), 0.5F, 0.5F, plain(SAND));
    }
    box(body, V(-9, -4, -13), V(10, 4, -7), 2.6F, planks(WOOD));
    sphere(body, V(12, 0, -8), 2.6F, glowing(GOLD));
    ball(body, V(-11.5F, 0, -10), V(1, 1, 1.2F + 4 * fabsf(cosf(TAU * phase / 2))),
         lifted(CREAM, 1.5F));
}

static void bat(model *body, float phase) {
    float flap = 7 * cosf(TAU * phase);
    sphere(body, V(0, 0, 0), 4.6F, lifted(VIOLET, -0.3F));
    for (int side = -1; side <= 1; side += 2) {
        vec3s wrist = V(side * 8, 0, 2 + flap * 0.7F);
        rod(body, V(side * 2.2F, 0, 3), V(side * 3.2F, 0, 7.5F), 1.6F, 0.4F, plain(VIOLET));
        rod(body, V(side * 3, 0, 0), wrist, 1.8F, 1.5F, plain(ROSE));
        for (int finger = 0; finger < 3; finger++) {
            rod(body, wrist, V(side * (7 + 3.5F * finger), 0, flap - 4 + 1.5F * finger), 1.7F, 0.6F,
                lifted(ROSE, -0.5F));
        }
        pin(body, V(side * 1.8F - 0.8F, 4.2F, 1), "y y", GOLD);
    }
}

static void ghost(model *body, float phase) {
    turn(body, Z_AXIS, 36);
    move(body, V(0, 0, -14));
    build_ghost(body, SPIRIT, phase, false);
}

static void storm(model *body, float phase) {
    ball(body, V(0, 0, 0), V(28, 18, 21), lifted(STONE, -0.2F));
    for (int i = 0; i < 13; i++) {
        float angle = TAU * i / 13;
        sphere(body, V(27 * cosf(angle), 3, 18 * sinf(angle)),
               9.5F + 2 * spread(i, 1) + 0.8F * sinf(TAU * phase + 2 * i),
               lifted(STONE, 0.5F * sinf(angle)));
    }
    for (int side = -1; side <= 1; side += 2) {
        ball(body, V(side * 9 - 5, 16, 3), V(4, 3, 4), glowing(GOLD));
        rod(body, V(side * 3 - 5, 20, 6), V(side * 14 - 5, 17, 11), 1.8F, 1.8F, lifted(STONE, -2));
        pin(body, V(side * 9 - 6.5F, 18.8F, 3), "kk kk kk", GOLD);
    }
    pin(body, V(-5, 17.2F, -6),
        "...kkkkkkkk... .kkwwkwwkwwkk. kkkwkkkwkkwkkk kkkkkkkkkkkkkk kkkwkkkkkkwkkk .kk........kk.",
        STONE);
}

static void bolt(model *body, float phase) {
    rod(body, V(3, 0, 0), V(-6 - 3 * phase, 0, 0), 2, 0.6F, glowing(GOLD));
}

static void orb(model *body, float phase) {
    sphere(body, V(0, 0, 0), 3.4F + 0.4F * sinf(TAU * phase), glowing(SPIRIT));
}

void draw_fliers(sheet *frames) {
    static const struct {
        const char *name;
        void (*build)(model *body, float phase);
    } fliers[] = {{"airship", airship}, {"bat", bat},   {"ghost", ghost},
                  {"storm", storm},     {"bolt", bolt}, {"orb", orb}};
    *frames = (sheet){88, 72, 44, 36};
    model body;
    for (int i = 0; i < COUNT(fliers); i++) {
        add_tag(frames, fliers[i].name);
        for (int frame = 0; frame < 4; frame++) {
            reset_model(&body);
            fliers[i].build(&body, frame / 4.0F);
            render(add_frame(frames, 100), &body, free_camera(8, 1), 44, 36);
        }
    }
}

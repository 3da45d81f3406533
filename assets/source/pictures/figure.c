#include "pictures/figure.h"
#include "kit/materials.h"
#include "kit/noise.h"

const char *const facing_names[8] = {"_s", "_se", "_e", "_ne", "_n", "_nw", "_w", "_sw"};

static void face_pattern(spot *here) {
    here->level = fminf(fmaxf(here->level + 0.9F, 3), 4.5F);
}

static material skin() {
    return (material){SKIN, 0, face_pattern};
}

static void hood(model *body) {
    material cloth = lifted(RED, -0.2F);
    ball(body, V(0, -2.2F, 0.9F), V(6.9F, 5.9F, 6.2F), cloth);
    rod(body, V(0, -2, 4), V(0, -4, 9.2F), 3.6F, 1.2F, cloth);
    sphere(body, V(0, -5.2F, 10), 1.5F, plain(GOLD));
    ball(body, V(-1.5F, 2.6F, 3.5F), V(3.2F, 2.6F, 1.7F), plain(WOOD));
    ball(body, V(2.4F, 2.2F, 3.4F), V(2.4F, 2.4F, 1.6F), plain(WOOD));
    ring(body, V(0, 0, -5.2F), 3, 1.5F, lifted(GOLD, 0.4F));
    rod(body, V(1.5F, -4, -5), V(2.5F, -7, -8), 1.3F, 1.1F, lifted(GOLD, 0.4F));
}

static void beard_and_hat(model *body) {
    material hair = lifted(CREAM, 1.2F);
    ball(body, V(0, 3.4F, -5.4F), V(4.2F, 2.8F, 3.8F), hair);
    rod(body, V(0, 4.5F, -6), V(0, 5.5F, -10), 2.4F, 0.8F, hair);
    ball(body, V(0, -1.5F, 0), V(6.5F, 4.8F, 4.4F), hair);
    sphere(body, V(0, 5.4F, -1.6F), 1.3F, plain(SKIN));
    turn(body, X_AXIS, 18);
    drum(body, V(0, 0, 2.8F), 2, 8.5F, 5, plain(BLUE));
    drum(body, V(0, 0, 4.4F), 1.6F, 5.2F, 4.6F, plain(GOLD));
    rod(body, V(0, 0, 5), V(2, -1, 13), 4, 0.7F, plain(BLUE));
}

static void bun_and_band(model *body) {
    material hair = lifted(AMBER, -0.4F);
    ball(body, V(0, -1.4F, 1.2F), V(6.7F, 5.7F, 5.3F), hair);
    ball(body, V(-2.6F, 2.6F, 3.3F), V(3.2F, 2.6F, 2), hair);
    ball(body, V(3, 2.4F, 3.2F), V(2.8F, 2.6F, 2), hair);
    sphere(body, V(0, -2.5F, 7.8F), 3, hair);
    ring(body, V(0, -2, 5.8F), 2.8F, 1.1F, lifted(CREAM, 1));
    ball(body, V(0, 3.2F, -10), V(3.8F, 2.6F, 4), lifted(CREAM, 1.2F));
}

static void pigtails(model *body) {
    material hair = lifted(VIOLET, -1.2F);
    ball(body, V(0, -1.3F, 1.2F), V(6.5F, 5.7F, 5.2F), hair);
    ball(body, V(0, 2.6F, 3.2F), V(4.8F, 2.8F, 2), hair);
    for (int side = -1; side <= 1; side += 2) {
        sphere(body, V(side * 6, -1, 3), 1.5F, plain(ROSE));
        rod(body, V(side * 7.4F, -1.5F, 2), V(side * 8.4F, -2, -2), 2, 1.2F, hair);
    }
}

static void straw_hat(model *body) {
    ball(body, V(0, -1.6F, 0.4F), V(6.3F, 5, 4.6F), lifted(STONE, -1));
    for (int side = -1; side <= 1; side += 2) {
        rod(body, V(0, 5.4F, -1.9F), V(side * 3.4F, 4.6F, -2.9F), 0.8F, 0.6F, lifted(STONE, -1));
    }
    turn(body, X_AXIS, 20);
    drum(body, V(0, 0, 3), 6.5F, 10, 0.6F, lifted(SAND, 0.5F));
}

static void hand_lantern(model *body, float swing) {
    turn(body, X_AXIS, -25 * swing);
    drum(body, V(-1.4F, 2.6F, 0.6F), 1.6F, 2.3F, 0.6F, plain(WOOD));
    ball(body, V(-1.4F, 2.6F, -0.9F), V(2.1F, 2.1F, 2.2F), glowing(GOLD));
}

static void staff(model *body, float swing) {
    turn(body, X_AXIS, 5 * swing);
    rod(body, V(-2, 1, -6), V(-3, 1, 13), 0.7F, 0.7F, plain(WOOD));
    sphere(body, V(-3, 1, 14), 2, glowing(SPIRIT));
}

const outfit hero_outfit = {"hero", RED, 0, 0, hood, hand_lantern};
const outfit keeper_outfit = {"keeper", BLUE, 0.8F, 1, beard_and_hat, staff};
const outfit trader_outfit = {"trader", PINE, 1.4F, 1.5F, bun_and_band};
const outfit ferryman_outfit = {"ferryman", VIOLET, 0.3F, 2, straw_hat};
const outfit child_outfit = {"child", GOLD, -0.5F, -2.5F, pigtails};

static void add_face(model *body, stance posture) {
    ball(body, V(0, 0.4F, 0), V(5.6F, 5, 4.9F), skin());
    const char *open = posture.close ? ".kk. kwkk kkkk kkkk k22k .33." : "k k";
    for (int side = -1; side <= 1; side += 2) {
        pin(body, V(side * 2.4F, 4.9F, -0.2F), posture.blinks ? ". 1" : open, BLUE);
        pin(body, V(side * 3.7F, 3.8F, -2.1F), posture.close ? "pppp" : "p", SKIN);
    }
    if (posture.close) {
        pin(body, V(0, 4.6F, -2.5F), "1..1 .11.", SKIN);
    }
}

static void add_legs(model *body, stance posture) {
    for (int side = -1; side <= 1; side += 2) {
        float forward = 3.6F * side * posture.stride;
        float raised = 2.2F * fmaxf(0, side * posture.lift);
        rod(body, V(side * 1.8F, 0, 6), V(side * 2, forward, 1.6F + raised), 1.3F, 1.2F,
            lifted(BLUE, -0.8F));
        ball(body, V(side * 2, forward + 0.7F, 1.3F + raised), V(1.7F, 2.3F, 1.4F), plain(WOOD));
    }
}

static void add_arms(model *body, const outfit *dress, stance posture) {
    for (int side = -1; side <= 1; side += 2) {
        float swing = -side * posture.stride;
        vec3s shoulder = V(side * (3 + dress->girth), 0, 10.5F + dress->stature);
        vec3s hand = glms_vec3_add(shoulder, V(side * (2.6F + 2 * posture.reach), 0.6F + 3 * swing,
                                               -3.2F + 5 * posture.reach));
        rod(body, shoulder, hand, 1.5F, 1.2F, plain(dress->coat));
        sphere(body, hand, 1.35F, skin());
        if (side < 0 && dress->hand && !posture.close) {
            pose standing = body->place;
            move(body, hand);
            dress->hand(body, swing);
            body->place = standing;
        }
    }
}

void build_figure(model *body, const outfit *dress, stance posture) {
    add_legs(body, posture);
    move(body, V(0, 0, posture.bob));
    drum(body, V(0, 0, 4.6F + fminf(dress->stature, 0) / 2), 8 + dress->stature, 5 + dress->girth,
         2.8F + dress->girth, lifted(dress->coat, 0.1F));
    add_arms(body, dress, posture);
    move(body, V(0, 0, 17 + dress->stature));
    // A raised chin keeps the face in view from above.
    turn(body, X_AXIS, posture.close ? 0 : 12);
    add_face(body, posture);
    dress->head(body);
}

stance walking(int frame, int frames) {
    float phase = TAU * frame / frames;
    return (stance){sinf(phase), cosf(phase), fabsf(cosf(phase)) > 0.6F ? 1.1F : 0};
}

void build_ghost(model *body, int ramp, float phase, bool close) {
    material mist = lifted(ramp, 1.3F);
    move(body, V(0, 0, 1.2F * sinf(TAU * phase)));
    ball(body, V(0, 0, 17), V(7, 6.5F, 7), mist);
    drum(body, V(0, 0, 9), 8, 7.6F, 6.7F, mist);
    for (int i = 0; i < 6; i++) {
        float angle = TAU * i / 6;
        float flutter = sinf(TAU * phase + 2 * angle);
        rod(body, V(5 * cosf(angle), 5 * sinf(angle), 9.5F),
            V(6 * cosf(angle), 6 * sinf(angle) - 2, 5 + 1.5F * flutter), 2.7F, 0.8F, mist);
    }
    for (int side = -1; side <= 1; side += 2) {
        rod(body, V(side * 6, 2, 14), V(side * 8.5F, 5, 13 + cosf(TAU * phase)), 1.8F, 1.2F, mist);
        pin(body, V(side * 2.8F, 6, 18.5F), close ? ".00. 0w00 0000 0000 0000 .00." : "00 00 00",
            ramp);
    }
    pin(body, V(0, 6.9F, 14.8F), close ? ".11. 1001 1001 .11." : "11", ramp);
}

void build_nanny(model *body, float phase, bool close) {
    build_ghost(body, ROSE, phase, close);
    ball(body, V(0, -1, 23), V(6.5F, 6, 4), lifted(CREAM, 1.5F));
    for (int i = 0; i < 12; i++) {
        sphere(body, V(6.4F * cosf(TAU * i / 12), 5.6F * sinf(TAU * i / 12) - 1, 22), 1.6F,
               lifted(CREAM, 2));
    }
    ring(body, V(0, 0, 12), 7.2F, 1.4F, lifted(VIOLET, 0.5F));
}

// A ghost grown old, in a crown and a beard of icicles. He is only ever drawn large.
void build_gale(model *body, float phase) {
    build_ghost(body, SPIRIT, phase, true);
    material frost = lifted(CREAM, 2);
    for (int i = 0; i < 7; i++) {
        float x = 4.2F * cosf(TAU * i / 7);
        float y = 4.2F * sinf(TAU * i / 7);
        rod(body, V(x, y, 22), V(1.3F * x, 1.3F * y, 27.5F), 1.3F, 0.2F, lifted(BLUE, 1));
        float across = i - 3;
        rod(body, V(1.3F * across, 6.8F - 0.2F * fabsf(across), 12.6F),
            V(across, 9, 5 + 1.4F * fabsf(across)), 1.2F, 0.3F, frost);
    }
    for (int side = -1; side <= 1; side += 2) {
        rod(body, V(side * 1.4F, 6.2F, 20), V(side * 5.2F, 5, 21.6F), 0.8F, 0.5F, frost);
    }
}

void build_cat(model *body, float phase, bool close) {
    material fur = lifted(AMBER, 0.3F);
    ball(body, V(0, -1, 3.4F), V(3.7F, 4, 3.8F), fur);
    ball(body, V(0, 2, 3.6F), V(2, 1.6F, 2.6F), lifted(CREAM, 1.5F));
    ball(body, V(0, 1, 9), V(4.4F, 3.6F, 3.4F), fur);
    rod(body, V(2, -3, 1), V(6, -3, 2), 1, 1, fur);
    rod(body, V(6, -3, 2), V(7 + 1.5F * sinf(TAU * phase), -3, 6), 1, 1.1F, fur);
    for (int side = -1; side <= 1; side += 2) {
        rod(body, V(side * 2.6F, 1, 11), V(side * 3.5F, 1, 14), 1.5F, 0.4F, fur);
        sphere(body, V(side * 1.6F, 3, 0.9F), 1.2F, lifted(CREAM, 1.5F));
        pin(body, V(side * 2, 4.2F, 9.6F), close ? ".kk. kwkk kgkk kggk .kk." : "k", AMBER);
    }
    pin(body, V(0, 4.5F, 8.2F), close ? "..pp.. 1.11.1 .1..1." : "p", AMBER);
}

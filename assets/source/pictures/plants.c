#include "pictures/plants.h"
#include "kit/materials.h"
#include "kit/noise.h"
#include "kit/render.h"
#include "pictures/pictures.h"

// A mass of leaves: a dark core under clumps that are spread evenly by the golden angle.
static void add_foliage(model *body, vec3s centre, vec3s radii, int ramp, int seed) {
    int clumps = (int)(radii.x * 1.9F);
    material leaf = leaves(ramp);
    leaf.lift = -0.9F;
    ball(body, centre, radii, leaf);
    for (int i = 0; i < clumps; i++) {
        float up = 1 - 1.55F * (i + 0.5F) / clumps;
        float out = sqrtf(1 - up * up);
        float angle = 2.39996F * i + seed;
        vec3s at = glms_vec3_mul(V(out * cosf(angle), out * sinf(angle), up), radii);
        float size = 2.2F + radii.x * (0.2F + 0.06F * spread(i, seed));
        leaf.lift = -0.35F + 0.85F * up;
        ball(body, glms_vec3_add(centre, at), V(size, size, size * 0.8F), leaf);
    }
}

void build_tree(model *body, int ramp, int seed) {
    float lean = 2 * spread(0, seed);
    rod(body, V(0, 0, 1), V(lean, 0, 26), 3.4F, 2.2F, bark(WOOD));
    for (int i = 0; i < 4; i++) {
        float angle = TAU * i / 4 + 0.6F;
        rod(body, V(0, 0, 5), V(5.5F * cosf(angle), 5.5F * sinf(angle), 0.5F), 2, 1, bark(WOOD));
    }
    rod(body, V(0, 0, 14), V(-9, 1, 26), 1.6F, 1.2F, bark(WOOD));
    add_foliage(body, V(-10, 2, 29), V(8, 8, 5), ramp, seed + 1);
    add_foliage(body, V(11, 0, 31), V(8, 8, 5), ramp, seed + 2);
    add_foliage(body, V(lean, -1, 40), V(12, 11, 9), ramp, seed);
}

void build_pine(model *body, int tiers) {
    rod(body, V(0, 0, 1), V(0, 0, 14), 2.8F, 2, bark(WOOD));
    for (int tier = 0; tier < tiers; tier++) {
        float z = 11 + 9.0F * tier;
        float radius = 3.5F + 2.7F * (tiers - tier);
        material needles = lifted(PINE, -0.1F + 0.9F * tier / tiers);
        drum(body, V(0, 0, z), 15, radius - 2, 0.5F, needles);
        for (int i = 0; i < 11; i++) {
            float angle = TAU * (i + 0.5F * tier) / 11;
            rod(body, V(0, 0, z + 8), V(radius * cosf(angle), radius * sinf(angle), z - 1), 3, 1,
                needles);
        }
    }
}

void build_bush(model *body, int ramp, int seed) {
    add_foliage(body, V(-2, 0, 4.5F), V(5.5F, 5, 4), ramp, seed);
    add_foliage(body, V(5, 2, 3), V(3, 3, 2), ramp, seed + 1);
}

static void build_berry_bush(model *body) {
    build_bush(body, PINE, 4);
    for (int i = 0; i < 9; i++) {
        pin(body, V(-1 + 7 * spread(i, 1), 9, 9 + 4 * spread(i, 2)), "54 43", ROSE);
    }
}

static void build_boulder(model *body) {
    turn(body, Z_AXIS, 35);
    turn(body, X_AXIS, 14);
    box(body, V(-7, -6, -1), V(6, 6, 11), 3.2F, plain(STONE));
    turn(body, Z_AXIS, 30);
    box(body, V(5, -5, -1), V(12, 2, 5), 2, plain(STONE));
    ball(body, V(-2, 0, 9.8F), V(5, 4.5F, 2.2F), leaves(GRASS));
}

static void build_mushrooms(model *body) {
    for (int i = 0; i < 3; i++) {
        vec3s foot = V(5.0F * i - 5, 3.0F * (i % 2 ? -1 : 1), 0);
        float size = i == 1 ? 4.2F : 2.6F;
        vec3s cap = glms_vec3_add(foot, V(0, 0, size * 1.7F));
        rod(body, foot, cap, 1, 0.9F, lifted(CREAM, 1));
        ball(body, cap, V(size, size, size * 0.55F), (material){SPIRIT, -0.8F, .glows = true});
    }
}

static void build_reeds(model *body) {
    for (int i = 0; i < 6; i++) {
        vec3s tip = V(2.6F * i - 6.5F, 2 * spread(i, 3), 10 + 4 * spread(i, 4));
        rod(body, V(tip.x * 0.5F, tip.y, 0), tip, 0.8F, 0.5F, lifted(GRASS, 0.8F));
        if (i % 2) {
            ball(body, tip, V(1.1F, 1.1F, 2.4F), plain(AMBER));
        }
    }
}

// Draws the model and clears it for the next.
static void add_plant(sheet *frames, const char *name, model *body) {
    render(add_still(frames, name), body, free_camera(28, 1), frames->pivot_x, frames->pivot_y);
    reset_model(body);
}

void draw_plants(sheet *frames) {
    static const struct {
        const char *name;
        int ramp;
    } trees[] = {{"oak", GRASS}, {"maple", AMBER}, {"cherry", ROSE}};
    *frames = (sheet){64, 80, 32, 70};
    model body;
    reset_model(&body);
    for (int i = 0; i < 3; i++) {
        build_tree(&body, trees[i].ramp, 3 * i);
        add_plant(frames, trees[i].name, &body);
    }
    build_pine(&body, 5);
    add_plant(frames, "pine", &body);
    build_pine(&body, 3);
    add_plant(frames, "fir", &body);
    build_bush(&body, GRASS, 1);
    add_plant(frames, "bush", &body);
    build_berry_bush(&body);
    add_plant(frames, "berries", &body);
    build_boulder(&body);
    add_plant(frames, "boulder", &body);
    build_mushrooms(&body);
    add_plant(frames, "mushrooms", &body);
    build_reeds(&body);
    add_plant(frames, "reeds", &body);
}

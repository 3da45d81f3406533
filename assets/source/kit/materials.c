#include "kit/materials.h"
#include "kit/noise.h"

// The distance along a wall, whichever way it faces.
static float along_wall(const spot *here) {
    return fabsf(here->normal.x) > fabsf(here->normal.y) ? here->at.y : here->at.x;
}

// Lays courses of blocks with staggered joints.
static void lay_courses(spot *here, float across, float up, float width, float height) {
    int course = (int)floorf(up / height);
    across += course * width * 0.5F;
    float pick = chance((int)floorf(across / width), course, 5);
    if (wrap(up, height) < 1 || wrap(across, width) < 1) {
        here->level -= 1;
    } else if (pick < 0.25F) {
        here->level += 0.6F;
    }
}

static void plank_pattern(spot *here) {
    float across = fabsf(here->normal.z) > 0.7F ? here->at.x : along_wall(here);
    here->level -= wrap(across, 4) < 1 ? 1 : 0;
}

static void masonry_pattern(spot *here) {
    if (here->normal.z < 0.8F) {
        lay_courses(here, along_wall(here), here->at.z, 8, 5);
    }
}

static void moss_pattern(spot *here) {
    float growth = smooth_noise(here->x / 5.0F, here->y / 4.0F, 9) + 0.2F * here->normal.z;
    if (growth > 0.72F) {
        here->ramp = PINE;
    } else {
        masonry_pattern(here);
    }
}

static void shingle_pattern(spot *here) {
    lay_courses(here, here->at.x, here->at.y, 6, 5);
}

static void stripe_pattern(spot *here) {
    if (wrap(here->at.x, 10) < 5) {
        here->ramp = CREAM;
        here->level += 0.5F;
    }
}

// Small overlapping scallops, light above and dark below, read as leaves.
static void leaf_pattern(spot *here) {
    cell leaf = nearest_cell(here->x / 4.0F, here->y / 3.0F, 64, 64, 3);
    here->level += -0.9F * leaf.dy + 0.5F * (leaf.pick - 0.5F);
}

static void bark_pattern(spot *here) {
    here->level -= smooth_noise(here->x / 1.2F, here->y / 6.0F, 4) > 0.65F ? 1 : 0;
}

material plain(int ramp) {
    return (material){ramp};
}

material lifted(int ramp, float tones) {
    return (material){ramp, tones};
}

material glowing(int ramp) {
    return (material){ramp, .glows = true};
}

material planks(int ramp) {
    return (material){ramp, 0, plank_pattern};
}

material masonry(int ramp) {
    return (material){ramp, 0.2F, masonry_pattern};
}

material mossy_masonry(int ramp) {
    return (material){ramp, 0.2F, moss_pattern};
}

material shingles(int ramp) {
    return (material){ramp, -0.75F, shingle_pattern};
}

material striped(int ramp) {
    return (material){ramp, -0.7F, stripe_pattern};
}

material leaves(int ramp) {
    return (material){ramp, 0.2F, leaf_pattern};
}

material bark(int ramp) {
    return (material){ramp, -0.2F, bark_pattern};
}

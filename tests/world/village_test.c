// The whole way from a map and objects to pixels, checked against a depth buffer.
#include "playground.h"
#include "support/dice.h"

#include <math.h>

typedef struct solid {
    qv_bounds box;
    uint32_t color;
    qv_object *object;
} solid;

static solid solids[32];
static int solid_count;

// How near the viewer a box is, at a pixel measured from that of place 0, 0, 0; or -1000.
static float depth_at(qv_bounds box, int x, int y) {
    float across = ((float)x + 0.43F) / 32;
    float down = ((float)y + 0.57F) / 16;
    qv_point ground = {down + across, down - across};
    float enters = fmaxf(fmaxf(box.low.x - ground.x, box.low.y - ground.y), box.low.z);
    float leaves = fminf(fminf(box.high.x - ground.x, box.high.y - ground.y), box.high.z);
    return leaves >= enters ? leaves : -1000;
}

static qv_bounds box_at(qv_vec3 at, qv_vec3 size) {
    return (qv_bounds){{at.x - size.x / 2, at.y - size.y / 2, at.z},
                       {at.x + size.x / 2, at.y + size.y / 2, at.z + size.z}};
}

// The box's silhouette, with a clear margin as real frames have.
static qv_image image_of(qv_vec3 size, uint32_t color, qv_point *feet) {
    int left = (int)((size.x + size.y) * 8) + 3;
    int below = (int)((size.x + size.y) * 4) + 3;
    int above = below + (int)(size.z * 16);
    qv_image image = plain_image(2 * left, above + below, 0);
    qv_color *pixels = qv_image_lock(images, image, &error);
    for (int y = -above; y < below; y++) {
        for (int x = -left; x < left; x++) {
            *pixels++ = qv_rgba(color, depth_at(box_at((qv_vec3){}, size), x, y) > -1000 ? 255 : 0);
        }
    }
    qv_image_unlock(images, image);
    *feet = (qv_point){(float)left, (float)above};
    return image;
}

// Each has a colour of its own that survives 16 bits.
static solid *new_solid(qv_vec3 at, qv_vec3 size) {
    uint32_t number = (uint32_t)++solid_count;
    solids[number - 1] = (solid){box_at(at, size), 0xFF0000 | number << 3 | number >> 2};
    return &solids[number - 1];
}

static solid *add_object(qv_vec3 at, qv_vec3 size) {
    solid *made = new_solid(at, size);
    made->object = put_body(at, size);
    made->object->origin.choice = QV_OBJECT_ORIGIN_POINT;
    made->object->image = image_of(size, made->color, &made->object->origin.point);
    return made;
}

static void add_block(int x, int y, float elevation, float height) {
    qv_vec3 size = {1, 1, height};
    qv_point feet;
    qv_image image =
        image_of(size, new_solid((qv_vec3){(float)x, (float)y, elevation}, size)->color, &feet);
    qv_tile tile = {image, .offset = {16 - feet.x, 3}, .solid = true, .height = height};
    ck_assert(
        qv_map_place(map, (qv_cell){x, y}, elevation, qv_map_add_tile(map, &tile, &error), &error));
}

static void build_village() {
    solid_count = 0;
    lay_isometric(
        "00000000\n00000000\n00000000\n00000000\n00000000\n00000000\n00000000\n00000000\n");
    add_block(1, 5, 0, 2);
    add_block(4, 5, 0, 2);
    add_block(2, 5, 1.75F, 0.25F); // a bridge between those two
    add_block(3, 5, 1.75F, 0.25F);
    add_block(6, 6, 0, 3);
    ck_assert(qv_world_set_map(world, map, &error));
    add_object((qv_vec3){3, 3, 0}, (qv_vec3){6, 0.25F, 1.5F}); // a long wall
    add_object((qv_vec3){5, 1, 0}, (qv_vec3){3, 2, 2});        // a house
    for (int i = 0; i < 3; i++) {
        add_object((qv_vec3){1 + (float)i / 8, 1, (float)i * 0.75F},
                   (qv_vec3){0.75F, 0.75F, 0.75F});
    }
}

static bool intersects_another(const solid *one) {
    for (int i = 0; i < solid_count; i++) {
        qv_bounds a = one->box;
        qv_bounds b = solids[i].box;
        if (&solids[i] != one && a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y &&
            b.low.y < a.high.y && a.low.z < b.high.z && b.low.z < a.high.z) {
            return true;
        }
    }
    return false;
}

// On eighths of a tile, which are whole pixels.
static void move_somewhere_free(solid *mover, uint64_t *dice) {
    qv_object *object = mover->object;
    do {
        object->at.x = (float)roll_between(dice, 0, 56) / 8;
        object->at.y = (float)roll_between(dice, 0, 56) / 8;
        object->at.z = (float)roll_between(dice, 0, 1) * (float)roll_between(dice, 0, 20) / 8;
        mover->box = box_at(object->at, object->body->size);
    } while (intersects_another(mover));
    qv_object_teleport(world, object, object->at);
}

static int count_wrong_pixels(const solid *around) {
    qv_point origin = qv_world_to_screen(world, (qv_vec3){});
    qv_point middle = qv_world_to_screen(world, around->object->at);
    int wrong = 0;
    for (int y = (int)middle.y - 36; y < (int)middle.y + 14; y++) {
        for (int x = (int)middle.x - 26; x < (int)middle.x + 26; x++) {
            float nearest = -1000;
            uint32_t color = pixel(x, y);
            for (int i = 0; i < solid_count && pixel(x, y) != UINT32_MAX; i++) {
                float depth = depth_at(solids[i].box, x - (int)origin.x, y - (int)origin.y);
                color = depth > nearest ? solids[i].color : color;
                nearest = fmaxf(depth, nearest);
            }
            wrong += color != pixel(x, y);
        }
    }
    return wrong;
}

START_TEST(a_hero_or_a_platform_anywhere_in_a_village_is_drawn_as_a_depth_buffer_has_it) {
    build_village();
    solid *mover =
        add_object((qv_vec3){}, _i ? (qv_vec3){1, 1, 0.25F} : (qv_vec3){0.5F, 0.5F, 1.5F});
    uint64_t dice = 3;
    for (int i = 0; i < 150; i++) {
        move_somewhere_free(mover, &dice);
        look(1);
        qv_vec3 at = mover->object->at;
        ck_assert_msg(count_wrong_pixels(mover) == 0, "at %g %g %g", at.x, at.y, at.z);
    }
}
END_TEST

void add_tests(TCase *tests) {
    use_playground(tests);
    tcase_add_loop_test(
        tests, a_hero_or_a_platform_anywhere_in_a_village_is_drawn_as_a_depth_buffer_has_it, 0, 2);
}

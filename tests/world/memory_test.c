#include "playground.h"
#include "support/allocations.h"

#include <string.h>

static qv_image figure;

static bool set_number(qv_world *own, qv_object *object, const char *path, double number) {
    return qv_world_set(own, object, path, (qv_value)QV_NUMBER(number), &error);
}

// Something of everything that keeps memory.
static bool populate(qv_world *own, const qv_object *bullet) {
    qv_world_scene(own)->unit = QV_UNIT_TILE;
    qv_object *hero = qv_object_create(own, &error);
    qv_object *foe = hero ? qv_object_create(own, &error) : nullptr;
    if (!foe || !qv_world_set_map(own, map, &error)) {
        return false;
    }
    hero->image = figure;
    hero->shadow = true;
    hero->name = "hero";
    foe->at = (qv_vec3){4, 2, 0};
    qv_gun *gun = qv_object_add_part(own, foe, &qv_gun_behavior, &error);
    if (gun) {
        gun->prefab.data = bullet;
    }
    return gun && set_number(own, hero, "walker.jump", 1) &&
           set_number(own, hero, "emitter.rate", 60) &&
           set_number(own, hero, "emitter.life", 0.2) &&
           qv_world_set(own, hero, "palette.cycle", (qv_value)QV_TEXT("red"), &error) &&
           qv_world_set(own, foe, "chase.target", (qv_value)QV_TEXT("hero"), &error) &&
           qv_world_set(own, foe, "chase.pathfind", (qv_value)QV_FLAG(true), &error) &&
           qv_object_sense(own, hero, "any", &error) &&
           qv_world_tween(own, nullptr, "camera.zoom", (qv_value)QV_NUMBER(1), 0.1F, nullptr,
                          &error);
}

static bool play_frames(qv_world *own, qv_queue *queue, int count) {
    bool good = true;
    for (int i = 0; good && i < count; i++) {
        float way = i % 60 < 30 ? 1.0F : -1.0F;
        good = qv_world_tick(own, &(qv_controls){{way, way}}, &error) &&
               qv_world_draw(own, queue, 0.5F, &error);
        qv_world_draw_debug(own, queue, 0.5F);
    }
    return good;
}

START_TEST(a_steady_frame_allocates_nothing_and_any_allocation_may_fail) {
    lay_isometric("00000\n0#100\n00000\n");
    figure = plain_image(8, 8, 0xFF0000);
    qv_queue *queue = qv_queue_create(images, WIDTH, HEIGHT, &error);
    const qv_object *bullet = put(0, 0, 0);
    qv_world_desc desc = {WIDTH, HEIGHT, images};
    qv_world *own = qv_world_create(&desc, &error);
    ck_assert(populate(own, bullet) && play_frames(own, queue, 240));
    watch_allocations(-1);
    ck_assert(play_frames(own, queue, 240));
    ck_assert_int_eq(stop_watching_allocations(), 0);
    qv_world_destroy(own);

    for (long failing = 0;; failing++) {
        watch_allocations(failing);
        own = qv_world_create(&desc, &error);
        bool good = own && populate(own, bullet) && play_frames(own, queue, 40);
        qv_world_destroy(own);
        if (stop_watching_allocations() <= failing) {
            ck_assert(good && failing > 20);
            break;
        }
        ck_assert_msg(!good && strstr(error.message, "memory"), "allocation %ld", failing);
    }
    qv_queue_destroy(queue);
}
END_TEST

void add_tests(TCase *tests) {
    use_playground(tests);
    tcase_add_test(tests, a_steady_frame_allocates_nothing_and_any_allocation_may_fail);
}

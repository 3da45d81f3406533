#include "base/array.h"
#include "playground.h"
#include "support/dice.h"
#include "world/labels.h"

#include <SDL_stdinc.h>

static const char *numbered(int number) {
    char text[16];
    return qv_names_text(qv_world_names(world), SDL_itoa(number, text, 10));
}

static void assert_answers(const char *text) {
    const qv_object *object;
    const qv_object *oldest = nullptr;
    size_t count = 0;
    for (size_t i = 0; (object = qv_world_next(world, &i));) {
        oldest = oldest || !qv_object_matches(object, text) ? oldest : object;
        count += qv_object_matches(object, text);
    }
    if (qv_labels_find(world, text) != oldest || qv_labels_count(world, text) != count) {
        ck_abort_msg("the answers for \"%s\" are not those of a plain search", text);
    }
}

START_TEST(answers_stay_right_as_objects_come_go_and_are_renamed) {
    uint64_t dice = _i;
    int most = 3 << _i;
    qv_handle handles[300] = {};
    for (int step = 0; step < 20000; step++) {
        qv_handle *handle = &handles[roll(&dice) % QV_COUNT(handles)];
        qv_object *object = qv_world_object(world, *handle);
        const char *text = numbered(roll_between(&dice, 0, most));
        int action = roll_between(&dice, 0, 999);
        if (action == 0) {
            run(1);
        } else if (action > 300) {
            assert_answers(text);
        } else if (!object) {
            object = put(0, 0, 0);
            object->name = text;
            *handle = object->handle;
        } else if (action > 100) {
            qv_object_destroy(world, object);
        } else {
            set_text(object, action % 2 ? "name" : "tags", text);
        }
    }
}
END_TEST

START_TEST(a_crowd_of_children_find_their_parents_by_name) {
    constexpr int COUNT = 50000;
    static qv_object *children[COUNT];
    for (int i = 0; i < COUNT; i++) {
        children[i] = qv_object_create(world, nullptr);
        qv_attach *attach = qv_object_add_part(world, children[i], &qv_attach_behavior, nullptr);
        attach->parent.name = numbered(i);
    }
    for (int i = 0; i < COUNT; i += 2) {
        qv_object *parent = qv_object_create(world, nullptr);
        parent->name = numbered(i);
        parent->at.x = (float)i;
    }
    run(2);
    int placed = 0;
    for (int i = 0; i < COUNT; i++) {
        placed += children[i]->at.x == (float)(i % 2 ? 0 : i);
    }
    ck_assert_int_eq(placed, COUNT);
}
END_TEST

void add_tests(TCase *tests) {
    use_playground(tests);
    tcase_add_loop_test(tests, answers_stay_right_as_objects_come_go_and_are_renamed, 0, 8);
    tcase_add_test(tests, a_crowd_of_children_find_their_parents_by_name);
}

#include "base/names.h"
#include "base/records.h"
#include "support/suite.h"

#include <math.h>
#include <quarterview/base/property.h>

typedef struct lens {
    float zoom;
} lens;

typedef struct thing {
    float speed, at[3];
    int lives;
    uint8_t side;
    qv_color color;
    qv_anchor origin;
    qv_list points, tags;
    lens lens;
} thing;

static const char *const sides[] = {"top-left", "center", nullptr};
static const qv_property lens_rows[] = {QV_ROW(lens, zoom, NUMBER, "", .initial = QV_NUMBER(2))};
static const qv_table lens_table = QV_TABLE("lens", lens, lens_rows, "");
static const qv_property rows[] = {
    QV_ROW(thing, speed, NUMBER, "", QV_IN_TILES, QV_NUMBER(0.5), 0.1, 9),
    QV_ROW(thing, at, VECTOR, "", .size = 3, .least = 2),
    QV_ROW(thing, lives, INT, ""),
    QV_ROW(thing, side, CHOICE, "", .initial = QV_TEXT("center"), .choices = sides),
    QV_ROW(thing, color, COLOR, ""),
    QV_ROW(thing, origin, ANCHOR, "", .choices = sides),
    QV_ROW(thing, points, VECTOR, "", QV_LIST, .size = 2),
    QV_ROW(thing, tags, TEXT, "", QV_LIST),
    QV_ROW(thing, lens, GROUP, "", .group = &lens_table),
};
static const qv_table table = QV_TABLE("thing", thing, rows, "");

static thing record;
static qv_names *names;
static qv_error error;

static void set_up() {
    names = qv_names_create(nullptr, nullptr, nullptr);
    qv_table_reset(&table, &record, 16);
}

static void tear_down() {
    qv_names_destroy(names);
}

static bool set(const char *path, qv_value value) {
    qv_field field = qv_table_field(&table, &record, path);
    ck_assert_ptr_nonnull(field.property);
    return qv_property_set(field.property, field.record, value, names, &error);
}

static const qv_value pair[] = {QV_NUMBER(4), QV_NUMBER(7)};
static const qv_value pair_list = {.kind = QV_VALUE_LIST, .count = 2, .items = pair};

START_TEST(defaults_reach_groups_and_follow_the_unit) {
    ck_assert_float_eq(record.speed, 8);
    ck_assert_int_eq(record.side, 1);
    ck_assert(set("lens.zoom", (qv_value)QV_NUMBER(5)) && record.lens.zoom == 5);
    ck_assert(set("lens.zoom", (qv_value){}) && record.lens.zoom == 2);
    ck_assert_ptr_null(qv_table_field(&table, &record, "speed.zoom").property);
    ck_assert_ptr_null(qv_table_field(&table, &record, "len").property);
}
END_TEST

START_TEST(a_wrong_value_is_named_and_changes_nothing) {
    ck_assert(!set("speed", (qv_value)QV_TEXT("fast")));
    ck_assert_str_eq(error.message, "`speed` must be a number from 0.1 to 9, not \"fast\"");
    ck_assert(!set("side", pair_list));
    ck_assert_str_eq(error.message, "`side` must be top-left or center, not [4, 7]");
    ck_assert(!set("at", (qv_value)QV_VECTOR(2, 1, NAN)));
    ck_assert(!set("lives", (qv_value)QV_NUMBER(1.5)) && !set("lives", (qv_value)QV_NUMBER(1e10)));
    ck_assert(!set("tags", pair_list) && !set("side", (qv_value)QV_TEXT("top")));
    ck_assert(record.speed == 8 && record.at[0] == 0 && record.lives == 0);
}
END_TEST

START_TEST(what_get_returns_set_takes_back) {
    record.at[2] = 3;
    ck_assert(set("at", pair_list) && set("origin", pair_list) && set("points", pair_list));
    ck_assert(set("side", (qv_value)QV_TEXT("Top_Left")) && set("speed", (qv_value)QV_NUMBER(0.1)));
    ck_assert(set("color", (qv_value)QV_TEXT("#102030")) && set("tags", (qv_value)QV_TEXT("foe")));
    ck_assert(record.at[1] == 7 && record.at[2] == 3 && record.color.g == 0x20 && !record.side);
    ck_assert(record.points.count == 1 && record.points.items[0].vector[1] == 7);
    thing copy;
    qv_table_reset(&table, &copy, 1);
    ck_assert_uint_ne(qv_table_hash(0, &table, &copy), qv_table_hash(0, &table, &record));
    size_t kept = qv_names_size(names);
    for (size_t i = 0; i + 1 < table.count; i++) {
        ck_assert(
            qv_property_set(&rows[i], &copy, qv_property_get(&rows[i], &record), names, nullptr));
    }
    ck_assert_uint_eq(qv_table_hash(0, &table, &copy), qv_table_hash(0, &table, &record));
    ck_assert_uint_eq(qv_names_size(names), kept);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, defaults_reach_groups_and_follow_the_unit);
    tcase_add_test(tests, a_wrong_value_is_named_and_changes_nothing);
    tcase_add_test(tests, what_get_returns_set_takes_back);
}

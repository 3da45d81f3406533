// Errors, arenas, the hash table and colours.
#include "base/lookup.h"
#include "support/allocations.h"
#include "support/suite.h"

#include <quarterview/base/color.h>
#include <quarterview/base/error.h>

#include <SDL_stdinc.h>
#include <string.h>

START_TEST(an_error_takes_context_and_is_cut_between_characters) {
    qv_error error;
    ck_assert(!qv_fail(&error, "line %d", 3));
    qv_fail(&error, "a.yaml: %s", error.message);
    ck_assert_str_eq(error.message, "a.yaml: line 3");
    qv_fail(&error, "%1022s한", "");
    ck_assert_uint_eq(strlen(error.message), 1022);
}
END_TEST

START_TEST(a_rewound_arena_gives_zeroed_memory_without_allocating) {
    qv_arena arena = {};
    for (int round = 0; round < 2; round++) {
        watch_allocations(-1);
        for (size_t size = 1; size < 3000000; size *= 3) {
            char *bytes = QV_NEW(&arena, char, size);
            ck_assert(bytes[0] == 0 && bytes[size - 1] == 0 && (uintptr_t)bytes % 16 == 0);
            memset(bytes, 1, size);
        }
        ck_assert_int_eq(stop_watching_allocations() > 0, round == 0);
        qv_arena_rewind(&arena);
    }
    ck_assert_str_eq(qv_arena_print(&arena, "%s-%d", qv_arena_text(&arena, "abc", 2), 7), "ab-7");
    ck_assert_ptr_null(QV_NEW(&arena, int, SIZE_MAX / 2));
    qv_arena_free(&arena);
}
END_TEST

START_TEST(colours_read_as_hex_or_by_name) {
    const char *good[][2] = {{"#1aF", "\x11\xAA\xFF\xFF"},        {"#102030", "\x10\x20\x30\xFF"},
                             {"#10203040", "\x10\x20\x30\x40"},   {"#f1a8", "\xFF\x11\xAA\x88"},
                             {"OrAnGe", "\xFF\xA5\x00\xFF"},      {"aliceblue", "\xF0\xF8\xFF\xFF"},
                             {"YellowGreen", "\x9A\xCD\x32\xFF"}, {"transparent", "\0\0\0\0"}};
    const char *bad[] = {"", "#", "#12", "#12345", "#12345g", "102030", "#+12", "reddish"};
    qv_color color;
    for (int i = 0; i < 8; i++) {
        ck_assert(!qv_color_parse(bad[i], &color));
        ck_assert(qv_color_parse(good[i][0], &color));
        ck_assert_mem_eq(&color, good[i][1], 4);
    }
}
END_TEST

// Items 2n and 2n + 1 share a hash.
static bool finds_pairs(const qv_lookup *lookup, uint32_t count) {
    bool right = true;
    for (uint32_t hash = 0; hash < count; hash++) {
        uint32_t found = 0;
        for (qv_probe probe = qv_probe_for(hash); qv_lookup_next(lookup, &probe); found++) {
            right &= probe.item / 2 == hash;
        }
        right &= found == (hash < count / 2 ? 2 : 0);
    }
    return right;
}

START_TEST(a_lookup_finds_each_item_of_a_hash_and_fills_again_without_allocating) {
    qv_arena arena = {};
    qv_lookup lookup = {};
    for (int round = 0; round < 2; round++) {
        qv_lookup_clear(&lookup);
        ck_assert(!qv_lookup_next(&lookup, &(qv_probe){}));
        watch_allocations(-1);
        while (lookup.count < 5000 &&
               qv_lookup_add(&lookup, _i ? &arena : nullptr, lookup.count / 2)) {
        }
        ck_assert_int_eq(stop_watching_allocations() > 0, round == 0);
        ck_assert(finds_pairs(&lookup, 5000));
    }
    SDL_free(_i ? nullptr : lookup.places);
    qv_arena_free(&arena);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(
        tests, a_lookup_finds_each_item_of_a_hash_and_fills_again_without_allocating, 0, 2);
    tcase_add_test(tests, an_error_takes_context_and_is_cut_between_characters);
    tcase_add_test(tests, a_rewound_arena_gives_zeroed_memory_without_allocating);
    tcase_add_test(tests, colours_read_as_hex_or_by_name);
}

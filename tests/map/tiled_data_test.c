// Encodings, and files that are wrong.
#include "map/map_fixture.h"
#include "support/allocations.h"
#include "support/base64.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

static const char *const compressions[] = {"", "zlib", "gzip", "zstd"};

static void put_packed(int how, bool json, const void *data, size_t size) {
    uint8_t packed[4096] = {};
    char text[6000];
    z_stream stream = {
        .next_in = data, .avail_in = (uInt)size, .next_out = packed, .avail_out = sizeof packed};
    if (how == 3) {
        size = ZSTD_compress(packed, sizeof packed, data, size, 1);
    } else if (how > 0) {
        deflateInit2(&stream, 6, Z_DEFLATED, how == 2 ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
        ck_assert_int_eq(deflate(&stream, Z_FINISH), Z_STREAM_END);
        size = stream.total_out;
        deflateEnd(&stream);
    }
    to_base64(how ? packed : data, size, text);
    put_markup("a.tmx",
               json ? JSON_MAP JSON_TILESET "'layers': [\n{'type': 'tilelayer', 'encoding': "
                                            "'base64', 'compression': '%s', 'data': '%s'}]}"
                    : MAP TILESET "</tileset><layer>\n<data encoding='base64' compression='%s'>\n "
                                  "%s\n</data></layer></map>",
               compressions[how], text);
}

static const uint8_t cells[] = {2, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0x80, 6, 0, 0, 0};

static void assert_cells() {
    assert_shows(1, 1, 9, 1);
    ck_assert_int_eq(color_at(9, 1, 0).b, 255);
    assert_shows(1, 9, 6, 9);
    assert_shows(9, 9, 9, 9);
}

START_TEST(every_compression_gives_the_same_map) {
    put_packed(_i / 2, _i % 2, cells, sizeof cells);
    load_map("a.tmx");
    assert_cells();
}
END_TEST

static const char *const spellings[] = {
    MAP TILESET "</tileset><layer>" CELLS("\r\n2,0,\r\n2147483653,6\r\n") "</layer></map>",
    "\xEF\xBB\xBF<?xml version='1.0'?><!DOCTYPE map SYSTEM 'map.dtd'>" MAP TILESET
    "</tileset><layer><data><tile gid='2'/><tile/><tile gid='2147483653'/><tile "
    "gid='6'/></data></layer></map>",
    JSON_MAP JSON_TILESET "'layers': [{'type': 'tilelayer', 'data' : [2, 0,\n 2147483653, 6]}]}",
    JSON_MAP JSON_TILESET "'layers': [{'type': 'tilelayer', 'data': [2.0, 0, 2147483653, 6e0]}]}",
    "<map orientation='orthogonal' infinite='1' " MAP_SIZE ">" TILESET
    "</tileset><layer><data encoding='csv'>"
    "<chunk x='-1' y='0' width='2' height='1'>1,2</chunk><chunk x='0' y='1' width='2' "
    "height='1'>2147483653,6</chunk>"
    "</data></layer><layer><data encoding='csv'/></layer></map>",
    JSON_MAP JSON_TILESET "'infinite': true, 'layers': [{'type': 'tilelayer', 'chunks': [{'x': 0, "
                          "'y': -1, 'width': 2, 'height': 3, 'data': [1,1,2,0,2147483653,6]}]}]}",
};

START_TEST(every_spelling_gives_the_same_map) {
    load_markup(spellings[_i]);
    assert_cells();
}
END_TEST

START_TEST(packed_data_of_the_wrong_length_is_refused) {
    static const char bomb[1 << 20];
    put_packed(_i, false, cells, 12);
    assert_refused("a.tmx", "a.tmx:2: layer \"\" has data for 3 cells, and needs 2×2 = 4");
    put_packed(_i, true, bomb, _i ? sizeof bomb : 20);
    assert_refused("a.tmx", "a.tmx:2: layer \"\" has more data than its 2×2 cells can hold");
}
END_TEST

#define LAYER(inside) MAP TILESET "</tileset><layer name='a'>" inside "</layer></map>"

static const char *const faults[][2] = {
    {MAP "\n<tileset firstgid='1' source='..\\gone.tsx'/></map>",
     "a.tmx:2: the tileset ../gone.tsx: there is no such file"},
#ifdef __linux__ // outside a game's folder, other systems' disks forgive it
    {MAP "<tileset>\n\n<image source='Ruler.png'/></tileset></map>",
     "a.tmx:3: the image Ruler.png: the letter case differs"},
#endif
    {MAP "<tileset source='a.tmx'/></map>", "this is a \"map\", not a Tiled tileset"},
    {LAYER(CELLS("\n1,1,\n1,17")),
     "a.tmx:3: tile number 17, at 1, 1 in layer \"a\", is in no tileset"},
    {LAYER(CELLS("\n1,1,\n1,-1")), "a.tmx:3: \"-1\" is not a tile number"},
    {LAYER(CELLS("1,1,1,4294967296")), "\"4294967296\" is not a tile number"},
    {LAYER("\n" CELLS("1,1,1")), "a.tmx:2: layer \"a\" has data for 3 cells"},
    {LAYER(CELLS("1,1,1,1,1")), "has more data"},
    {LAYER("<data encoding='base64'>AA!A</data>"), "not base64"},
    {LAYER("<data encoding='base64' compression='zlib'>AAAA</data>"), "damaged or cut off"},
    {LAYER("<data encoding='base64' compression='lzma'/>"), "compression \"lzma\""},
    {LAYER("<data><chunk width='1' height='1'/><chunk x='9000' y='9000' width='1' "
           "height='1'/></data>"),
     "limit of 16 million"},
    {MAP "<layer mode='overlay'/></map>", "mode \"overlay\" is not one that the engine has"},
    {MAP "<layer opacity='0,5'/></map>", "not a comma"},
    {MAP "<objectgroup>\n<object gid='1'/></objectgroup></map>",
     "a.tmx:2: tile number 1 is in no tileset"},
    {MAP TILESET
     "<tile id='0'><animation>\n<frame tileid='16'/></animation></tile></tileset></map>",
     "a.tmx:2: the animation shows tile 16"},
    {"\n<map orientation='spherical' " MAP_SIZE "/>", "a.tmx:2: orientation \"spherical\""},
    {"<map orientation='orthogonal' width='5000' height='5000' tilewidth='8' tileheight='8'/>",
     "limit of 16 million"},
    {"<map orientation='orthogonal' width='5'/>", "height is missing"},
    {MAP "\n<layer></map>", "a.tmx:2:10: this is not valid XML"},
    {JSON_MAP JSON_TILESET "'layers': [{'name': '}\\'',\n'data': [1, 1,\n1, 99]}]}",
     "a.tmx:3: tile number 99"},
    {JSON_MAP "'layers': [{'data': [0,\n0,\n0,0]},\n{'type': 'shader'}]}",
     "a.tmx:4: type \"shader\""},
    {JSON_MAP "'layers': 3}", "layers must be a list"},
};

START_TEST(a_fault_has_its_line_and_cause) {
    put_markup("a.tmx", "%s", faults[_i][0]);
    assert_refused("a.tmx", faults[_i][1]);
}
END_TEST

START_TEST(a_template_cycle_is_refused) {
    put_markup("one.tx", "<template><object template='two.tj'/></template>");
    put_markup("two.tj", "{'type': 'template',\n'object': {'template': 'one.tx'}}");
    put_markup("a.tmx", MAP "<objectgroup><object template='one.tx'/></objectgroup></map>");
    assert_refused("a.tmx", "two.tj:2: the template one.tx takes after itself");
}
END_TEST

START_TEST(a_file_cut_anywhere_is_refused) {
    put_markup("whole", "%s", spellings[_i ? 2 : 0]);
    qv_bytes whole;
    ck_assert(qv_file_read(nullptr, "whole", 9999, &whole, nullptr));
    for (size_t size = 1; size < whole.size; size += 3) {
        FILE *file = fopen("a.tmx", "wb");
        ck_assert_ptr_nonnull(file);
        fwrite(whole.data, 1, size, file);
        fclose(file);
        assert_refused("a.tmx", "cut off");
    }
    SDL_free(whole.data);
}
END_TEST

START_TEST(running_out_of_memory_is_an_error) {
    put_markup("one.tx",
               "<template><object name='a'>" PROPERTIES(PROPERTY(
                   "solid", "true")) "<polygon points='0,0 9,9 0,9'/></object></template>");
    put_markup("a.tmx", MAP TILESET
               "<tile id='0'><objectgroup><object width='4' "
               "height='4'/></objectgroup></tile></tileset><layer>" CELLS(
                   "1,2147483649,0,0") "</layer><objectgroup><object template='one.tx'/><object "
                                       "gid='1'/></objectgroup></map>");
    long failing = 0;
    for (; !map; failing++) {
        qv_error error;
        watch_allocations(failing);
        map = qv_map_load(images, nullptr, "a.tmx", &error);
        long asked = stop_watching_allocations();
        ck_assert_msg(map ? asked <= failing : strstr(error.message, "out of memory") != nullptr,
                      "at %ld", failing);
    }
    ck_assert_int_gt(failing, 20);
}
END_TEST

START_TEST(layers_and_properties_are_limited) {
    static const struct {
        const char *head, *item, *tail, *words;
        int most;
    } cases[] = {{MAP, "<objectgroup/>", "</map>", "limit of 10,000 layers", 10000},
                 {MAP "<properties>", PROPERTY("a", "1"), "</properties></map>",
                  "limit of 1,000 properties", 1000}};
    static char text[200000];
    char *end = text + sprintf(text, "%s", cases[_i].head);
    for (int i = 0; i < cases[_i].most; i++) {
        end += sprintf(end, "%s", cases[_i].item);
    }
    (void)sprintf(end, "%s", cases[_i].tail);
    put_text("a.tmx", text);
    load_map("a.tmx");
    (void)sprintf(end, "%s%s", cases[_i].item, cases[_i].tail);
    put_text("a.tmx", text);
    assert_refused("a.tmx", cases[_i].words);
}
END_TEST

START_TEST(tilesets_may_come_in_any_order) {
    load_markup(MAP "<tileset firstgid='20' tilewidth='4' tileheight='8'><image "
                    "source='ruler.png'/></tileset>" TILESET
                    "</tileset><layer>" CELLS("21,2,0,0") "</layer></map>");
    assert_shows(0, 0, 4, 0);
    assert_shows(8, 0, 8, 0);
}
END_TEST

void add_tests(TCase *tests) {
    use_map_fixture(tests, "map_tiled_data");
    tcase_add_loop_test(tests, every_compression_gives_the_same_map, 0, 2 * QV_COUNT(compressions));
    tcase_add_loop_test(tests, every_spelling_gives_the_same_map, 0, QV_COUNT(spellings));
    tcase_add_loop_test(tests, packed_data_of_the_wrong_length_is_refused, 0,
                        QV_COUNT(compressions));
    tcase_add_loop_test(tests, a_fault_has_its_line_and_cause, 0, QV_COUNT(faults));
    tcase_add_test(tests, a_template_cycle_is_refused);
    tcase_add_loop_test(tests, a_file_cut_anywhere_is_refused, 0, 2);
    tcase_add_test(tests, running_out_of_memory_is_an_error);
    tcase_add_loop_test(tests, layers_and_properties_are_limited, 0, 2);
    tcase_add_test(tests, tilesets_may_come_in_any_order);
}

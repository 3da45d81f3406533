#include "map/map_fixture.h"

START_TEST(flips_swap_the_axes_first) {
    put_markup("a.tmx",
               MAP "<tileset firstgid='1' tilewidth='7' tileheight='4'><image "
                   "source='ruler.png'/></tileset><layer>" CELLS("%u,0,0,0") "</layer></map>",
               (unsigned)_i << 29 | 1U << 28 | 1);
    load_map("a.tmx");
    bool diagonal = _i & 1;
    int width = diagonal ? 4 : 7;
    int height = diagonal ? 7 : 4;
    for (int i = 0; i < 28; i++) {
        int x = _i & 4 ? width - 1 - i % width : i % width;
        int y = _i & 2 ? height - 1 - i / width : i / width;
        assert_shows(i % width, 8 - height + i / width, diagonal ? y : x, diagonal ? x : y);
    }
}
END_TEST

START_TEST(a_hexagon_turns_by_sixths) {
    load_markup("<map orientation='hexagonal' hexsidelength='4' " MAP_SIZE ">" TILESET
                "</tileset><layer>" CELLS("805306369,0,0,0") "</layer></map>");
    assert_shows(1, 2, 6, 5);
}
END_TEST

START_TEST(a_tileset_has_margin_spacing_offset_and_key) {
    put_markup("sets/a.tsj",
               "{'type': 'tileset', 'image': '..\\\\ruler.png', 'tilewidth': 4, 'tileheight': 12, "
               "'margin': 1,"
               "'spacing': 2, 'tileoffset': {'x': 3, 'y': -1}, 'transparentcolor': '#400800'}");
    load_markup(MAP "<tileset firstgid='10' source='sets\\a.tsj'/><layer>" CELLS(
        "11,0,0,0") "</layer></map>");
    assert_shows(3, -5, 7, 1);
    ck_assert_int_eq(color_at(4, -5, 0).b, 255);
    assert_area(qv_map_picture_bounds(map), 0, -5, 16, 21);
}
END_TEST

START_TEST(a_collection_has_gaps_parts_and_may_fill_its_cells) {
    load_markup(MAP "<tileset firstgid='1' tilerendersize='grid' fillmode='preserve-aspect-fit'>"
                    "<tile id='900' x='5' y='6' width='4' height='2'><image source='ruler.png' "
                    "width='32' height='32'/></tile>"
                    "<tile id='3'><image source='ruler.png'/></tile></tileset><layer>" CELLS(
                        "901,0,0,0") "</layer></map>");
    ck_assert_int_eq(color_at(0, 1, 0).b, 255);
    assert_shows(0, 2, 5, 6);
    assert_shows(7, 5, 8, 7);
}
END_TEST

START_TEST(an_animated_tile_keeps_its_flip) {
    load_markup(ISOMETRIC_MAP TILESET
                "<tile id='0'><animation><frame tileid='1' duration='100'/>"
                "<frame tileid='4' duration='300'/></animation></tile></tileset><layer>" CELLS(
                    "2147483649,0,0,0") "</layer></map>");
    assert_shows(-4, -4, 15, 0);
    ck_assert_int_eq(color_at(-4, -4, 0.1).g / 8, 8);
    ck_assert_int_eq(color_at(-4, -4, 0.399).g / 8, 8);
    ck_assert_int_eq(color_at(-4, -4, 0.4).g, 0);
}
END_TEST

// The places are those that Tiled's tmxrasterizer gives.
START_TEST(tiles_and_objects_of_odd_sizes_are_rounded_as_in_tiled) {
    load_markup(
        "<map orientation='isometric' width='2' height='2' tilewidth='7' tileheight='5'>"
        "<tileset firstgid='1' tilewidth='7' tileheight='5'><image source='ruler.png'/>"
        "</tileset><layer>" CELLS("1,2,0,0") "</layer><objectgroup>"
                                             "<object gid='3' x='20' y='20'/></objectgroup></map>");
    assert_shows(-3, 1, 0, 0);
    assert_shows(0, 3, 7, 0);
    assert_shows(-3, 15, 14, 0);
}
END_TEST

static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up"};

START_TEST(the_render_order_says_which_tile_is_on_top) {
    put_markup("a.tmx",
               "<map orientation='orthogonal' renderorder='%s' width='2' height='2' tilewidth='2' "
               "tileheight='2'>" TILESET "</tileset><layer>" CELLS("1,1,1,1") "</layer></map>",
               orders[_i]);
    load_map("a.tmx");
    assert_shows(3, 0, _i & 1 ? 3 : 1, _i & 2 ? 6 : 4);
}
END_TEST

START_TEST(groups_pass_on_offset_opacity_tint_and_visibility) {
    load_markup(
        MAP TILESET
        "</tileset><group offsetx='3' opacity='0.5' tintcolor='#00ffff'><group offsety='2'>"
        "<layer offsetx='1' tintcolor='#80ffffff'>" CELLS(
            "16,0,0,0") "</layer></group></group>"
                        "<group visible='0'><layer>" CELLS("1,1,1,1") "</layer></group></map>");
    qv_color color = color_at(4, 2, 0);
    ck_assert_int_eq(color.r, 0);
    ck_assert_double_eq_tol(color.g, 192 / 4.0, 5);
    ck_assert_double_eq_tol(color.b, 255 * 0.75, 9);
    ck_assert_int_eq(color_at(3, 2, 0).b & color_at(4, 1, 0).b, 255);
}
END_TEST

START_TEST(an_image_layer_repeats_and_has_parallax) {
    load_markup("<map orientation='orthogonal' parallaxoriginx='100.5' " MAP_SIZE
                "><group parallaxx='0.5'>"
                "<imagelayer repeatx='1' parallaxx='0.5' offsety='2'><image "
                "source='ruler.png'/></imagelayer></group></map>");
    assert_shows(100, 2, 4, 0);
    assert_shows(108, 2, 6, 0);
    assert_shows(-20, 3, 6, 1);
    ck_assert_int_eq(color_at(100, 34, 0).b, 255);
}
END_TEST

START_TEST(tile_objects_are_sized_turned_and_sorted) {
    load_markup(MAP TILESET
                "</tileset><objectgroup><object gid='2' x='0' y='20' width='16' height='16'/>"
                "<object gid='1' x='0' y='10'/><object gid='1' x='40' y='0' "
                "rotation='90'/></objectgroup></map>");
    assert_shows(2, 3, 2, 1);
    assert_shows(2, 4, 9, 0);
    assert_shows(40, 0, 0, 7);
    assert_shows(47, 1, 1, 0);
}
END_TEST

START_TEST(text_that_cannot_look_as_in_tiled_is_named) {
    load_markup(
        MAP "<objectgroup>\n<object><text bold='1'>a &amp; b</text></object></objectgroup></map>");
    ck_assert_str_eq(map->layers[0].objects[0].text, "a & b");
    ck_assert_ptr_nonnull(strstr(map->note, "a.tmx:2: text objects"));
}
END_TEST

void add_tests(TCase *tests) {
    use_map_fixture(tests, "map_tiled_picture");
    tcase_add_loop_test(tests, flips_swap_the_axes_first, 0, 8);
    tcase_add_test(tests, a_hexagon_turns_by_sixths);
    tcase_add_test(tests, a_tileset_has_margin_spacing_offset_and_key);
    tcase_add_test(tests, a_collection_has_gaps_parts_and_may_fill_its_cells);
    tcase_add_test(tests, tiles_and_objects_of_odd_sizes_are_rounded_as_in_tiled);
    tcase_add_test(tests, an_animated_tile_keeps_its_flip);
    tcase_add_loop_test(tests, the_render_order_says_which_tile_is_on_top, 0, QV_COUNT(orders));
    tcase_add_test(tests, groups_pass_on_offset_opacity_tint_and_visibility);
    tcase_add_test(tests, an_image_layer_repeats_and_has_parallax);
    tcase_add_test(tests, tile_objects_are_sized_turned_and_sorted);
    tcase_add_test(tests, text_that_cannot_look_as_in_tiled_is_named);
}

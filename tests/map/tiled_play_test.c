// What makes a map playable: solid things, heights, and objects with their properties.
#include "map/map_data.h"
#include "map/map_fixture.h"

#define SHAPED(id, shapes) "<tile id='" #id "'><objectgroup>" shapes "</objectgroup></tile>"
#define TILE_WITH(id, all) "<tile id='" #id "'>" PROPERTIES(all) "</tile>"

static float solid_area(const qv_tile *tile) {
    float area = 0;
    for (int i = 0; i < tile->box_count; i++) {
        area += tile->boxes[i].width * tile->boxes[i].height;
    }
    return area;
}

START_TEST(collision_shapes_flip_with_their_tile) {
    load_markup(
        MAP TILESET SHAPED(0, "<object x='0' y='4' width='2' height='4'/>")
            SHAPED(1, "<object width='8' height='8'><ellipse/></object>") "</tileset><layer>" CELLS(
                "1,2147483649,536870913,2") "</layer></map>");
    ck_assert(tile_at(0, 0, 0)->solid && tile_at(0, 0, 0)->box_count == 1);
    assert_area(tile_at(0, 0, 0)->boxes[0], 0, 0.5F, 0.25F, 0.5F);
    assert_area(tile_at(0, 1, 0)->boxes[0], 0.75F, 0.5F, 0.25F, 0.5F);
    assert_area(tile_at(0, 0, 1)->boxes[0], 0.5F, 0, 0.5F, 0.25F);
    ck_assert_float_eq_tol(solid_area(tile_at(0, 1, 1)), 0.785F, 0.02F);
}
END_TEST

START_TEST(a_slanting_shape_is_a_ramp) {
    load_markup(MAP TILESET SHAPED(
        0, "<object y='8'><polygon points='0,0 8,0 8,-8 "
           "0,-4'/></object>") "</tileset><layer>" CELLS("1,2147483649,1073741825,0") "</layer></"
                                                                                      "map>");
    qv_slope slope = tile_at(0, 0, 0)->slope;
    ck_assert(tile_at(0, 0, 0)->solid && slope.rise == QV_RISE_X && slope.low == 0.5F &&
              slope.high == 1);
    ck_assert_int_eq(tile_at(0, 1, 0)->slope.rise, QV_RISE_MINUS_X);
    ck_assert_int_eq(tile_at(0, 0, 1)->slope.rise, QV_RISE_NONE);
    ck_assert_float_eq_tol(solid_area(tile_at(0, 0, 1)), 0.75F, 1e-4F);
}
END_TEST

START_TEST(a_layer_gives_its_tiles_what_they_do_not_say) {
    load_markup(ISOMETRIC_MAP TILESET TILE_WITH(
        1, PROPERTY("height", "0.5")
               PROPERTY("rise", "-y")) "</tileset><layer>" PROPERTIES(PROPERTY("height", "2"))
                    CELLS("1,2,2147483650,0") "</layer><layer>" CELLS("1,0,0,0") "</layer></map>");
    ck_assert(tile_at(0, 0, 0)->solid && tile_at(0, 0, 0)->height == 2);
    ck_assert(tile_at(0, 1, 0)->height == 0.5F && tile_at(0, 1, 0)->slope.rise == QV_RISE_MINUS_Y);
    ck_assert_int_eq(tile_at(0, 0, 1)->slope.rise, QV_RISE_MINUS_X);
    ck_assert(!tile_at(1, 0, 0)->solid);
    ck_assert_float_eq(qv_map_data_of(map)->tallest, 2);
}
END_TEST

START_TEST(a_wrong_property_is_named_and_the_map_still_draws) {
    load_markup(MAP TILESET "\n" TILE_WITH(0, PROPERTY("height", "tall")) "</tileset><layer>" CELLS(
        "1,0,0,0") "</layer></map>");
    ck_assert_ptr_nonnull(strstr(map->flaw, "a.tmx:2: the property height must be a number"));
    assert_shows(1, 2, 1, 2);
}
END_TEST

START_TEST(properties_are_read_from_early_json) {
    load_markup(JSON_MAP
                "'tilesets': [{'image': 'ruler.png', 'tilewidth': 8, 'tileheight': 8, 'tiles': "
                "{'2': {'type': 'ice'}}, 'tileproperties': {'2': {'solid': true}}}]}");
    ck_assert(map->tiles[3].solid && !map->tiles[2].solid);
    ck_assert_str_eq(map->tiles[3].class_name, "ice");
}
END_TEST

START_TEST(elevation_never_moves_the_picture) {
    load_markup(ISOMETRIC_MAP TILESET "</tileset><group offsety='-4'><layer offsety='-4'>" CELLS(
        "1,0,0,0") "</layer></group><layer>" PROPERTIES(PROPERTY("elevation", "1"))
                    CELLS("0,0,0,2") "</layer></map>");
    ck_assert(map->layers[0].elevation == 2 && tile_at(0, 0, 0)->image.generation);
    assert_shows(-4, -12, 0, 0);
    // Painted one cell further back than it stands, as it must be to look raised.
    ck_assert(map->layers[1].elevation == 1 && tile_at(1, 2, 2)->image.generation);
    assert_shows(-4, 0, 8, 0);
}
END_TEST

START_TEST(a_footprint_lies_under_its_picture) {
    load_markup(ISOMETRIC_MAP
                "<tileset firstgid='1' tilewidth='20' tileheight='16'><image "
                "source='ruler.png'/><tileoffset x='-8'/>" TILE_WITH(
                    0, PROPERTY("footprint", "3x2") PROPERTY("height", "2")) "</tileset></map>");
    assert_area(map->tiles[1].footprint, -2, -1, 3, 2);
    assert_area(map->tiles[1].boxes[0], -2, -1, 3, 2);
    assert_area(qv_map_data_of(map)->ground_reach, -2, -1, 3, 2);
}
END_TEST

START_TEST(shapes_on_an_isometric_grid_lie_on_the_ground) {
    load_markup(ISOMETRIC_MAP TILESET "<grid orientation='isometric' width='8' height='4'/>" SHAPED(
        0, "<object x='1' y='0' width='2' height='4'/>") "</tileset></map>");
    assert_area(map->tiles[1].boxes[0], 0.25F, 0, 0.5F, 1);
}
END_TEST

START_TEST(shapes_with_no_class_on_a_solid_layer_are_walls) {
    load_markup(MAP "<objectgroup>" PROPERTIES(PROPERTY(
        "Solid", "true")) "<object x='4' y='8' width='12' height='8'/>"
                          "<object type='coin' width='8' height='8'/></objectgroup></map>");
    ck_assert(map->layer_count == 2 && map->layers[1].hidden && !tile_at(1, 0, 0)->solid);
    assert_area(tile_at(1, 0, 1)->boxes[0], 0.5F, 0, 0.5F, 1);
    assert_area(tile_at(1, 1, 1)->boxes[0], 0, 0, 1, 1);
}
END_TEST

START_TEST(objects_of_every_shape_have_their_place_on_the_ground) {
    load_markup(
        ISOMETRIC_MAP
        "<objectgroup offsety='-4' draworder='index'><object x='4' y='8' width='8' height='4'/>"
        "<object x='2' y='6'><point/></object><object width='4' height='8'><capsule/></object>"
        "<object x='4'><polyline points='0,0 -4,2.0'/></object></objectgroup></map>");
    const qv_map_object *objects = map->layers[0].objects;
    assert_area(objects[0].bounds, 1, 2, 2, 1);
    ck_assert(objects[0].elevation == 1 && objects[0].at.x == 2 && objects[0].at.y == 2.5F);
    ck_assert(objects[1].shape == QV_MAP_SHAPE_POINT && objects[1].at.x == 0.5F &&
              objects[1].at.y == 1.5F);
    assert_area(objects[2].bounds, 0, 0, 1, 2);
    assert_area(objects[3].bounds, 0, 0, 1, 0.5F);
}
END_TEST

static const qv_custom *custom(qv_customs all, const char *name, qv_custom_type type) {
    const qv_custom *found = qv_custom_find(all, name);
    ck_assert_msg(found && found->type == type, "no %s of that type", name);
    return found;
}

START_TEST(an_object_takes_after_its_template_and_its_tile) {
    put_markup("sets/a.tsx", "<tileset tilewidth='8' tileheight='8'><image "
                             "source='../ruler.png'/><tile id='1' type='chest'>" PROPERTIES(
                                 PROPERTY("a", "tile") PROPERTY("b", "tile") PROPERTY("c", "tile")
                                     PROPERTY("height", "1")) "</tile></tileset>");
    put_markup("sets/a.tj",
               "{'type': 'template', 'tileset': {'firstgid': 5, 'source': 'a.tsx'}, 'object': "
               "{'gid': 6, 'name': 'box', 'width': 16, 'height': 8,"
               "'properties': [{'name': 'b', 'value': 'template'},\n{'name': 'sound', 'type': "
               "'file', 'value': 'open.wav'},"
               "{'name': 'body', 'type': 'class', 'value': {'mass': 2.5, 'solid': true}}]}}");
    load_markup(MAP "<objectgroup><object id='7' template='sets/a.tj' x='8' "
                    "y='16'><properties><property name='c'>two\nlines</property>"
                    "<property name='body' type='class'><properties><property name='solid' "
                    "type='bool' value='false'/></properties></property>"
                    "<property name='glow' type='color' value='#80102030'/><property name='keys' "
                    "type='list'><item type='object' value='3'/></property>"
                    "</properties></object></objectgroup></map>");
    const qv_map_object *object = &map->layers[0].objects[0];
    ck_assert_str_eq(object->name, "box");
    ck_assert_str_eq(object->class_name, "chest");
    ck_assert(object->id == 7 && object->at.x == 2 && object->at.y == 2);
    assert_shows(10, 8, 9, 0);
    ck_assert_str_eq(custom(object->customs, "a", QV_CUSTOM_TEXT)->text, "tile");
    ck_assert_str_eq(custom(object->customs, "b", QV_CUSTOM_TEXT)->text, "template");
    ck_assert_str_eq(custom(object->customs, "c", QV_CUSTOM_TEXT)->text, "two\nlines");
    ck_assert_str_eq(custom(object->customs, "glow", QV_CUSTOM_COLOR)->text, "#10203080");
    ck_assert_ptr_null(qv_custom_find(object->customs, "height"));
    const qv_custom *sound = custom(object->customs, "sound", QV_CUSTOM_FILE);
    ck_assert_str_eq(sound->text, "sets/open.wav");
    ck_assert(strcmp(sound->file, "sets/a.tj") == 0 && sound->line == 2);
    qv_customs body = custom(object->customs, "body", QV_CUSTOM_CLASS)->members;
    ck_assert_str_eq(custom(body, "mass", QV_CUSTOM_NUMBER)->text, "2.5");
    ck_assert_str_eq(custom(body, "solid", QV_CUSTOM_FLAG)->text, "false");
    ck_assert_double_eq(custom(object->customs, "keys", QV_CUSTOM_LIST)->members.items[0].number,
                        3);
}
END_TEST

void add_tests(TCase *tests) {
    use_map_fixture(tests, "map_tiled_play");
    tcase_add_test(tests, collision_shapes_flip_with_their_tile);
    tcase_add_test(tests, a_slanting_shape_is_a_ramp);
    tcase_add_test(tests, a_layer_gives_its_tiles_what_they_do_not_say);
    tcase_add_test(tests, a_wrong_property_is_named_and_the_map_still_draws);
    tcase_add_test(tests, properties_are_read_from_early_json);
    tcase_add_test(tests, elevation_never_moves_the_picture);
    tcase_add_test(tests, a_footprint_lies_under_its_picture);
    tcase_add_test(tests, shapes_on_an_isometric_grid_lie_on_the_ground);
    tcase_add_test(tests, shapes_with_no_class_on_a_solid_layer_are_walls);
    tcase_add_test(tests, objects_of_every_shape_have_their_place_on_the_ground);
    tcase_add_test(tests, an_object_takes_after_its_template_and_its_tile);
}

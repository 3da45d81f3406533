// What is where: areas, rays, the screen and the map's tiles.
#include "script/api/api.h"
#include "script/lua/actor_proxy.h"
#include "script/lua/vector.h"
#include "script/text/written.h"

#include <SDL_stdinc.h>
#include <float.h>
#include <lauxlib.h>
#include <math.h>
#include <quarterview/world/query.h>
#include <string.h>

constexpr float any_height = 1e9F;

static int overlap(lua_State *lua) {
    qv_vec3 a = qv_lua_place(lua, 1, -any_height);
    qv_vec3 b = qv_lua_place(lua, 2, any_height);
    qv_bounds area = {{fminf(a.x, b.x), fminf(a.y, b.y), fminf(a.z, b.z)},
                      {fmaxf(a.x, b.x), fmaxf(a.y, b.y), fmaxf(a.z, b.z)}};
    size_t count;
    qv_object *const *found =
        qv_world_overlap(qv_lua_world(lua), area, luaL_optstring(lua, 3, nullptr), &count);
    qv_lua_charge(lua, 100 + 10 * (int64_t)count);
    lua_createtable(lua, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        qv_lua_push_object(lua, found[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    return 1;
}

int qv_lua_touching_method(lua_State *lua) {
    const qv_object *object = qv_lua_object(lua, 1);
    qv_stage *stage = qv_lua_actor(lua, 1)->stage;
    const qv_proxy *wanted = qv_lua_to_proxy(lua, 2);
    const char *match = wanted ? nullptr : luaL_optstring(lua, 2, nullptr);
    // Solid bodies stop just short of each other.
    float margin = qv_world_tile(stage->world).x / 256;
    qv_bounds area = qv_object_bounds(stage->world, object);
    area.low = (qv_vec3){area.low.x - margin, area.low.y - margin, area.low.z - margin};
    area.high = (qv_vec3){area.high.x + margin, area.high.y + margin, area.high.z + margin};
    size_t count;
    qv_object *const *found = qv_world_overlap(stage->world, area, match, &count);
    qv_lua_charge(lua, 100 + (int64_t)count);
    for (size_t i = 0; i < count; i++) {
        if (found[i] != object && (!wanted || found[i] == qv_actor_object(wanted->actor))) {
            qv_lua_push_actor(lua, qv_actor_of(stage, found[i]));
            return 1;
        }
    }
    lua_pushnil(lua);
    return 1;
}

static void set_place(lua_State *lua, const char *key, qv_vec3 place) {
    qv_lua_push_place(lua, place);
    lua_setfield(lua, -2, key);
}

static void set_number(lua_State *lua, const char *key, double number) {
    qv_lua_push_number(lua, number);
    lua_setfield(lua, -2, key);
}

static int raycast(lua_State *lua) {
    qv_ray ray = {.from = qv_lua_place(lua, 1, 0)};
    ray.to = qv_lua_place(lua, 2, ray.from.z);
    ray.ignore = qv_lua_to_proxy(lua, 1) ? qv_lua_object(lua, 1) : nullptr;
    if (!lua_isnoneornil(lua, 3)) {
        luaL_checktype(lua, 3, LUA_TTABLE);
        ray.match = lua_getfield(lua, 3, "match") ? lua_tostring(lua, -1) : nullptr;
        ray.ignore = lua_getfield(lua, 3, "ignore") ? qv_lua_object(lua, -1) : ray.ignore;
        ray.map_only = lua_getfield(lua, 3, "map_only") && lua_toboolean(lua, -1);
    }
    qv_lua_charge(lua, 300);
    qv_hit hit;
    if (!qv_world_cast(qv_lua_world(lua), &ray, &hit)) {
        lua_pushnil(lua);
        return 1;
    }
    lua_createtable(lua, 0, 4);
    qv_lua_push_object(lua, hit.object);
    lua_setfield(lua, -2, "object");
    set_place(lua, "at", hit.at);
    set_place(lua, "normal", hit.normal);
    set_number(lua, "fraction", hit.fraction);
    return 1;
}

static int ground(lua_State *lua) {
    const qv_object *ignore = qv_lua_to_proxy(lua, 1) ? qv_lua_object(lua, 1) : nullptr;
    float elevation;
    qv_lua_charge(lua, 100);
    if (qv_world_ground(qv_lua_world(lua), qv_lua_place(lua, 1, any_height), ignore, &elevation)) {
        qv_lua_push_number(lua, elevation);
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

static int find_path(lua_State *lua) {
    const qv_object *object = qv_lua_object(lua, 1);
    qv_vec3 goal = qv_lua_place(lua, 2, object->at.z);
    qv_lua_charge(lua, 10000);
    size_t count;
    const qv_vec3 *places = qv_world_find_path(qv_lua_world(lua), object, goal, &count);
    lua_pushnil(lua);
    if (places) {
        lua_createtable(lua, (int)count, 0);
    }
    for (size_t i = 0; places && i < count; i++) {
        qv_lua_push_place(lua, places[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    return 1;
}

// The pointer's pixel, unless one is given.
static qv_point check_pixel(lua_State *lua, int argument) {
    const qv_input *input = &qv_game_of(lua)->input;
    qv_vec3 pixel = lua_isnoneornil(lua, argument)
                        ? (qv_vec3){(float)input->mouse_x, (float)input->mouse_y}
                        : qv_lua_place(lua, argument, 0);
    return (qv_point){pixel.x, pixel.y};
}

static int to_screen(lua_State *lua) {
    qv_lua_push_point(lua, qv_world_to_screen(qv_lua_world(lua), qv_lua_place(lua, 1, 0)));
    return 1;
}

static int from_screen(lua_State *lua) {
    float elevation = lua_isnoneornil(lua, 2) ? 0 : qv_lua_float(lua, 2);
    qv_lua_push_place(lua, qv_world_from_screen(qv_lua_world(lua), check_pixel(lua, 1), elevation));
    return 1;
}

static int pick(lua_State *lua) {
    qv_lua_charge(lua, 10 * (int64_t)qv_world_count(qv_lua_world(lua)));
    qv_lua_push_object(lua, qv_world_pick(qv_lua_world(lua), check_pixel(lua, 1)));
    return 1;
}

static int pick_cell(lua_State *lua) {
    qv_cell_hit hit;
    qv_lua_charge(lua, 1000);
    if (!qv_world_pick_cell(qv_lua_world(lua), check_pixel(lua, 1), &hit)) {
        lua_pushnil(lua);
        return 1;
    }
    lua_createtable(lua, 0, 3);
    set_number(lua, "column", hit.cell.x);
    set_number(lua, "row", hit.cell.y);
    set_place(lua, "at", hit.at);
    return 1;
}

static qv_cell check_cell(lua_State *lua) {
    double column = floor(qv_lua_float(lua, 1) + 0.5);
    double row = floor(qv_lua_float(lua, 2) + 0.5);
    return (qv_cell){(int)SDL_clamp(column, -1e9, 1e9), (int)SDL_clamp(row, -1e9, 1e9)};
}

static const qv_map *check_map(lua_State *lua) {
    const qv_map *map = qv_game_of(lua)->play.acting->plan->map;
    if (!map) {
        luaL_error(lua, "this scene has no map");
    }
    return map;
}

// The layer that is named or, by default, the frontmost with a tile in the cell; -1 if none has.
static int check_layer(lua_State *lua, int argument, const qv_map *map, qv_cell cell) {
    if (!lua_isnoneornil(lua, argument)) {
        int layer = qv_map_find_layer(map, luaL_checkstring(lua, argument));
        luaL_argcheck(lua, layer >= 0, argument, "the map has no layer of that name");
        return layer;
    }
    int layer = map->layer_count - 1;
    while (layer >= 0 && !qv_map_layer_tile(&map->layers[layer], cell)) {
        layer--;
    }
    return layer;
}

static int tile_at(lua_State *lua) {
    const qv_map *map = check_map(lua);
    qv_cell cell = check_cell(lua);
    int layer = check_layer(lua, 3, map, cell);
    uint32_t index = layer < 0 ? 0 : qv_map_layer_tile(&map->layers[layer], cell);
    if (!index) {
        lua_pushnil(lua);
        return 1;
    }
    const qv_tile *tile = &map->tiles[index];
    lua_newtable(lua);
    for (int i = 0; i < tile->customs.count; i++) {
        const qv_custom *custom = &tile->customs.items[i];
        if (custom->type == QV_CUSTOM_NUMBER) {
            qv_lua_push_number(lua, custom->number);
        } else if (custom->type == QV_CUSTOM_FLAG) {
            lua_pushboolean(lua, custom->number != 0);
        } else {
            qv_written_add(lua, lua_pushstring(lua, custom->text));
        }
        lua_setfield(lua, -2, custom->name);
    }
    lua_pushstring(lua, tile->class_name);
    lua_setfield(lua, -2, "class");
    lua_pushboolean(lua, tile->solid);
    lua_setfield(lua, -2, "solid");
    set_number(lua, "index", index);
    set_number(lua, "top", map->layers[layer].elevation + tile->height);
    return 1;
}

static uint32_t check_tile(lua_State *lua, int argument, const qv_map *map) {
    if (lua_type(lua, argument) != LUA_TSTRING) {
        lua_Integer index = lua_toboolean(lua, argument) ? luaL_checkinteger(lua, argument) : 0;
        luaL_argcheck(lua, index >= 0 && index < map->tile_count, argument,
                      "there is no such tile");
        return (uint32_t)index;
    }
    qv_guess guess = {.word = lua_tostring(lua, argument)};
    qv_lua_charge(lua, map->tile_count);
    for (uint32_t i = 1; i < map->tile_count; i++) {
        if (strcmp(map->tiles[i].class_name, guess.word) == 0) {
            return i;
        }
    }
    for (uint32_t i = 1; i < map->tile_count; i++) {
        qv_guess_offer(&guess, map->tiles[i].class_name);
    }
    qv_error error;
    qv_fail_unknown(&error, "class of tile", &guess);
    qv_lua_fail(lua, &error);
}

static int set_tile(lua_State *lua) {
    const qv_map *map = check_map(lua);
    qv_cell cell = check_cell(lua);
    uint32_t tile = check_tile(lua, 3, map);
    int layer = check_layer(lua, 4, map, cell);
    for (int i = 0; layer < 0 && i < map->layer_count; i++) {
        layer = map->layers[i].kind == QV_MAP_LAYER_TILES ? i : layer;
    }
    qv_lua_charge(lua, 50);
    lua_pushboolean(lua, qv_stage_set_tile(qv_game_of(lua)->play.acting, layer, cell, tile));
    return 1;
}

static const qv_function functions[] = {
    {"overlap", overlap, "corner: Place, opposite: Place, match?: string", "Object[]",
     "The objects whose bodies reach into a box; with two numbers to a corner, at any height.",
     QV_READS},
    {"raycast", raycast, "from: Place, to: Place, options?: table", "table?",
     "The first thing in a line's way: its `at`, `normal`, `fraction` and `object` (nil for the "
     "map). The options are `match`, `ignore` and `map_only`.",
     QV_READS},
    {"ground", ground, "place: Place", "number?", "The elevation of the surface under a place.",
     QV_READS},
    {"find_path", find_path, "object: Object, goal: Place", "Vector[]?",
     "The places along the shortest way that an object can walk.", QV_READS},
    {"to_screen", to_screen, "place: Place", "Vector", "The pixel at which a place is seen.",
     QV_READS},
    {"from_screen", from_screen, "pixel?: Place, elevation?: number", "Vector",
     "The place that a pixel shows; by default the pointer's.", QV_READS},
    {"pick", pick, "pixel?: Place", "Object?",
     "The object seen at a pixel; by default the pointer's.", QV_READS},
    {"pick_cell", pick_cell, "pixel?: Place", "table?",
     "The tile seen there, at any height: its `column`, `row` and the `at` of its top.", QV_READS},
    {"tile_at", tile_at, "column: number, row: number, layer?: string", "table?",
     "The frontmost tile in a cell: its `class`, `solid`, `top`, `index` and custom properties.",
     QV_READS},
    {"set_tile", set_tile, "column: number, row: number, tile?: string|integer, layer?: string",
     "boolean", "Replaces that tile by one of a class or index, or by nothing. False off the map."},
    {}};

const qv_module qv_space_module = {"space", .functions = functions};

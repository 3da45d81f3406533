// Copies of the entries of `widgets`, which rules add to a scene.
#include "script/run/play.h"
#include "script/state/stage_state.h"
#include "script/ui/ui_state.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <string.h>

// Takes the item from the top of the stack.
static void add(lua_State *lua, qv_created_widget created) {
    qv_game_ui *data = qv_ui_data(qv_game_of(lua));
    if (data->created.count >= QV_MOST_WIDGETS) {
        luaL_error(lua, "there are more widgets than the limit of 100,000");
    }
    created.name = qv_names_text(qv_game_of(lua)->names, created.name);
    created.item = luaL_ref(lua, LUA_REGISTRYINDEX);
    if (!created.name || !QV_PUSH(data->created, created)) {
        qv_lua_no_memory(lua);
    }
}

qv_widget_plan *qv_creatable_named(const qv_game *game, const char *name, qv_error *error) {
    return qv_name_require(&qv_ui_data(game)->creatable, "entry of `widgets`", name, error);
}

static qv_widget_plan *plan_argument(lua_State *lua) {
    qv_error error;
    qv_widget_plan *plan = qv_creatable_named(qv_game_of(lua), luaL_checkstring(lua, 1), &error);
    if (!plan) {
        qv_lua_fail(lua, &error);
    }
    return plan;
}

int qv_lua_create_widget(lua_State *lua) {
    qv_game *game = qv_game_of(lua);
    qv_created_widget created = {.plan = plan_argument(lua), .name = lua_tostring(lua, 1)};
    double ticks = luaL_optnumber(lua, 3, 0) * QV_TICKS_PER_SECOND;
    created.ticks_left = ticks > 0 ? (int)SDL_min(ticks + 1, 1e9) : 0;
    created.scene = qv_stage_plan(qv_game_stage(game));
    created.number = ++qv_ui_data(game)->last_number;
    lua_settop(lua, 2);
    add(lua, created);
    qv_task_note_showing(game);
    lua_pushinteger(lua, created.number);
    return 1;
}

typedef bool selector(qv_created_widget *created, const void *wanted);

static void remove_where(lua_State *lua, selector *selects, const void *wanted) {
    qv_game_ui *data = qv_ui_data(qv_game_of(lua));
    size_t kept = 0;
    for (size_t i = 0; i < data->created.count; i++) {
        if (selects(&data->created.items[i], wanted)) {
            luaL_unref(lua, LUA_REGISTRYINDEX, data->created.items[i].item);
        } else {
            data->created.items[kept++] = data->created.items[i];
        }
    }
    data->created.count = kept;
}

static bool has_number(qv_created_widget *created, const void *number) {
    return created->number == *(const lua_Integer *)number;
}

static bool has_plan(qv_created_widget *created, const void *plan) {
    return created->plan == plan;
}

static bool is_in_scene(qv_created_widget *created, const void *scene) {
    return !scene || created->scene == scene;
}

static bool runs_out(qv_created_widget *created, const void *) {
    return created->ticks_left && --created->ticks_left == 0;
}

int qv_lua_remove_widget(lua_State *lua) {
    qv_lua_charge(lua, (int64_t)qv_ui_data(qv_game_of(lua))->created.count);
    if (lua_type(lua, 1) == LUA_TNUMBER) {
        remove_where(lua, has_number, &(lua_Integer){lua_tointeger(lua, 1)});
    } else {
        remove_where(lua, has_plan, plan_argument(lua));
    }
    return 0;
}

void qv_created_age(qv_game *game) {
    remove_where(game->lua, runs_out, nullptr);
}

void qv_created_clear(qv_game *game, const qv_scene_plan *scene) {
    remove_where(game->lua, is_in_scene, scene);
}

void qv_created_write(qv_game *game, qv_text_buffer *json) {
    const qv_game_ui *data = qv_ui_data(game);
    qv_buffer_put(json, "[");
    for (size_t i = 0; i < data->created.count; i++) {
        const qv_created_widget *created = &data->created.items[i];
        qv_buffer_print(json, "%s{\"number\": %lld, \"ticks\": %d, \"widget\": ", i ? ", " : "",
                        (long long)created->number, created->ticks_left);
        qv_buffer_quote(json, created->name, strlen(created->name));
        qv_buffer_put(json, ", \"scene\": ");
        qv_buffer_quote(json, created->scene->name, strlen(created->scene->name));
        qv_buffer_put(json, ", \"item\": ");
        lua_rawgeti(game->lua, LUA_REGISTRYINDEX, created->item);
        qv_lua_write_json(game->lua, lua_gettop(game->lua), json);
        lua_pop(game->lua, 1);
        qv_buffer_put(json, "}");
    }
    qv_buffer_put(json, "]");
}

static const char *text_in(const qv_node *map, const char *key) {
    const qv_node *node = qv_node_get(map, key);
    return node ? node->text : "";
}

void qv_created_read(qv_game *game, const qv_node *list) {
    QV_EACH(entry, list) {
        const qv_node *item = qv_node_get(entry, "item");
        qv_created_widget created = {qv_node_integer(entry, "number", 0, QV_MOST_IDS),
                                     text_in(entry, "widget")};
        created.plan = qv_creatable_named(game, created.name, nullptr);
        created.scene = qv_catalog_scene(&game->catalog, text_in(entry, "scene"), nullptr);
        created.ticks_left = (int)qv_node_integer(entry, "ticks", 0, INT32_MAX);
        if (item && created.plan && created.scene) {
            qv_lua_push_node(game->lua, item);
            add(game->lua, created);
        }
    }
}

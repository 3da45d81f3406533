// Changing scene, and checkpoints.
#include "script/api/api.h"
#include "script/lua/actor_proxy.h"
#include "script/lua/properties.h"
#include "script/run/changes.h"
#include "script/state/state.h"
#include "world/choices.h"

#include <lauxlib.h>
#include <quarterview/world/actions.h>
#include <string.h>

static qv_scene_plan *check_scene(lua_State *lua, int argument) {
    qv_error error;
    qv_scene_plan *plan =
        qv_catalog_scene(&qv_game_of(lua)->catalog, luaL_checkstring(lua, argument), &error);
    if (!plan) {
        qv_lua_fail(lua, &error);
    }
    return plan;
}

// Replaces an object, a list of them or false by a list.
static int keep_carried(lua_State *lua) {
    int given = lua_gettop(lua);
    lua_newtable(lua);
    bool is_list = lua_istable(lua, given);
    lua_Integer count = is_list ? luaL_len(lua, given) : lua_toboolean(lua, given);
    for (lua_Integer i = 1; i <= count; i++) {
        if (is_list) {
            lua_geti(lua, given, i);
        } else {
            lua_pushvalue(lua, given);
        }
        if (!qv_lua_to_proxy(lua, -1)) {
            luaL_error(lua, "`carry` takes an object, a list of objects or false");
        }
        lua_rawseti(lua, -2, i);
    }
    return luaL_ref(lua, LUA_REGISTRYINDEX);
}

static void read_options(lua_State *lua, int options, qv_change *change) {
    static const qv_property rows[] = {
        QV_ROW(qv_change, transition, CHOICE, "", .choices = qv_transition_names),
        QV_ROW(qv_change, seconds, NUMBER, "", .high = 60),
        QV_ROW(qv_change, color, COLOR, ""),
        QV_ROW(qv_change, entrance, TEXT, ""),
        QV_ROW_AS("carry", qv_change, carried_ref, INT, ""),
        QV_ROW_AS("value", qv_change, value_ref, INT, "")};
    static const qv_table table = QV_TABLE("scene change", qv_change, rows, "");
    luaL_checktype(lua, options, LUA_TTABLE);
    if (lua_getfield(lua, options, "seconds") != LUA_TNIL) {
        change->transition = QV_TRANSITION_FADE;
    }
    lua_pop(lua, 1);
    for (lua_pushnil(lua); lua_next(lua, options); lua_pop(lua, 1)) {
        const qv_property *property = qv_lua_find_property(lua, -2, &table);
        if (property->offset == offsetof(qv_change, carried_ref)) {
            change->carried_ref = keep_carried(lua);
        } else if (property->offset == offsetof(qv_change, value_ref)) {
            lua_pushvalue(lua, -1);
            change->value_ref = luaL_ref(lua, LUA_REGISTRYINDEX);
        } else {
            qv_lua_set_property(lua, -1, property, change);
        }
    }
}

static int ask(lua_State *lua, int options, qv_change change) {
    change.transition = QV_PORTAL_CUT;
    change.seconds = 0.5F;
    change.asked_at = qv_lua_caller(lua);
    if (!lua_isnoneornil(lua, options)) {
        read_options(lua, options, &change);
    }
    qv_ask_change(lua, change);
    return 0;
}

static int go(lua_State *lua) {
    return ask(lua, 2, (qv_change){QV_GO, check_scene(lua, 1)});
}

static int push(lua_State *lua) {
    return ask(lua, 2, (qv_change){QV_PUSH_SCENE, check_scene(lua, 1)});
}

static int pop(lua_State *lua) {
    qv_change change = {QV_POP_SCENE};
    if (!lua_isnoneornil(lua, 1)) {
        lua_pushvalue(lua, 1);
        change.value_ref = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    return ask(lua, 2, change);
}

static int restart(lua_State *lua) {
    bool names_scene = lua_type(lua, 1) == LUA_TSTRING;
    qv_scene_plan *to = names_scene ? check_scene(lua, 1) : qv_game_of(lua)->catalog.start;
    return ask(lua, lua_istable(lua, 1) ? 1 : 2, (qv_change){QV_RESTART, to});
}

static int forget(lua_State *lua) {
    qv_stage *top = qv_game_of(lua)->play.top;
    qv_scene_plan *plan = lua_isnoneornil(lua, 1) ? top->plan : check_scene(lua, 1);
    qv_buffer_free(&plan->memory);
    for (qv_stage *stage = top; stage; stage = stage->below) {
        stage->forgotten |= stage->plan == plan;
    }
    return 0;
}

static int checkpoint(lua_State *lua) {
    qv_play *play = &qv_game_of(lua)->play;
    const char *name = lua_isnoneornil(lua, 1) ? "" : qv_lua_name(lua, 1);
    qv_lua_charge(lua, 10000);
    for (size_t i = 0; i < play->wanted_checkpoints.count; i++) {
        if (strcmp(play->wanted_checkpoints.items[i], name) == 0) {
            return 0;
        }
    }
    if (!QV_PUSH(play->wanted_checkpoints, name)) {
        qv_lua_no_memory(lua);
    }
    return 0;
}

static int restore(lua_State *lua) {
    qv_game *game = qv_game_of(lua);
    const char *name = luaL_optstring(lua, 1, "");
    qv_lua_push_registered(lua, QV_CHECKPOINTS);
    qv_source source = {"a checkpoint"};
    lua_getfield(lua, -1, name);
    source.text = lua_tolstring(lua, -1, &source.length);
    qv_lua_charge(lua, (int64_t)source.length / 8);
    bool found = source.text && qv_state_load(game, &source, &game->faults);
    game->play.loading_checkpoint |= found;
    lua_pushboolean(lua, found);
    return 1;
}

static void see_call(qv_game *game, const qv_call *call) {
    qv_error error;
    if (!call->key && qv_call_is(call, "go, push, restart, forget") &&
        !qv_catalog_scene(&game->catalog, call->text, &error)) {
        qv_fault(&game->faults, call->place, "%s", error.message);
    }
}

static const qv_function functions[] = {
    {"go", go, "scene: string, options?: table", nullptr,
     "Replaces the top scene when this tick ends. The options are `transition` (fade, cross_fade, "
     "wipe, rgb_split or cut), `seconds`, `color`, `entrance`, `carry` (an object, a list or "
     "false) and a `value` for its `enter` rules."},
    {"push", push, "scene: string, options?: table", nullptr,
     "Puts a scene over this one, which stands still. The options are those of `go`."},
    {"pop", pop, "value?: any, options?: table", nullptr,
     "Goes back to the scene beneath, whose `enter` rules get the value."},
    {"restart", restart, "scene?: string, options?: table", nullptr,
     "Starts a new game: `vars` are reset, and scenes and checkpoints forgotten."},
    {"forget", forget, "scene?: string", nullptr,
     "Makes a remembered scene, by default this one, start anew the next time."},
    {"checkpoint", checkpoint, "name?: string", nullptr,
     "Keeps the game's state in memory, as soon as no rule is half done."},
    {"restore", restore, "name?: string", "boolean",
     "Goes back to a checkpoint when this tick ends. False if there is none. Loading a save makes "
     "that the only checkpoint."},
    {}};

const qv_module qv_scenes_module = {"scene_changes", .functions = functions, .see_call = see_call};

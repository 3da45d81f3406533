// Rules see each as an empty table. Reads fall through to the values behind it, and writes come
// here.
#include "script/lua/variables.h"

#include "script/load/load.h"
#include "script/lua/actor_proxy.h"
#include "script/lua/vector.h"
#include "script/state/shared_tables.h"
#include "script/state/state.h"

#include <lauxlib.h>
#include <string.h>

enum { NAME = 1, DECLARED, VALUES }; // upvalues

static void check_declared(lua_State *lua) {
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(DECLARED)) != LUA_TNIL) {
        lua_pop(lua, 1);
        return;
    }
    qv_guess guess = {.word = qv_lua_push_text(lua, 2, nullptr)};
    for (lua_pushnil(lua); lua_next(lua, lua_upvalueindex(DECLARED)); lua_pop(lua, 1)) {
        qv_guess_offer(&guess, lua_tostring(lua, -2));
    }
    luaL_error(lua,
               guess.best ? "%s.%s is not declared; did you mean \"%s\"?" : "%s.%s is not declared",
               lua_tostring(lua, lua_upvalueindex(NAME)), guess.word, guess.best);
}

static int read_missing(lua_State *lua) {
    check_declared(lua);
    return 0;
}

static int write_variable(lua_State *lua) {
    check_declared(lua);
    if (qv_lua_may_change(lua)) {
        lua_rawset(lua, lua_upvalueindex(VALUES));
    }
    return 0;
}

static int refuse_write(lua_State *lua) {
    return luaL_error(lua, "`data` is read-only; put what changes under `vars`");
}

static int length_behind(lua_State *lua) {
    qv_lua_thaw(lua, 1);
    lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, 1));
    return 1;
}

// Pushes a front for a table, and over that the front's metatable.
static void push_front(lua_State *lua, int table) {
    table = lua_absindex(lua, table);
    lua_newtable(lua);
    lua_createtable(lua, 0, 6);
    lua_pushvalue(lua, table);
    lua_setfield(lua, -2, "__index");
    lua_pushvalue(lua, table);
    lua_setfield(lua, -2, "__behind");
    static const luaL_Reg methods[] = {{"__newindex", refuse_write}, {"__len", length_behind}, {}};
    luaL_setfuncs(lua, methods, 0);
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_pushvalue(lua, -1);
    lua_setmetatable(lua, -3);
}

static void freeze_inside(lua_State *lua) {
    luaL_checkstack(lua, 8, nullptr);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        if (lua_istable(lua, -1)) {
            freeze_inside(lua);
            lua_pushvalue(lua, -2);
            push_front(lua, -2);
            lua_pop(lua, 1);
            lua_rawset(lua, -5);
        }
    }
}

// Notes the path, which is on top of the stack, of each table inside the one beneath it.
static void note_paths(lua_State *lua, int paths) {
    luaL_checkstack(lua, 8, nullptr);
    int path = lua_gettop(lua);
    lua_pushvalue(lua, path - 1);
    qv_lua_thaw(lua, -1);
    for (lua_pushnil(lua); lua_next(lua, path + 1); lua_settop(lua, path + 2)) {
        if (lua_istable(lua, -1)) {
            const char *key = qv_lua_push_text(lua, -2, nullptr);
            lua_pushfstring(lua, "%s/%s", lua_tostring(lua, path), key);
            lua_remove(lua, -2);
            for (int way = 0; way < 2; way++) {
                lua_pushvalue(lua, path + 3 + way);
                lua_pushvalue(lua, path + 4 - way);
                lua_rawset(lua, paths);
            }
            note_paths(lua, paths);
        }
    }
    lua_settop(lua, path);
}

static void fill(lua_State *lua, const qv_node *declarations) {
    QV_EACH(entry, declarations) {
        lua_pushstring(lua, entry->key->text);
        qv_lua_push_node(lua, entry);
        lua_rawset(lua, -3);
    }
}

static void push_handler(lua_State *lua, lua_CFunction handler, int name) {
    for (int i = 0; i < VALUES; i++) {
        lua_pushvalue(lua, name + i);
    }
    lua_pushcclosure(lua, handler, VALUES);
}

// With QV_REGISTERED_COUNT for a place, the variables are read-only.
static void publish(qv_game *game, const char *global, const char *key, qv_registered place) {
    lua_State *lua = game->lua;
    const qv_node *declarations = qv_game_key(game, key);
    declarations = qv_node_expect_map(declarations, &game->faults) ? declarations : nullptr;
    int name = lua_gettop(lua) + 1;
    lua_pushstring(lua, global);
    lua_newtable(lua);
    QV_EACH(entry, declarations) {
        qv_read_value(game, entry);
        lua_pushboolean(lua, true);
        lua_setfield(lua, -2, entry->key->text);
    }
    lua_newtable(lua);
    fill(lua, declarations);
    if (place == QV_REGISTERED_COUNT) {
        freeze_inside(lua);
    }
    lua_newtable(lua);
    push_handler(lua, read_missing, name);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    push_front(lua, -1);
    lua_pushvalue(lua, name + 1);
    lua_setfield(lua, -2, "__declared");
    if (place != QV_REGISTERED_COUNT) {
        push_handler(lua, write_variable, name);
        lua_setfield(lua, -2, "__newindex");
        lua_pushvalue(lua, name + 2);
        qv_lua_set_registered(lua, place);
    }
    lua_pop(lua, 1);
    lua_setglobal(lua, global);
    lua_settop(lua, name - 1);
}

void qv_variables_load(qv_game *game) {
    qv_shared_end(game->lua);
    publish(game, "game", "vars", QV_GAME_VALUES);
    publish(game, "profile", "profile", QV_PROFILE_VALUES);
    publish(game, "data", "data", QV_REGISTERED_COUNT);
    qv_lua_push_registered(game->lua, QV_DATA_PATHS);
    lua_getglobal(game->lua, "data");
    lua_pushliteral(game->lua, "");
    note_paths(game->lua, lua_gettop(game->lua) - 2);
    lua_pop(game->lua, 3);
}

void qv_variables_reset(qv_game *game) {
    qv_lua_push_registered(game->lua, QV_GAME_VALUES);
    fill(game->lua, qv_game_key(game, "vars"));
    lua_pop(game->lua, 1);
}

static bool skip(const char **path, const char *prefix) {
    bool found = strncmp(*path, prefix, strlen(prefix)) == 0;
    *path += found ? strlen(prefix) : 0;
    return found;
}

bool qv_stage_variable(void *stage, qv_object *object, const char *path, double *number,
                       bool write) {
    qv_stage *own = stage;
    lua_State *lua = own->game->lua;
    int top = lua_gettop(lua);
    luaL_checkstack(lua, 8, nullptr);
    bool is_scenes = skip(&path, "scene.") || !object;
    if (skip(&path, "game.")) {
        qv_lua_push_registered(lua, QV_GAME_VALUES);
        write &= !own->left;
    } else {
        qv_lua_push_actor(lua, is_scenes ? own->self : qv_actor_of(own, object));
        lua_getiuservalue(lua, -1, 1);
    }
    lua_pushstring(lua, path);
    bool found = lua_istable(lua, -2) && lua_rawget(lua, -2) == LUA_TNUMBER;
    if (found && write) {
        qv_lua_push_number(lua, *number);
        lua_setfield(lua, -3, path);
    } else if (found) {
        *number = lua_tonumber(lua, -1);
    }
    lua_settop(lua, top);
    return found;
}

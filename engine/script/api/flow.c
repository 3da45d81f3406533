// Waiting, signals and shared code.
#include "script/api/api.h"
#include "script/load/load.h"
#include "script/lua/actor_proxy.h"
#include "script/lua/vector.h"
#include "script/run/events.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <math.h>
#include <string.h>

const char *qv_lua_name(lua_State *lua, int argument) {
    const char *name = qv_names_text(qv_game_of(lua)->names, luaL_checkstring(lua, argument));
    if (!name) {
        qv_lua_no_memory(lua);
    }
    return name;
}

float qv_lua_seconds(lua_State *lua, int argument, float otherwise) {
    double seconds = luaL_optnumber(lua, argument, otherwise);
    luaL_argcheck(lua, seconds >= 0 && seconds <= 1e7, argument, "seconds run from 0 to 1e7");
    return (float)seconds;
}

static int wait_seconds(lua_State *lua) {
    qv_task_sleep(lua, (int)lroundf(qv_lua_seconds(lua, 1, 0) * QV_TICKS_PER_SECOND));
    return lua_yield(lua, 0);
}

static int test_again(lua_State *lua, [[maybe_unused]] int status, lua_KContext unused) {
    lua_settop(lua, 1);
    lua_pushvalue(lua, 1);
    lua_call(lua, 0, 1);
    if (lua_toboolean(lua, -1)) {
        return 1;
    }
    qv_task_sleep(lua, 1);
    return lua_yieldk(lua, 0, unused, test_again);
}

static int wait_until(lua_State *lua) {
    luaL_argexpected(lua, lua_isfunction(lua, 1), 1, "function() return ... end");
    return test_again(lua, LUA_OK, 0);
}

static int wait_for(lua_State *lua) {
    qv_task_await(lua, qv_lua_name(lua, 1));
    return lua_yield(lua, 0);
}

static int send_signal(lua_State *lua, qv_actor *to, int name) {
    qv_due_event due = {to, QV_ON_SIGNAL, .name = qv_lua_name(lua, name)};
    qv_lua_charge(lua, 100);
    if (!lua_isnoneornil(lua, name + 1)) {
        lua_pushvalue(lua, name + 1);
        due.value_ref = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    if (!qv_make_due(qv_game_of(lua), due)) {
        qv_lua_no_memory(lua);
    }
    return 0;
}

static int signal_all(lua_State *lua) {
    return send_signal(lua, nullptr, 1);
}

int qv_lua_signal_method(lua_State *lua) {
    return send_signal(lua, qv_lua_actor(lua, 1), 2);
}

int qv_lua_run_method(lua_State *lua) {
    qv_actor *owner = qv_lua_actor(lua, 1);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    qv_lua_charge(lua, 1000);
    qv_task_run(lua, lua_gettop(lua) - 2, owner);
    return 0;
}

// Compiles the file that a name means, once, and pushes its path. False after a fault.
static bool compile_module(lua_State *lua, const char *name, qv_place wanted_at) {
    qv_game *game = qv_game_of(lua);
    bool is_path = strchr(name, '/') || strcmp(qv_path_extension(name), ".lua") == 0;
    const char *file = is_path ? lua_pushstring(lua, name) : luaL_gsub(lua, name, ".", "/");
    bool has_extension = strcmp(qv_path_extension(file), ".lua") == 0;
    file = lua_pushfstring(lua, "%s%s", file, has_extension ? "" : ".lua");
    qv_path path;
    qv_error error;
    if (!qv_path_beside(&path, qv_naming_file(game, wanted_at.source), file, &error)) {
        return qv_fault(&game->faults, wanted_at, "%s", error.message);
    }
    lua_pop(lua, 2);
    lua_pushstring(lua, path.text);
    qv_lua_push_registered(lua, QV_MODULE_CODE);
    bool known = lua_getfield(lua, -1, path.text) != LUA_TNIL;
    lua_pop(lua, 1);
    int faults = game->faults.count;
    if (!known) {
        // Known from now on, so that files which require one another are each compiled once.
        lua_pushinteger(lua, 0);
        lua_setfield(lua, -2, path.text);
        const qv_source *source = nullptr;
        if (++game->catalog.depth > QV_YAML_MAX_DEPTH) {
            qv_fault(&game->faults, wanted_at,
                     "files require one another past the limit of 64 levels");
        } else {
            source = qv_source_read(&game->arena, game->host->files, path.text, QV_YAML_MAX_BYTES,
                                    wanted_at, &game->faults);
        }
        lua_pushinteger(lua, source ? qv_compile_file(lua, source) : 0);
        lua_setfield(lua, -2, path.text);
        game->catalog.depth--;
    }
    lua_pop(lua, 1);
    return game->faults.count == faults;
}

static int require(lua_State *lua) {
    enum { PATH = 2, RESULTS };
    lua_settop(lua, 1);
    if (!compile_module(lua, luaL_checkstring(lua, 1), qv_lua_caller(lua))) {
        return luaL_error(lua, "cannot require \"%s\"", lua_tostring(lua, 1));
    }
    const char *path = lua_tostring(lua, PATH);
    qv_lua_push_registered(lua, QV_MODULES);
    int type = lua_getfield(lua, RESULTS, path);
    if (type == LUA_TLIGHTUSERDATA) {
        return luaL_error(lua, "%s requires itself, in a cycle, or failed when it last ran", path);
    }
    if (type != LUA_TNIL) {
        return 1;
    }
    lua_pushlightuserdata(lua, nullptr);
    lua_setfield(lua, RESULTS, path);
    qv_lua_push_registered(lua, QV_MODULE_CODE);
    lua_getfield(lua, -1, path);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, lua_tointeger(lua, -1));
    lua_call(lua, 0, 1);
    if (lua_isnil(lua, -1)) {
        lua_pushboolean(lua, true);
    }
    lua_pushvalue(lua, -1);
    lua_setfield(lua, RESULTS, path);
    return 1;
}

static void see_call(qv_game *, const qv_call *call) {
    if (!call->key && qv_call_is(call, "require")) {
        int top = lua_gettop(call->lua);
        compile_module(call->lua, call->text, call->place);
        lua_settop(call->lua, top);
    }
}

static int scene_time(lua_State *lua) {
    lua_pushnumber(lua, qv_world_scene(qv_lua_world(lua))->ticks / (double)QV_TICKS_PER_SECOND);
    return 1;
}

static int quit(lua_State *lua) {
    qv_game_of(lua)->quit = true;
    return 0;
}

static int make_vector(lua_State *lua) {
    qv_value vector = QV_VECTOR(lua_isnoneornil(lua, 3) ? 2 : 3, 0);
    for (int i = 0; i < vector.count; i++) {
        vector.vector[i] = qv_lua_float(lua, i + 1);
    }
    qv_lua_push_vector(lua, vector);
    return 1;
}

static int clamp(lua_State *lua) {
    double value = luaL_checknumber(lua, 1);
    lua_pushvalue(lua, value < luaL_checknumber(lua, 2)   ? 2
                       : value > luaL_checknumber(lua, 3) ? 3
                                                          : 1);
    return 1;
}

static int mix(lua_State *lua) {
    lua_settop(lua, 3);
    lua_pushvalue(lua, 1);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, 1);
    lua_arith(lua, LUA_OPSUB);
    lua_pushvalue(lua, 3);
    lua_arith(lua, LUA_OPMUL);
    lua_arith(lua, LUA_OPADD);
    return 1;
}

static const qv_function functions[] = {
    {"wait", wait_seconds, "seconds?: number", nullptr, "Pauses this rule, for at least one tick.",
     QV_REPEATABLE},
    {"wait_until", wait_until, "test: function", "any",
     "Pauses this rule until the function, tried each tick, returns something true.",
     QV_REPEATABLE},
    {"wait_for", wait_for, "signal: string", "any",
     "Pauses this rule until that signal is sent to all, and returns its value.", QV_REPEATABLE},
    {"signal", signal_all, "name: string, value?: any", nullptr,
     "Runs the `signal NAME` rules of the game, the scene and every object, after this step."},
    {"require", require, "name: string", "any",
     "Runs NAME.lua, beside the calling file, once, and returns what it returned.", QV_READS},
    {"time", scene_time, "", "number", "The seconds for which this scene has run.", QV_READS},
    {"quit", quit, "", nullptr, "Ends the game when this tick ends."},
    {"vec", make_vector, "x: number, y: number, z?: number", "Vector",
     "A vector, which has + - * / == and `length`, `angle` and `unit`.", QV_READS},
    {"math.clamp", clamp, "value: number, low: number, high: number", "number",
     "The nearest number within a range.", QV_READS},
    {"math.lerp", mix, "from: any, to: any, amount: number", "any",
     "`from` at 0 and `to` at 1, for numbers or vectors.", QV_READS},
    {}};

const qv_module qv_flow_module = {"flow", .functions = functions, .see_call = see_call};

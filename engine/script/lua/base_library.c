// The parts of Lua's standard library that rules get, mended where they would show an address,
// dodge the budget or reach outside the game.
#include "script/game.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <lualib.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

constexpr int STEPS_PER_COROUTINE = 100; // a new one starts its own count

const char *qv_lua_push_text(lua_State *lua, int index, size_t *length) {
    int type = lua_type(lua, index);
    bool has_address = type >= LUA_TTABLE || type == LUA_TLIGHTUSERDATA;
    if (has_address && luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL) {
        lua_pop(lua, 1);
    } else if (has_address || (type == LUA_TNUMBER && isnan(lua_tonumber(lua, index)))) {
        lua_pushstring(lua, has_address ? lua_typename(lua, type) : "nan");
        return lua_tolstring(lua, -1, length);
    }
    return luaL_tolstring(lua, index, length);
}

static int to_string(lua_State *lua) {
    luaL_checkany(lua, 1);
    qv_lua_push_text(lua, 1, nullptr);
    return 1;
}

static int print(lua_State *lua) {
    for (int i = 1, count = lua_gettop(lua); i <= count; i++) {
        size_t length;
        const char *text = qv_lua_push_text(lua, i, &length);
        qv_lua_charge(lua, 1000 + (int64_t)length);
        (void)fprintf(stdout, "%s%.*s", i > 1 ? "\t" : "", (int)length, text);
        lua_pop(lua, 1);
    }
    qv_lua_charge(lua, 1000);
    (void)fputc('\n', stdout);
    (void)fflush(stdout);
    return 0;
}

// The library's own function is each wrapper's first upvalue.
static int call_original(lua_State *lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static int call_to_write(lua_State *lua, int table) {
    return qv_lua_may_write(lua, table) ? call_original(lua) : 0;
}

static int format(lua_State *lua) {
    const char *at = luaL_checkstring(lua, 1);
    for (int argument = 2; (at = strchr(at, '%')); at += *at != '\0') {
        at += 1 + strspn(at + 1, "-+ #0123456789.");
        luaL_argcheck(lua, *at != 'p', 1, "%p would show an address");
        if (*at == 's' && argument <= lua_gettop(lua)) {
            qv_lua_push_text(lua, argument, nullptr);
            lua_replace(lua, argument);
        }
        argument += *at != '%';
    }
    return call_original(lua);
}

static int set_metatable(lua_State *lua) {
    static const char *const refused[] = {"__gc", "__mode"};
    qv_lua_stop_watching(lua, 1);
    for (size_t i = 0; lua_istable(lua, 2) && i < QV_COUNT(refused); i++) {
        lua_pushstring(lua, refused[i]);
        if (lua_rawget(lua, 2) != LUA_TNIL) {
            return luaL_error(lua,
                              "rules cannot use %s: it would make the game depend on when "
                              "memory is collected",
                              refused[i]);
        }
        lua_pop(lua, 1);
    }
    return call_to_write(lua, 1);
}

// The stack holds the handler or nil, true, and then what the function returned or raised.
static int finish_protected(lua_State *lua, int status, lua_KContext) {
    if (status == LUA_OK || status == LUA_YIELD) {
        return lua_gettop(lua) - 1;
    }
    qv_lua_pass_on_limit(lua, status);
    lua_pushboolean(lua, false);
    lua_insert(lua, -2);
    // The handler runs after the stack has unwound, where the budget is counted again.
    if (!lua_isnil(lua, 1)) {
        lua_pushvalue(lua, 1);
        lua_insert(lua, -2);
        lua_call(lua, 1, 1);
    }
    return 2;
}

static int call_protected(lua_State *lua) {
    lua_pushboolean(lua, true);
    lua_insert(lua, 2);
    int status = lua_pcallk(lua, lua_gettop(lua) - 3, LUA_MULTRET, 0, 0, finish_protected);
    return finish_protected(lua, status, 0);
}

static int pcall(lua_State *lua) {
    luaL_checkany(lua, 1);
    lua_pushnil(lua);
    lua_insert(lua, 1);
    return call_protected(lua);
}

static int xpcall(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_insert(lua, 1);
    lua_remove(lua, 3);
    return call_protected(lua);
}

static int create_coroutine(lua_State *lua) {
    qv_lua_charge(lua, STEPS_PER_COROUTINE);
    return call_original(lua);
}

static int resume_coroutine(lua_State *lua) {
    lua_State *thread = lua_tothread(lua, 1);
    int results = call_original(lua);
    qv_lua_pass_on_limit(lua, lua_status(thread));
    return results;
}

static int resume_wrapped(lua_State *lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, lua_upvalueindex(2));
    lua_rotate(lua, 1, 2);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_toboolean(lua, 1) ? lua_gettop(lua) - 1 : lua_error(lua);
}

// Lua's own would close a failed coroutine's variables with the budget switched off.
static int wrap_coroutine(lua_State *lua) {
    lua_settop(lua, 1);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, lua_upvalueindex(2));
    lua_pushvalue(lua, 1);
    lua_call(lua, 1, 1);
    lua_pushcclosure(lua, resume_wrapped, 2);
    return 1;
}

static int64_t span(lua_Integer first, lua_Integer last) {
    return (int64_t)fmin((double)last - (double)first, 1e18);
}

static int get_metatable(lua_State *lua) {
    qv_lua_stop_watching(lua, 1);
    return call_original(lua);
}

static int raw_set(lua_State *lua) {
    qv_lua_stop_watching(lua, 1);
    return call_to_write(lua, 1);
}

static int move_items(lua_State *lua) {
    qv_lua_charge(lua, span(luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3)));
    return call_to_write(lua, lua_isnoneornil(lua, 5) ? 1 : 5);
}

static int repeat_text(lua_State *lua) {
    qv_lua_charge(lua, luaL_checkinteger(lua, 2) / 4 > QV_LUA_MAX_BYTES && lua_rawlen(lua, 1) > 0
                           ? 0 // the memory limit is the clearer message
                           : luaL_checkinteger(lua, 2) / 4);
    return call_original(lua);
}

// For table.insert and table.remove, which move every item after the given place.
static int shift_items(lua_State *lua) {
    if (lua_gettop(lua) >= lua_tointeger(lua, lua_upvalueindex(2)) && lua_istable(lua, 1)) {
        qv_lua_charge(lua, span(luaL_checkinteger(lua, 2), luaL_len(lua, 1)));
    }
    return call_to_write(lua, 1);
}

static int read_whole(lua_State *lua) {
    bool ranged = lua_istable(lua, 1) && lua_isinteger(lua, 4);
    qv_lua_charge(lua, ranged ? span(luaL_optinteger(lua, 3, 1), lua_tointeger(lua, 4))
                       : lua_istable(lua, 1) ? luaL_len(lua, 1)
                                             : (int64_t)lua_rawlen(lua, 1) / 8);
    return call_original(lua);
}

static const struct change {
    const char *library, *name;
    lua_CFunction function; // nullptr to remove it
    int count;              // the function's second upvalue
} changes[] = {{"_G", "dofile"},
               {"_G", "loadfile"},
               {"_G", "load"},
               {"_G", "collectgarbage"},
               {"_G", "warn"},
               {"_G", "tostring", to_string},
               {"_G", "tonumber", read_whole},
               {"_G", "print", print},
               {"_G", "setmetatable", set_metatable},
               {"_G", "getmetatable", get_metatable},
               {"_G", "rawset", raw_set},
               {"_G", "pcall", pcall},
               {"_G", "xpcall", xpcall},
               {"string", "dump"},
               {"string", "format", format},
               {"string", "rep", repeat_text},
               {"table", "move", move_items},
               {"table", "insert", shift_items, 3},
               {"table", "remove", shift_items, 2},
               {"table", "concat", read_whole},
               {"table", "unpack", read_whole},
               {"utf8", "len", read_whole},
               {"utf8", "offset", read_whole},
               {"coroutine", "close"},
               {"coroutine", "running"},
               {"coroutine", "create", create_coroutine},
               {"coroutine", "resume", resume_coroutine},
               {"_G", "_G"}};

void qv_open_base(lua_State *lua) {
    static const luaL_Reg libraries[] = {
        {"_G", luaopen_base},   {"string", luaopen_string}, {"table", luaopen_table},
        {"math", luaopen_math}, {"utf8", luaopen_utf8},     {"coroutine", luaopen_coroutine}};
    int top = lua_gettop(lua);
    for (size_t i = 0; i < QV_COUNT(libraries); i++) {
        luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
    }
    int coroutines = lua_gettop(lua);
    for (size_t i = 0; i < QV_COUNT(changes); i++) {
        lua_getglobal(lua, changes[i].library);
        if (changes[i].function) {
            lua_getfield(lua, -1, changes[i].name);
            lua_pushinteger(lua, changes[i].count);
            lua_pushcclosure(lua, changes[i].function, 2);
        } else {
            lua_pushnil(lua);
        }
        lua_setfield(lua, -2, changes[i].name);
        lua_pop(lua, 1);
    }
    lua_getfield(lua, coroutines, "resume");
    lua_getfield(lua, coroutines, "create");
    lua_pushcclosure(lua, wrap_coroutine, 2);
    lua_setfield(lua, coroutines, "wrap");
    lua_settop(lua, top);
}

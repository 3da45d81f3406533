// `math` and `^` on the engine's own functions, which give the same bits on every machine.
#include "script/run/stage.h"

#include <lauxlib.h>
#include <math.h>
#include <quarterview/base/maths.h>

static const struct unary {
    const char *name;
    double (*function)(double);
} unaries[] = {{"sin", qv_sin},   {"cos", qv_cos},   {"tan", qv_tan},
               {"asin", qv_asin}, {"acos", qv_acos}, {"exp", qv_exp}};

static int result(lua_State *lua, double number) {
    lua_pushnumber(lua, number);
    return 1;
}

static int unary(lua_State *lua) {
    lua_Integer which = lua_tointeger(lua, lua_upvalueindex(1));
    return result(lua, unaries[which].function(luaL_checknumber(lua, 1)));
}

static int arc_tangent(lua_State *lua) {
    return result(lua, qv_atan2(luaL_checknumber(lua, 1), luaL_optnumber(lua, 2, 1)));
}

static int logarithm(lua_State *lua) {
    double x = luaL_checknumber(lua, 1);
    if (lua_isnoneornil(lua, 2)) {
        return result(lua, qv_log(x));
    }
    double base = luaL_checknumber(lua, 2);
    return result(lua, base == 2    ? qv_log2(x)
                       : base == 10 ? qv_log10(x)
                                    : qv_log(x) / qv_log(base));
}

// What is only drawn has numbers of its own, so the game is the same at any frame rate.
static qv_random *dice_of(lua_State *lua) {
    qv_game *game = qv_game_of(lua);
    const qv_guard *guard = &game->runtime.guard;
    return guard->read_only ? &game->play.drawing_random
           : guard->fading  ? qv_world_random(guard->fading->world)
                            : &game->play.random;
}

static int random_number(lua_State *lua) {
    int count = lua_gettop(lua);
    if (count == 0) {
        return result(lua, qv_random_unit(dice_of(lua)));
    }
    lua_Integer low = count == 1 ? 1 : luaL_checkinteger(lua, 1);
    lua_Integer high = luaL_checkinteger(lua, count == 1 ? 1 : 2);
    luaL_argcheck(lua, low <= high, count, "interval is empty");
    lua_pushinteger(lua, qv_random_int(dice_of(lua), low, high));
    return 1;
}

static int random_seed(lua_State *lua) {
    dice_of(lua)->state = (uint64_t)luaL_checkinteger(lua, 1);
    return 0;
}

// Called twice for `a ^ _POWER ^ b`: first to keep b, and then with a.
static int power(lua_State *lua) {
    double *exponent = lua_touserdata(lua, lua_upvalueindex(1));
    bool keeping = lua_touserdata(lua, 1) == exponent;
    int operand = keeping ? 2 : 1;
    int is_number;
    double number = lua_tonumberx(lua, operand, &is_number);
    if (!is_number) {
        return luaL_error(lua, "attempt to perform arithmetic on a %s value",
                          luaL_typename(lua, operand));
    }
    if (!keeping) {
        return result(lua, qv_pow(number, *exponent));
    }
    *exponent = number;
    lua_settop(lua, 1);
    return 1;
}

static void make_power(lua_State *lua) {
    lua_newuserdatauv(lua, sizeof(double), 0);
    lua_newtable(lua);
    lua_pushvalue(lua, -2);
    lua_pushcclosure(lua, power, 1);
    lua_setfield(lua, -2, "__pow");
    lua_setmetatable(lua, -2);
    qv_lua_set_registered(lua, QV_POWER);
}

void qv_open_maths(lua_State *lua) {
    static const luaL_Reg others[] = {{"atan", arc_tangent},
                                      {"log", logarithm},
                                      {"random", random_number},
                                      {"randomseed", random_seed},
                                      {}};
    // Some builds of Lua keep these from 5.3.
    static const char *const removed[] = {"pow",   "cosh",  "sinh",  "tanh",
                                          "log10", "frexp", "ldexp", "atan2"};
    lua_getglobal(lua, "math");
    luaL_setfuncs(lua, others, 0);
    for (size_t i = 0; i < QV_COUNT(unaries); i++) {
        lua_pushinteger(lua, (lua_Integer)i);
        lua_pushcclosure(lua, unary, 1);
        lua_setfield(lua, -2, unaries[i].name);
    }
    for (size_t i = 0; i < QV_COUNT(removed); i++) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, removed[i]);
    }
    lua_pop(lua, 1);
    make_power(lua);
}

#include "script/lua/vector.h"

#include "base/records.h"
#include "script/lua/actor_proxy.h"
#include "script/lua/properties.h"

#include <SDL_stdinc.h>
#include <float.h>
#include <lauxlib.h>
#include <math.h>
#include <quarterview/base/maths.h>
#include <string.h>

static const char type_name[] = "vector";

void qv_lua_push_number(lua_State *lua, double number) {
    if (fabs(number) < 1e15 && number == (double)(lua_Integer)number) {
        lua_pushinteger(lua, (lua_Integer)number);
    } else {
        lua_pushnumber(lua, number);
    }
}

void qv_lua_push_rounded(lua_State *lua, double number) {
    qv_lua_push_number(lua, floor(number * 10000 + 0.5) / 10000);
}

float qv_lua_float(lua_State *lua, int index) {
    double number = luaL_checknumber(lua, index);
    luaL_argcheck(lua, fabs(number) <= FLT_MAX, index, "the number must be finite");
    return (float)number;
}

void qv_lua_push_vector(lua_State *lua, qv_value vector) {
    qv_value *made = lua_newuserdatauv(lua, sizeof *made, 0);
    *made = (qv_value){.kind = QV_VALUE_VECTOR, .count = vector.count, .vector = {}};
    memcpy(made->vector, vector.vector, sizeof(float) * (size_t)vector.count);
    luaL_setmetatable(lua, type_name);
}

void qv_lua_push_place(lua_State *lua, qv_vec3 place) {
    qv_lua_push_vector(lua, (qv_value)QV_VECTOR(3, place.x, place.y, place.z));
}

void qv_lua_push_point(lua_State *lua, qv_point point) {
    qv_lua_push_vector(lua, (qv_value)QV_VECTOR(2, point.x, point.y));
}

const qv_value *qv_lua_to_vector(lua_State *lua, int index) {
    return luaL_testudata(lua, index, type_name);
}

static qv_value check_vector(lua_State *lua, int index) {
    if (qv_lua_to_proxy(lua, index)) {
        qv_vec3 at = qv_lua_object(lua, index)->at;
        return (qv_value)QV_VECTOR(3, at.x, at.y, at.z);
    }
    int top = lua_gettop(lua);
    qv_value value = qv_lua_to_value(lua, index);
    lua_settop(lua, top);
    if (value.kind != QV_VALUE_VECTOR || value.count < 2) {
        luaL_typeerror(lua, index, "a vector, {x, y} or an object");
    }
    return value;
}

qv_vec3 qv_lua_place(lua_State *lua, int index, float z) {
    qv_value value = check_vector(lua, index);
    qv_vec3 place = {value.vector[0], value.vector[1], value.count > 2 ? value.vector[2] : z};
    luaL_argcheck(lua, isfinite(place.x + place.y + place.z), index, "the numbers must be finite");
    return place;
}

static double length_of(qv_value vector) {
    double sum = 0;
    for (int i = 0; i < vector.count; i++) {
        sum += (double)vector.vector[i] * vector.vector[i];
    }
    return sqrt(sum);
}

static int push_scaled(lua_State *lua, qv_value vector, double times, double over) {
    for (int i = 0; i < vector.count; i++) {
        double scaled = vector.vector[i] * times / over;
        if (!(fabs(scaled) <= FLT_MAX)) {
            return luaL_error(lua, "this makes a vector that is not finite");
        }
        vector.vector[i] = (float)scaled;
    }
    qv_lua_push_vector(lua, vector);
    return 1;
}

static int get(lua_State *lua) {
    const qv_value *vector = lua_touserdata(lua, 1);
    lua_Integer index = lua_isinteger(lua, 2) ? lua_tointeger(lua, 2) - 1 : -1;
    const char *name = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : nullptr;
    if (name && name[0] >= 'x' && name[0] <= 'z' && !name[1]) {
        qv_lua_push_number(lua, vector->vector[name[0] - 'x']);
    } else if (!name) {
        if (index < 0 || index >= vector->count) {
            return 0;
        }
        qv_lua_push_number(lua, vector->vector[index]);
    } else if (strcmp(name, "length") == 0) {
        lua_pushnumber(lua, length_of(*vector));
    } else if (strcmp(name, "angle") == 0) {
        qv_lua_push_number(lua, qv_degrees((qv_point){vector->vector[0], vector->vector[1]}));
    } else if (strcmp(name, "unit") == 0) {
        return push_scaled(lua, *vector, 1, length_of(*vector) > 0 ? length_of(*vector) : 1);
    } else {
        return luaL_error(lua, "a vector has x, y, z, length, angle and unit, but no \"%s\"", name);
    }
    return 1;
}

static int refuse_set(lua_State *lua) {
    return luaL_error(lua, "a vector is set whole, as in self.velocity = {1, self.velocity.y}");
}

static int combine(lua_State *lua, float sign) {
    qv_value a = check_vector(lua, 1);
    qv_value b = check_vector(lua, 2);
    for (int i = 0; i < b.count; i++) {
        a.vector[i] = (i < a.count ? a.vector[i] : 0) + sign * b.vector[i];
    }
    a.count = SDL_max(a.count, b.count);
    return push_scaled(lua, a, 1, 1);
}

static int add(lua_State *lua) {
    return combine(lua, 1);
}

static int subtract(lua_State *lua) {
    return combine(lua, -1);
}

static int multiply(lua_State *lua) {
    int number = lua_isnumber(lua, 1) ? 1 : 2;
    return push_scaled(lua, check_vector(lua, 3 - number), luaL_checknumber(lua, number), 1);
}

static int divide(lua_State *lua) {
    return push_scaled(lua, check_vector(lua, 1), 1, luaL_checknumber(lua, 2));
}

static int negate(lua_State *lua) {
    return push_scaled(lua, check_vector(lua, 1), -1, 1);
}

static int equal(lua_State *lua) {
    const qv_value *a = qv_lua_to_vector(lua, 1);
    const qv_value *b = qv_lua_to_vector(lua, 2);
    bool same = a && b;
    for (int i = 0; same && i < 4; i++) {
        same = a->vector[i] == b->vector[i];
    }
    lua_pushboolean(lua, same);
    return 1;
}

static int count(lua_State *lua) {
    lua_pushinteger(lua, check_vector(lua, 1).count);
    return 1;
}

static int show(lua_State *lua) {
    char text[128];
    lua_pushstring(lua, qv_value_format(check_vector(lua, 1), text, sizeof text));
    return 1;
}

void qv_open_vectors(lua_State *lua) {
    static const luaL_Reg methods[] = {{"__index", get},         {"__newindex", refuse_set},
                                       {"__add", add},           {"__sub", subtract},
                                       {"__mul", multiply},      {"__div", divide},
                                       {"__unm", negate},        {"__eq", equal},
                                       {"__len", count},         {"__tostring", show},
                                       {"__metatable", nullptr}, {}};
    luaL_newmetatable(lua, type_name);
    luaL_setfuncs(lua, methods, 0);
    lua_pop(lua, 1);
}

#include "script/api/api.h"
#include "script/game.h"
#include "script/lua/vector.h"

#include <lauxlib.h>
#include <string.h>

static int test(lua_State *lua, bool (*is)(const qv_input *, qv_button)) {
    qv_action action = qv_lua_action(lua, 1);
    lua_pushboolean(lua, qv_action_is(&action, &qv_game_of(lua)->input, is));
    return 1;
}

static int held(lua_State *lua) {
    return test(lua, qv_input_down);
}

static int pressed(lua_State *lua) {
    return test(lua, qv_input_pressed);
}

static int released(lua_State *lua) {
    return test(lua, qv_input_released);
}

static int repeated(lua_State *lua) {
    qv_action action = qv_lua_action(lua, 1);
    lua_pushboolean(lua, qv_action_repeats(qv_game_of(lua), &action));
    return 1;
}

static int axis(lua_State *lua) {
    static const char *const names[] = {
        "stick_x", "stick_y", "aim_x", "aim_y", "left_trigger", "right_trigger", "x", "y", nullptr};
    const qv_game *game = qv_game_of(lua);
    int which = luaL_checkoption(lua, 1, nullptr, names);
    qv_point move = qv_play_direction(game);
    qv_lua_push_number(lua, which < QV_AXIS_COUNT    ? qv_input_axis(&game->input, (qv_axis)which)
                            : which == QV_AXIS_COUNT ? move.x
                                                     : move.y);
    return 1;
}

static int pointer(lua_State *lua) {
    const qv_input *input = &qv_game_of(lua)->input;
    qv_lua_push_point(lua, (qv_point){(float)input->mouse_x, (float)input->mouse_y});
    return 1;
}

static void see_call(qv_game *game, const qv_call *call) {
    qv_action action;
    qv_error error;
    if (!call->key && qv_call_is(call, "held, pressed, released, repeated") &&
        !qv_action_require(game, call->text, &action, &error)) {
        qv_fault(&game->faults, call->place, "%s", error.message);
    }
}

static const qv_function functions[] = {
    {"held", held, "action: string", "boolean", "Whether an action or a button is down.", QV_READS},
    {"pressed", pressed, "action: string", "boolean", "Whether it went down in this tick.",
     QV_READS},
    {"released", released, "action: string", "boolean", "Whether it came up in this tick.",
     QV_READS},
    {"repeated", repeated, "action: string", "boolean",
     "Whether it went down, or repeats: 12 times a second once held for 0.3. For a cursor on a "
     "grid.",
     QV_READS},
    {"axis", axis, "name: string", "number",
     "From -1 to 1: `x` and `y` by the direction actions, or a controller's `stick_x`, `stick_y`, "
     "`aim_x`, `aim_y`, `left_trigger` and `right_trigger`.",
     QV_READS},
    {"pointer", pointer, "", "Vector", "The screen pixel that the mouse is at.", QV_READS},
    {}};

const qv_module qv_input_module = {"input", .functions = functions, .see_call = see_call};

// The Lua in an input script's steps.
#include "app/tester/tester.h"
#include "script/lua/actor_proxy.h"
#include "script/lua/tokens.h"
#include "script/lua/vector.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <quarterview/world/query.h>
#include <string.h>

static qv_node node_of(const qv_test_lua *lua) {
    qv_node node = qv_node_at(lua->place, lua->text);
    node.place.column--; // where its quote would be
    return node;
}

// In an expression, `quit` says whether the game has.
static void call(qv_game *game, qv_code code) {
    lua_pushboolean(game->lua, game->quit);
    qv_code_call(game, code, 1, 1);
}

// Leaves the value on the stack.
static void evaluate(qv_game *game, void *data) {
    qv_test_lua *lua = data;
    if (!lua->code) {
        qv_node node = node_of(lua);
        lua->code = lua->is_statement ? qv_compile_rule(game, &node, "")
                                      : qv_compile_expression(game, &node, "quit");
    }
    qv_guard_begin(game, !lua->is_statement);
    call(game, lua->code);
    lua->result = lua_toboolean(game->lua, -1);
}

bool qv_tester_evaluate(qv_tester *tester, qv_test_lua *lua) {
    return qv_app_run(tester->app, evaluate, lua);
}

typedef struct step_job {
    qv_tester *tester;
    const qv_test_lua *lua;
} step_job;

static void push_part(qv_game *game, const qv_test_lua *lua, const char *from, const char *to) {
    qv_node node = node_of(lua);
    call(game,
         qv_compile_part(game, &node, (size_t)(from - lua->text), (size_t)(to - from), "quit"));
}

// The first token from here on that is outside all brackets and is one of the words, or the end.
static qv_token find_outermost(qv_token token, const char *words) {
    for (int depth = 0; token.kind != QV_TOKEN_END; token = qv_token_after(token)) {
        if (depth == 0 && qv_token_is_among(token, words)) {
            return token;
        }
        bool is_sign = token.kind == QV_TOKEN_SIGN;
        depth += (is_sign && strchr("([{", *token.text)) - (is_sign && strchr(")]}", *token.text));
    }
    return token;
}

static void fault_clause(qv_game *game, const step_job *job, qv_token start, const char *end) {
    qv_place place = job->lua->place;
    place.column += (int)(start.text - job->lua->text);
    qv_token sign = find_outermost(start, "== ~= < <= > >=");
    int length = (int)sign.length;
    bool is_shift = length == 1 && sign.text[1] == sign.text[0];
    if (sign.text >= end || is_shift) {
        qv_fault(&job->tester->faults, place, "this is not so");
        return;
    }
    push_part(game, job->lua, start.text, sign.text);
    const char *left = qv_lua_push_text(game->lua, -1, nullptr);
    push_part(game, job->lua, sign.text + length, end);
    qv_fault(&job->tester->faults, place, "this is not so: it compares %.200s %.*s %.200s", left,
             length, sign.text, qv_lua_push_text(game->lua, -1, nullptr));
}

// Goes through "A and B and C" to the first that is false.
static void explain(qv_game *game, void *data) {
    const step_job *job = data;
    qv_token start = qv_token_first(job->lua->text);
    qv_guard_begin(game, true);
    if (find_outermost(start, "or function").kind != QV_TOKEN_END) {
        return;
    }
    while (start.kind != QV_TOKEN_END) {
        qv_token end = find_outermost(start, "and");
        push_part(game, job->lua, start.text, end.text);
        if (!lua_toboolean(game->lua, -1)) {
            fault_clause(game, job, start, end.text);
            return;
        }
        lua_pop(game->lua, 1);
        start = qv_token_after(end);
    }
}

bool qv_tester_explain(qv_tester *tester, const qv_test_lua *lua) {
    qv_app_run(tester->app, explain, &(step_job){tester, lua});
    return tester->faults.count == 0 && qv_fault(&tester->faults, lua->place, "this is not so");
}

// The nearest pixel to its middle at which a click would find it.
static qv_point pixel_of(qv_world *world, const qv_object *object) {
    constexpr int REACH = 24;
    constexpr int STEP = 2;
    qv_bounds box = qv_object_bounds(world, object);
    qv_point middle = qv_world_to_screen(world, (qv_vec3){(box.low.x + box.high.x) / 2,
                                                          (box.low.y + box.high.y) / 2,
                                                          (box.low.z + box.high.z) / 2});
    middle = (qv_point){floorf(middle.x), floorf(middle.y)};
    for (int ring = 0; ring <= REACH; ring += STEP) {
        for (int y = -ring; y <= ring; y += STEP) {
            for (int x = -ring; x <= ring; x += SDL_abs(y) == ring ? STEP : 2 * ring) {
                qv_point pixel = {middle.x + (float)x, middle.y + (float)y};
                if (qv_world_pick(world, pixel) == object) {
                    return pixel;
                }
            }
        }
    }
    return middle;
}

static void point_at(qv_game *game, void *data) {
    const step_job *job = data;
    qv_world *world = game->play.top->world;
    const qv_object *object = qv_world_find(world, job->lua->text);
    if (!object) {
        qv_test_lua expression = *job->lua;
        evaluate(game, &expression);
        object = qv_lua_to_proxy(game->lua, -1) ? qv_lua_object(game->lua, -1) : nullptr;
    }
    if (!object && !lua_istable(game->lua, -1) && !qv_lua_to_vector(game->lua, -1)) {
        qv_fault(&job->tester->faults, job->lua->place, "this is neither an object nor a place");
        return;
    }
    qv_point pixel;
    if (object) {
        pixel = pixel_of(world, object);
    } else {
        const float any_height = 1e9F;
        qv_vec3 place = qv_lua_place(game->lua, lua_gettop(game->lua), any_height);
        if (place.z == any_height && !qv_world_ground(world, place, nullptr, &place.z)) {
            place.z = 0;
        }
        pixel = qv_world_to_screen(world, place);
    }
    job->tester->input.mouse_x = (int32_t)SDL_clamp(floorf(pixel.x), -1e6F, 1e6F);
    job->tester->input.mouse_y = (int32_t)SDL_clamp(floorf(pixel.y), -1e6F, 1e6F);
}

bool qv_tester_point_at(qv_tester *tester, qv_test_lua *lua) {
    return qv_app_run(tester->app, point_at, &(step_job){tester, lua}) && tester->faults.count == 0;
}

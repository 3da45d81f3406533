#include "base/names.h"
#include "script/game.h"
#include "script/lua/actor_proxy.h"
#include "script/lua/vector.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <stdlib.h>
#include <string.h>

constexpr int STEPS_PER_HOOK = 100;
constexpr int BYTES_PER_STEP = 16;
constexpr int HOOKS_PER_LOOK = 128;
constexpr int LARGE_HEAP = 16 << 20;
constexpr double slowest_step = 2e-6; // seconds

static const char too_long[] =
    "this rule ran past the limit of about a second's instructions without a wait";

static void *allocate(void *user, void *block, size_t old_size, size_t size) {
    qv_runtime *runtime = user;
    bool is_table = !block && old_size == LUA_TTABLE;
    old_size = block ? old_size : 0;
    if (size == 0) {
        runtime->bytes -= old_size;
        SDL_free(block);
        return nullptr;
    }
    if (size > old_size && size - old_size > QV_LUA_MAX_BYTES - runtime->bytes) {
        return nullptr;
    }
    // A table's era follows it in its block, which Lua never resizes.
    char *moved = SDL_realloc(block, size + (is_table ? sizeof runtime->guard.era : 0));
    if (moved && is_table) {
        runtime->table_bytes = size;
        memcpy(moved + size, &runtime->guard.era, sizeof runtime->guard.era);
    }
    if (moved) {
        runtime->bytes += size - old_size;
        runtime->steps_left -= size > old_size ? (int64_t)((size - old_size) / BYTES_PER_STEP) : 0;
    }
    return moved;
}

uint64_t qv_lua_era_of(lua_State *lua, int table) {
    uint64_t era;
    memcpy(&era, (const char *)lua_topointer(lua, table) + qv_game_of(lua)->runtime.table_bytes,
           sizeof era);
    return era;
}

static void count_steps(lua_State *lua, lua_Debug *where);

static void stop(lua_State *lua, const char *limit) {
    qv_runtime *runtime = &qv_game_of(lua)->runtime;
    // Unwinding runs each __close, which could make more of them between two hooks.
    lua_sethook(lua, count_steps, LUA_MASKCOUNT, 1);
    runtime->exhausted = runtime->exhausted ? runtime->exhausted : limit;
    lua_pushstring(lua, runtime->exhausted);
    lua_error(lua);
}

void qv_lua_charge(lua_State *lua, int64_t steps) {
    qv_runtime *runtime = &qv_game_of(lua)->runtime;
    runtime->steps_left -= SDL_clamp(steps, 0, QV_LUA_MAX_STEPS + 1);
    if (runtime->steps_left < 0 && runtime->depth > 0) {
        stop(lua, too_long);
    }
}

// A single instruction can be slow, as when it compares two huge texts. The processor's clock
// catches a rule made of those: one whose steps take many times what any machine needs for ordinary
// ones.
static bool is_overdue(qv_runtime *runtime) {
    if (runtime->bytes < LARGE_HEAP && ++runtime->hooks % HOOKS_PER_LOOK != 0) {
        return false;
    }
    clock_t now = clock();
    double seconds = (double)(now - runtime->pace.looked) / CLOCKS_PER_SEC;
    double steps = (double)(runtime->pace.steps_left - runtime->steps_left);
    if (runtime->pace.looked && seconds > steps * slowest_step) {
        // One long gap may be the machine's doing, so it takes at least two.
        runtime->pace.slow_seconds += SDL_min(seconds, 0.6);
    }
    runtime->pace.looked = now;
    runtime->pace.steps_left = runtime->steps_left;
    return runtime->pace.slow_seconds > 1;
}

static void count_steps(lua_State *lua, lua_Debug *) {
    qv_game *game = qv_game_of(lua);
    qv_runtime *runtime = &game->runtime;

    qv_lua_charge(lua, STEPS_PER_HOOK);
    if (runtime->exhausted || (runtime->depth > 0 && is_overdue(runtime))) {
        stop(lua, too_long);
    }
    if (runtime->bytes + qv_names_size(game->names) > QV_LUA_MAX_BYTES) {
        stop(lua, QV_LUA_TOO_LARGE);
    }
}

void qv_lua_pass_on_limit(lua_State *lua, int status) {
    if (status == LUA_ERRMEM || qv_game_of(lua)->runtime.exhausted) {
        stop(lua, QV_LUA_TOO_LARGE);
    }
}

void qv_rule_begin(qv_game *game) {
    if (game->runtime.depth++ == 0) {
        game->runtime.steps_left = game->runtime.most_steps;
        game->runtime.ignored_changes = 0;
        game->runtime.pace.looked = 0;
        game->runtime.pace.slow_seconds = 0;
    }
}

void qv_rule_end(qv_game *game) {
    game->runtime.depth--;
}

void qv_lua_fail(lua_State *lua, const qv_error *error) {
    luaL_error(lua, "%s", error->message);
    abort(); // not reached
}

void qv_lua_no_memory(lua_State *lua) {
    qv_lua_fail(lua, &(qv_error){"out of memory"});
}

void qv_lua_push_registered(lua_State *lua, qv_registered which) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, qv_game_of(lua)->runtime.registered[which]);
}

void qv_lua_set_registered(lua_State *lua, qv_registered which) {
    lua_rawseti(lua, LUA_REGISTRYINDEX, qv_game_of(lua)->runtime.registered[which]);
}

void qv_lua_push_reference(lua_State *lua, int reference) {
    if (reference) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, reference);
    } else {
        lua_pushnil(lua);
    }
}

void qv_lua_release(lua_State *lua, int *reference) {
    luaL_unref(lua, LUA_REGISTRYINDEX, *reference ? *reference : LUA_NOREF);
    *reference = 0;
}

void qv_lua_push_members(lua_State *lua, int owner_kind) {
    qv_lua_push_registered(lua, (qv_registered)(QV_MEMBERS + owner_kind));
}

bool qv_runtime_open(qv_game *game) {
    game->runtime.most_steps = QV_LUA_MAX_STEPS;
    game->lua = lua_newstate(allocate, &game->runtime);
    if (!game->lua) {
        return false;
    }
    *(qv_game **)lua_getextraspace(game->lua) = game;
    lua_sethook(game->lua, count_steps, LUA_MASKCOUNT, STEPS_PER_HOOK);
    return true;
}

void qv_runtime_close(qv_game *game) {
    if (game->lua) {
        lua_close(game->lua);
    }
    SDL_free(game->runtime.chunks.items);
}

typedef struct job {
    void (*run)(qv_game *, void *);
    void *data;
} job;

static int run_job(lua_State *lua) {
    const job *given = lua_touserdata(lua, 1);
    given->run(qv_game_of(lua), given->data);
    return 0;
}

bool qv_game_protect(qv_game *game, void (*run)(qv_game *, void *), void *data) {
    lua_State *lua = game->lua;
    int faults_before = game->faults.count;
    int top = lua_gettop(lua);
    qv_runtime before = game->runtime;
    job given = {run, data};
    lua_pushcfunction(lua, qv_lua_report_handler);
    lua_pushcfunction(lua, run_job);
    lua_pushlightuserdata(lua, &given);
    int status = lua_pcall(lua, 1, 0, top + 1);
    if (status == LUA_ERRMEM || status == LUA_ERRERR) {
        qv_lua_report(lua, status);
    }
    lua_settop(lua, top);
    game->runtime.depth = before.depth;
    qv_guard_end(game, before.guard);
    return status == LUA_OK && game->faults.count == faults_before;
}

static int refuse_global(lua_State *lua) {
    const char *name = qv_lua_push_text(lua, 2, nullptr);
    return luaL_error(lua,
                      "rules cannot set the global \"%s\"; make it `local`, or declare it "
                      "under `vars` and write game.%s",
                      name, name);
}

static int unknown_global(lua_State *lua) {
    return luaL_error(lua, "unknown global \"%s\"", qv_lua_push_text(lua, 2, nullptr));
}

// Rules look through an empty table, so that they can neither add a global nor replace one.
static void make_environment(lua_State *lua) {
    qv_lua_push_registered(lua, QV_ENVIRONMENT);
    lua_newtable(lua);
    lua_pushglobaltable(lua);
    lua_newtable(lua);
    lua_pushcfunction(lua, unknown_global);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, refuse_global);
    lua_setfield(lua, -2, "__newindex");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

// Nothing is known of what a program's own function does, so it counts as a change except where
// that would be an error.
static int call_extension(lua_State *lua) {
    bool allowed = qv_game_of(lua)->runtime.guard.read_only || qv_lua_may_change(lua);
    return allowed ? lua_tocfunction(lua, lua_upvalueindex(2))(lua) : 0;
}

// Pops a value into a global such as "say" or "menu.open".
static void set_global(lua_State *lua, const char *name) {
    const char *dot = strchr(name, '.');
    lua_pushglobaltable(lua);
    if (dot) {
        const char *table = lua_pushlstring(lua, name, (size_t)(dot - name));
        luaL_getsubtable(lua, -2, table);
        lua_replace(lua, -3);
        lua_pop(lua, 1);
    }
    lua_insert(lua, -2);
    lua_setfield(lua, -2, dot ? dot + 1 : name);
    lua_pop(lua, 1);
}

void qv_runtime_furnish(qv_game *game) {
    lua_State *lua = game->lua;
    for (int i = 0; i < QV_REGISTERED_COUNT; i++) {
        lua_newtable(lua);
        game->runtime.registered[i] = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    qv_open_base(lua);
    qv_open_pairs(lua);
    qv_open_next(lua);
    qv_open_sort(lua);
    qv_open_patterns(lua);
    qv_open_maths(lua);
    qv_open_vectors(lua);
    qv_open_proxies(lua);
    for (const qv_module *const *module = qv_modules; *module; module++) {
        for (const qv_function *function = (*module)->functions; function && function->name;
             function++) {
            qv_lua_push_function(lua, function);
            set_global(lua, function->name);
        }
    }
    const qv_extensions *extensions = &game->host->extensions;
    for (size_t i = 0; i < extensions->function_count; i++) {
        lua_pushlightuserdata(lua, extensions->functions[i].user);
        lua_pushcfunction(lua, extensions->functions[i].call);
        lua_pushcclosure(lua, call_extension, 2);
        set_global(lua, extensions->functions[i].name);
    }
    make_environment(lua);
}

// One loaded version of a game's files, and the state of playing it.
#pragma once
#include "script/actions.h"
#include "script/host.h"
#include "script/load/catalog.h"
#include "script/lua/runtime.h"
#include "script/run/play.h"

#include <quarterview/image/sheet.h>

struct qv_game {
    qv_host *host;
    qv_arena arena;   // for all that lasts as long as this version
    qv_faults faults; // while loading; later, the first one stops the game
    lua_State *lua;
    const qv_node *root;
    const char *title, *id; // the id may be nullptr
    int width, height;

    qv_actions actions;
    qv_input input; // of this tick, less what has been consumed
    uint64_t tick;
    // For this tick only. Paused, the world and the game file's rules stand still, but for those
    // that a module starts or wakes. Frozen, so do transitions and every timed wait.
    bool paused, frozen;
    bool quit;
    void *module_data[QV_MODULE_MAX];
    qv_names *names; // for qv_property_set

    // The rest belongs to the core of the script layer.
    qv_scaling scaling;
    qv_catalog catalog;
    qv_runtime runtime;
    qv_play play;
};

// The game that a Lua state or any of its coroutines belongs to.
static inline qv_game *qv_game_of(lua_State *lua) {
    return *(qv_game **)lua_getextraspace(lua);
}

// The scene that has the input. nullptr only before the game begins.
qv_stage *qv_game_stage(const qv_game *game);
const qv_scene_plan *qv_stage_plan(const qv_stage *stage);

// The path that a node names, relative to the file that it is written in. nullptr after a fault,
// which a missing file is.
const char *qv_load_path(qv_game *game, const qv_node *node);
// The sheet that a node names: an entry of `images`, or a file. The game owns it.
qv_sheet *qv_load_sheet(qv_game *game, const qv_node *node);

// The same for an argument of a Lua function, relative to the file that the calling rule is written
// in. It raises an error for a missing file.
qv_sheet *qv_lua_sheet(lua_State *lua, int argument);

// The queue that a `draw` rule is drawing to. Raises an error anywhere else.
qv_queue *qv_lua_queue(lua_State *lua);

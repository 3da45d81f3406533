// A module adds keys, Lua functions and hooks to games. Each is one row of the table in modules.c.
// That table drives loading, `qv check`, the JSON Schema, the Lua stubs and the reference pages.
//
// Any hook may be nullptr. Those that take a game run under a protected call on `game->lua`: they
// may use all of Lua's API, and a raised error stops the game with its message.
#pragma once
#include "script/yaml/node.h"

#include <lua.h>
#include <quarterview/base/error.h>
#include <quarterview/render/queue.h>

typedef struct qv_game qv_game;
typedef struct qv_host qv_host;
typedef struct qv_stage qv_stage;           // a scene that is running
typedef struct qv_scene_plan qv_scene_plan; // a scene as the files describe it

constexpr int QV_MODULE_MAX = 16;

// Lists of keys and of functions end with a row that has no name.
typedef struct qv_key {
    const char *name;
    const char *shape; // JSON types, such as "object" or "string|array"; "lua" for a rule
    const char *help;
} qv_key;

typedef enum qv_effect {
    QV_CHANGES,
    QV_CHANGES_SCENE, // and nothing outside it
    QV_READS,         // allowed in `draw` rules and in braces
    QV_REPEATABLE, // doing it again after a load is harmless; for a method, to a rule's own object
} qv_effect;

typedef struct qv_function {
    const char *name; // "say"; "menu.open" goes in a table
    lua_CFunction call;
    const char *parameters; // as the Lua language server writes them: "text: string, who?: Object"
    const char *returns;    // a type, or nullptr
    const char *help;
    qv_effect effect;
} qv_function;

typedef struct qv_call {
    const char *function; // "say", "draw.text"
    const char *text;
    // nullptr if the text is the first argument; else the key before it in a table, or "" for none.
    const char *key;
    qv_place place;
    lua_State *lua; // whose stack is in use
} qv_call;

// Whether the function is among `names`, which reads "say, ask".
bool qv_call_is(const qv_call *call, const char *names);

typedef struct qv_module {
    const char *name; // also its key in saves and replays
    const qv_key *game_keys, *scene_keys;
    const qv_function *functions;

    // Once for the whole run, across reloads: for a sound device or settings.
    void *(*open)(qv_host *host, qv_error *error);
    void (*close)(void *opened);

    // Reads the module's keys, reporting to `game->faults`. It runs for `qv check` and for every
    // reload too, after the variables, actions, images and names of prefabs and scenes are known.
    // What it returns is the module's data. Loading changes nothing that the player can notice.
    void *(*load)(qv_game *game);
    void (*unload)(void *data);
    // The result, from `game->arena`, is the module's data for that kind of scene.
    void *(*load_scene)(qv_game *game, const qv_scene_plan *plan);

    // When all has been read.
    void (*loaded)(qv_game *game);
    // Told of each literal text among the arguments of a call in the game's Lua. It may come before
    // `load`, and for the module's own rules.
    void (*see_call)(qv_game *game, const qv_call *call);
    // Likewise for a literal that `..` joins to something else.
    void (*see_joined)(qv_game *game, const qv_call *call);

    // The game has loaded without a fault and is about to run: first, and after each reload.
    void (*begin)(qv_game *game);
    // A scene is made, new or from saved state. The result is the module's data for that scene.
    void *(*open_scene)(qv_game *game, qv_stage *stage);
    void (*close_scene)(qv_game *game, qv_stage *stage); // must not raise
    // A scene has become the top one: just opened, or uncovered by `pop`.
    void (*enter_scene)(qv_game *game, qv_stage *stage);

    // First in each tick. It may consume input, and set `game->paused` or `frozen`.
    void (*tick)(qv_game *game);
    // After the tick's rules and scene changes, paused or not.
    void (*after_tick)(qv_game *game);
    // Last in each tick in which no event rule is half done: the moment to save. It also comes
    // just before such a tick's scene changes, while `play.changes` still has them.
    void (*settled)(qv_game *game);

    // After a scene's world. The second goes over the top scene, or both scenes of a transition.
    void (*draw_scene)(qv_game *game, qv_stage *stage, qv_queue *queue);
    void (*draw)(qv_game *game, qv_queue *queue);

    // Writes one JSON value: the module's part of the lasting state, and so of the hash.
    void (*write_state)(qv_game *game, qv_text_buffer *json);
    // After the variables and scenes are back. `own` may be nullptr; `all` is the whole document.
    void (*read_state)(qv_game *game, const qv_node *own, const qv_node *all);
    // Writes one JSON value with all that a replay needs from outside the game's files. It comes
    // back from qv_host_recorded.
    void (*record)(qv_game *game, qv_text_buffer *json);
} qv_module;

// Ends with nullptr.
extern const qv_module *const qv_modules[];

// What the module's `open`, `load`, `load_scene` and `open_scene` returned.
void *qv_host_data(const qv_host *host, const qv_module *module);
void *qv_game_data(const qv_game *game, const qv_module *module);
void *qv_plan_data(const qv_scene_plan *plan, const qv_module *module);
void *qv_stage_data(const qv_stage *stage, const qv_module *module);

// Gives a module its data before its `load` returns, for hooks that loading sets off.
void *qv_module_keep(qv_game *game, const qv_module *module, void *data);

// What the module recorded, while a replay is playing; else nullptr.
const qv_node *qv_host_recorded(const qv_host *host, const qv_module *module);

// A top-level key, with what included files add to it: maps merge and lists join. nullptr if
// absent.
const qv_node *qv_game_key(const qv_game *game, const char *key);
// The same for a key that holds keys and values; nullptr, after a fault, if it holds anything else.
const qv_node *qv_game_map(qv_game *game, const char *key);
// A scene's key, merged in the same way with that of the scene that it extends.
const qv_node *qv_scene_key(const qv_scene_plan *plan, const char *key);

// Whether a list has a key of this name, in any letter case. The list may be nullptr.
bool qv_keys_have(const qv_key *keys, const char *name);
void qv_keys_offer(const qv_key *keys, qv_guess *guess);
// Reports an entry's key as unknown in `what`, such as "a scene", with the guess if it has one.
bool qv_fault_unknown_key(qv_faults *faults, const qv_node *entry, const char *what,
                          const qv_guess *guess);
// Reports each entry of a map whose key is not listed, or a node that is no map.
bool qv_keys_check(const qv_node *map, const qv_key *keys, const char *what, qv_faults *faults);

// The Lua state of one game: its sandbox, its budgets and its errors.
#pragma once
#include "script/lua/guard.h"

#include <time.h>

constexpr int QV_LUA_MAX_BYTES = 256 << 20;
constexpr int QV_LUA_MAX_STEPS = 100 * 1000 * 1000; // about a second of instructions

#define QV_LUA_TOO_LARGE "the rules are past their limit of 256 MB of memory"

// Where a compiled piece of Lua is written.
typedef struct qv_chunk {
    qv_place start;
    bool own_lines; // its lines are the file's; else all of it is at `start`
} qv_chunk;

// Places in Lua's registry, reserved in this order when the state is made.
typedef enum qv_registered {
    QV_ENVIRONMENT,   // what rules see as their globals
    QV_POWER,         // what `^` goes through; see rewrite.c
    QV_MODULES,       // by path, what `require` returned
    QV_MODULE_CODE,   // by path, the compiled files
    QV_NEXT_KEYS,     // by table, what `next` keeps of it
    QV_NEXT_WATCHER,  // the metatable through which it learns of new keys
    QV_WRITTEN_WORDS, // see text/written.h
    QV_GAME_VALUES,   // of `vars`
    QV_PROFILE_VALUES,
    QV_PROXIES,          // by id, objects that rules may hold and that are not in a running scene
    QV_CHECKPOINTS,      // by name, states as text
    QV_SHARED_TABLES,    // while a state is written or read; see state/shared_tables.c
    QV_SEEN_TABLES,      // likewise
    QV_DATA_PATHS,       // each table of `data` by its path, and the reverse
    QV_ACTOR_METATABLES, // one for each qv_owner_kind
    QV_MEMBERS = QV_ACTOR_METATABLES + 3, // likewise: by name, each one's properties and methods
    QV_REGISTERED_COUNT = QV_MEMBERS + 3
} qv_registered;

typedef struct qv_runtime {
    size_t bytes;
    int64_t most_steps, steps_left; // for one rule
    unsigned hooks;
    struct {
        clock_t looked; // 0 before the first look in this rule
        int64_t steps_left;
        double slow_seconds;
    } pace;
    const char *exhausted; // the limit that has been passed; from then on no Lua runs
    int depth;             // of calls from the engine into rules
    qv_guard guard;
    int ignored_changes; // by one rule
    uint64_t last_era;
    size_t table_bytes;
    QV_ARRAY(qv_chunk) chunks;
    bool has_subfolders; // some Lua is written in a file outside the main file's folder
    int registered[QV_REGISTERED_COUNT];
} qv_runtime;

bool qv_runtime_open(qv_game *game);
// Gives rules their globals.
void qv_runtime_furnish(qv_game *game);
void qv_runtime_close(qv_game *game);

// Runs a job that uses Lua's API. An error becomes a fault. Returns whether there was none.
bool qv_game_protect(qv_game *game, void (*run)(qv_game *, void *), void *data);

void qv_lua_push_registered(lua_State *lua, qv_registered which);
// Pops the value.
void qv_lua_set_registered(lua_State *lua, qv_registered which);
// For a reference in the registry, or 0 for nil. Releasing sets it to 0.
void qv_lua_push_reference(lua_State *lua, int reference);
void qv_lua_release(lua_State *lua, int *reference);
void qv_lua_push_members(lua_State *lua, int owner_kind);
// The guard's era in which a table was made.
uint64_t qv_lua_era_of(lua_State *lua, int table);

// A rule's budget is renewed at the outermost of these pairs.
void qv_rule_begin(qv_game *game);
void qv_rule_end(qv_game *game);
// Counts work done in C against the budget, in instructions.
void qv_lua_charge(lua_State *lua, int64_t steps);
// Raises again an error that `pcall` and coroutines may not catch.
void qv_lua_pass_on_limit(lua_State *lua, int status);
[[noreturn]] void qv_lua_fail(lua_State *lua, const qv_error *error);
[[noreturn]] void qv_lua_no_memory(lua_State *lua);

// Turns the error on top of a thread, whose frames are still in place, into the game's fault.
void qv_lua_report(lua_State *thread, int status);
// A message handler for lua_pcall that does so.
int qv_lua_report_handler(lua_State *lua);

// `line` counts from 1 and `column` from 0, within the chunk.
qv_place qv_chunk_place(const qv_chunk *chunk, int line, int column);
// What follows the place that a message of Lua's starts with. `place` stays if it has none.
const char *qv_lua_split_message(const qv_game *game, const char *message, qv_place *place);

// The file that the calling rule's paths are relative to; nullptr for the main file's folder.
const qv_source *qv_lua_naming(lua_State *lua);

// Each adds to, or mends part of, the standard library.
void qv_open_base(lua_State *lua);
void qv_open_pairs(lua_State *lua);
void qv_open_next(lua_State *lua);
void qv_open_sort(lua_State *lua);
void qv_open_patterns(lua_State *lua);
void qv_open_maths(lua_State *lua);

// Call it before looking at a value's metatable, or going round it; see next.c.
void qv_lua_stop_watching(lua_State *lua, int table);
// Replaces a read-only table on the stack by the table behind it.
void qv_lua_thaw(lua_State *lua, int index);
// Pushes a list of a table's keys, in the order of `pairs`, and returns their number.
lua_Integer qv_lua_push_keys(lua_State *lua, int index);
// Pushes a value as text, with no address in it.
const char *qv_lua_push_text(lua_State *lua, int index, size_t *length);

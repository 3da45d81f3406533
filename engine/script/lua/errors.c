// Maps Lua's errors and tracebacks to the game's files. A chunk's name is "qv:" and its index.
#include "script/game.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

constexpr int MOST_FRAMES = 12;

qv_place qv_chunk_place(const qv_chunk *chunk, int line, int column) {
    qv_place place = chunk->start;
    if (!chunk->own_lines) {
        place.column += line == 1 ? column : 0;
        return place;
    }
    place.line += line - 1;
    place.column += column;
    return place;
}

// Where a line's text starts.
static qv_place place_of_line(const qv_chunk *chunk, int line) {
    qv_place place = qv_chunk_place(chunk, line, 0);
    size_t length;
    const char *text =
        chunk->own_lines ? qv_source_line(place.source, place.line, &length) : nullptr;
    place.column = text ? (int)strspn(text, " \t") + 1 : place.column;
    return place;
}

static const qv_chunk *chunk_named(const qv_game *game, const char *name, char **rest) {
    if (strncmp(name, "qv:", 3) != 0) {
        return nullptr;
    }
    size_t index = strtoul(name + 3, rest, 10);
    return index < game->runtime.chunks.count ? &game->runtime.chunks.items[index] : nullptr;
}

const char *qv_lua_split_message(const qv_game *game, const char *message, qv_place *place) {
    // An error that passes through coroutine.wrap gains a second prefix. The last is the origin.
    char *rest;
    for (const qv_chunk *chunk; (chunk = chunk_named(game, message, &rest)) && *rest == ':';) {
        *place = place_of_line(chunk, (int)strtol(rest + 1, &rest, 10));
        message = rest + strspn(rest, ": ");
    }
    return message;
}

// The next frame of the game's own Lua, from `level` outwards.
static const qv_chunk *next_frame(lua_State *lua, int *level, lua_Debug *frame) {
    while (lua_getstack(lua, (*level)++, frame)) {
        char *rest;
        lua_getinfo(lua, "Sl", frame);
        const qv_chunk *chunk = chunk_named(qv_game_of(lua), frame->source + 1, &rest);
        if (chunk && frame->currentline > 0) {
            return chunk;
        }
    }
    return nullptr;
}

qv_place qv_lua_caller(lua_State *lua) {
    int level = 0;
    lua_Debug frame;
    const qv_chunk *chunk = next_frame(lua, &level, &frame);
    return chunk ? qv_chunk_place(chunk, frame.currentline, 0) : (qv_place){};
}

const qv_source *qv_lua_naming(lua_State *lua) {
    return qv_game_of(lua)->runtime.has_subfolders ? qv_lua_caller(lua).source : nullptr;
}

void qv_lua_report(lua_State *thread, int status) {
    qv_game *game = qv_game_of(thread);
    if (game->faults.count > 0 && game->play.self) {
        return;
    }
    const char *message = status == LUA_ERRMEM                  ? QV_LUA_TOO_LARGE
                          : lua_type(thread, -1) == LUA_TSTRING ? lua_tostring(thread, -1)
                                                                : "an error that is not text";
    int level = 0;
    lua_Debug frame;
    const qv_chunk *chunk = next_frame(thread, &level, &frame);
    const qv_stage *stage = game->play.top;
    qv_place place = chunk   ? place_of_line(chunk, frame.currentline)
                     : stage ? qv_stage_plan(stage)->prefab.node->key->place
                             : (qv_place){};
    message = qv_lua_split_message(game, message, &place);
    qv_fault(&game->faults, place, "%s", message);
    for (int shown = 0; shown < MOST_FRAMES && (chunk = next_frame(thread, &level, &frame));
         shown++) {
        place = qv_chunk_place(chunk, frame.currentline, 0);
        qv_fault_hint(&game->faults, "called from %s:%d", place.source->path, place.line);
    }
}

int qv_lua_report_handler(lua_State *lua) {
    qv_lua_report(lua, LUA_ERRRUN);
    return 1;
}

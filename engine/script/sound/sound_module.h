// A game's effects and music.
#pragma once
#include "script/game.h"

#include <quarterview/platform/audio.h>

extern const qv_module qv_sound_module;
extern const qv_table qv_clip_table;

// A sound file, with how to play it.
typedef struct qv_clip {
    const char *path;
    qv_sound sound;
    int group;
    float volume, pan, fade;
    bool loop;
    const char *group_name;
} qv_clip;

// A name from `sounds`, a file, or a map with `file` and options. nullptr after a fault.
const qv_clip *qv_clip_load(qv_game *game, const qv_node *node, bool music);
// A function's argument: a name or a file. Raises an error if there is no such sound.
const qv_clip *qv_lua_clip(lua_State *lua, int index);
// As an effect. The clip may be nullptr.
void qv_clip_play(qv_game *game, const qv_clip *clip);

// The name of a volume group, or nullptr past the last. A game with no sounds still has three.
const char *qv_sound_group(const qv_game *game, int group);

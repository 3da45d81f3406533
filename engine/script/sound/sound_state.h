// What the files of the sound module share.
#pragma once
#include "script/sound/sound_module.h"

typedef struct qv_loaded_sound {
    qv_file_info info;
    qv_sound sound;
} qv_loaded_sound;

typedef struct qv_sounding {
    lua_Integer number;
    qv_voice voice;
    const qv_stage *stage; // that it sounds in, and that a loop ends with
    bool placed;
    qv_vec3 place;
    qv_handle object; // that it follows
    qv_playback how;
} qv_sounding;

// For the whole run, so that music goes on through a reload.
typedef struct qv_speakers {
    qv_audio *audio; // opened for the first sound
    qv_arena arena;
    qv_name_table loaded; // by path
    float turned_down[QV_GROUP_COUNT];
    qv_sounding soundings[QV_VOICE_COUNT];
} qv_speakers;

typedef struct qv_game_sounds {
    qv_name_table named, by_path; // clips
    const char *groups[QV_GROUP_COUNT + 1];
    qv_clip music; // no path for silence
    lua_Integer last_number;
} qv_game_sounds;

static inline qv_speakers *qv_speakers_of(const qv_game *game) {
    return qv_host_data(game->host, &qv_sound_module);
}

static inline qv_game_sounds *qv_sounds_of(const qv_game *game) {
    return qv_game_data(game, &qv_sound_module);
}

void qv_sounds_load(qv_game *game, qv_game_sounds *sounds);
// By its name in `sounds`, or by a path relative to `source`, which may be nullptr for the main
// file.
const qv_clip *qv_clip_find(qv_game *game, const qv_source *source, const char *name,
                            qv_error *error);
// Gives an effect's clip the defaults of music.
qv_clip qv_clip_as_music(const qv_clip *clip);

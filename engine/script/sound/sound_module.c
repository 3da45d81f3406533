#include "script/load/load.h"
#include "script/lua/properties.h"
#include "script/lua/vector.h"
#include "script/run/stage.h"
#include "script/settings/settings_module.h"
#include "script/sound/sound_state.h"
#include "script/state/stage_state.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <quarterview/world/query.h>
#include <string.h>

static const qv_clip silence = {.fade = 0.5F};

static void *open_speakers(qv_host *, qv_error *error) {
    qv_speakers *speakers = SDL_calloc(1, sizeof *speakers);
    if (!speakers) {
        qv_fail_memory(error);
    }
    return speakers;
}

static void close_speakers(void *opened) {
    qv_speakers *speakers = opened;
    qv_audio_close(speakers->audio);
    qv_arena_free(&speakers->arena);
    SDL_free(speakers);
}

static void *load(qv_game *game) {
    qv_game_sounds *sounds =
        qv_module_keep(game, &qv_sound_module, QV_GAME_NEW(game, qv_game_sounds, 1));
    qv_sounds_load(game, sounds);
    return sounds;
}

static void *load_scene(qv_game *game, const qv_scene_plan *plan) {
    const qv_node *node = qv_scene_key(plan, "music");
    if (node && SDL_strcasecmp(node->text, "false") == 0) {
        return (void *)&silence;
    }
    return node ? (void *)qv_clip_load(game, node, true) : nullptr;
}

// Loading now finds a missing file early, and spares the game a hitch.
static void see_call(qv_game *game, const qv_call *call) {
    bool speaks = qv_call_is(call, "say, ask");
    bool names_sound =
        call->key ? speaks && strcmp(call->key, "sound") == 0 : qv_call_is(call, "play, music");
    qv_error error;
    if (names_sound && qv_sounds_of(game) &&
        !qv_clip_find(game, call->place.source, call->text, &error)) {
        qv_fault(&game->faults, call->place, "%s", error.message);
    }
}

static qv_audio *tuned_audio(qv_game *game) {
    qv_speakers *speakers = qv_speakers_of(game);
    for (int group = 0; speakers->audio && qv_sound_group(game, group); group++) {
        float volume = qv_setting_volume(game->host, qv_sound_group(game, group));
        if (speakers->turned_down[group] != 1 - volume) {
            speakers->turned_down[group] = 1 - volume;
            // Squared, the steps of a slider sound about even.
            qv_audio_set_volume(speakers->audio, group, volume * volume);
        }
    }
    return speakers->audio;
}

static void set_music(lua_State *lua, const qv_clip *clip) {
    qv_game *game = qv_game_of(lua);
    qv_audio *audio = tuned_audio(game);
    qv_music music = {clip->sound, qv_times(clip->volume), clip->fade, !clip->loop};
    qv_error error;
    if (audio && !qv_music_play(audio, &music, &error)) {
        qv_lua_fail(lua, &error);
    }
    qv_sounds_of(game)->music = *clip;
}

static void enter_scene(qv_game *game, qv_stage *stage) {
    const qv_clip *music = qv_plan_data(qv_stage_plan(stage), &qv_sound_module);
    if (music) {
        set_music(game->lua, music);
    }
}

static void end_sounding(qv_speakers *speakers, qv_sounding *sounding, bool stop) {
    if (stop) {
        qv_voice_stop(speakers->audio, sounding->voice);
    }
    *sounding = (qv_sounding){};
}

static void close_scene(qv_game *game, qv_stage *stage) {
    qv_speakers *speakers = qv_speakers_of(game);
    for (int i = 0; i < QV_VOICE_COUNT; i++) {
        if (speakers->soundings[i].stage == stage) {
            end_sounding(speakers, &speakers->soundings[i], speakers->soundings[i].how.loop);
        }
    }
}

// It dies away over one screen's width beyond the edge.
static qv_playback as_heard(const qv_game *game, qv_sounding *sounding) {
    qv_playback how = sounding->how;
    if (sounding->placed) {
        qv_world *world = sounding->stage->world;
        const qv_object *object = qv_world_object(world, sounding->object);
        sounding->place = object ? object->at : sounding->place;
        qv_point at = qv_world_to_screen(world, sounding->place);
        float across = 2 * at.x / (float)game->width - 1;
        float down = 2 * at.y / (float)game->height - 1;
        float beyond = SDL_max(SDL_fabsf(across), SDL_fabsf(down)) - 1;
        how.pan = 0.7F * SDL_clamp(across, -1.0F, 1.0F);
        how.volume =
            qv_times(qv_factor_value(how.volume) * (1 - SDL_clamp(beyond / 2, 0.0F, 1.0F)));
    }
    return how;
}

static void after_tick(qv_game *game) {
    qv_speakers *speakers = qv_speakers_of(game);
    if (!tuned_audio(game)) {
        return;
    }
    for (int i = 0; i < QV_VOICE_COUNT; i++) {
        qv_sounding *sounding = &speakers->soundings[i];
        if (sounding->placed) {
            qv_playback how = as_heard(game, sounding);
            qv_voice_adjust(speakers->audio, sounding->voice, qv_factor_value(how.volume), how.pan);
        }
    }
    qv_audio_update(speakers->audio);
}

static lua_Integer start(lua_State *lua, const qv_clip *clip, qv_sounding sounding) {
    qv_game *game = qv_game_of(lua);
    sounding.number = ++qv_sounds_of(game)->last_number;
    sounding.how = (qv_playback){qv_times(clip->volume), clip->pan, clip->group, clip->loop};
    qv_playback how = as_heard(game, &sounding);
    qv_error error;
    sounding.voice = qv_sound_play(tuned_audio(game), clip->sound, &how, &error);
    if (!sounding.voice.generation) {
        qv_lua_fail(lua, &error);
    }
    if (sounding.voice.slot < QV_VOICE_COUNT) {
        qv_speakers_of(game)->soundings[sounding.voice.slot] = sounding;
    }
    return sounding.number;
}

void qv_clip_play(qv_game *game, const qv_clip *clip) {
    if (clip) {
        start(game->lua, clip, (qv_sounding){.stage = qv_game_stage(game)});
    }
}

const qv_clip *qv_lua_clip(lua_State *lua, int index) {
    qv_error error;
    const qv_clip *clip =
        qv_clip_find(qv_game_of(lua), qv_lua_naming(lua), luaL_checkstring(lua, index), &error);
    if (!clip) {
        qv_lua_fail(lua, &error);
    }
    return clip;
}

static void read_options(lua_State *lua, qv_clip *clip, qv_sounding *sounding) {
    if (lua_isnoneornil(lua, 2)) {
        return;
    }
    luaL_checktype(lua, 2, LUA_TTABLE);
    qv_lua_thaw(lua, 2);
    for (lua_pushnil(lua); lua_next(lua, 2); lua_pop(lua, 1)) {
        int top = lua_gettop(lua);
        const char *key = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "";
        if (sounding && strcmp(key, "at") == 0) {
            sounding->placed = true;
            sounding->place = qv_lua_place(lua, top, 0);
            qv_value value = qv_lua_to_value(lua, top);
            sounding->object = value.kind == QV_VALUE_OBJECT ? value.object : (qv_handle){};
        } else if (strcmp(key, "file") == 0 || strcmp(key, "group") == 0) {
            luaL_error(lua, "a sound's `%s` is set under `sounds`", key);
        } else {
            qv_lua_set_property(lua, top, qv_lua_find_property(lua, -2, &qv_clip_table), clip);
        }
        lua_settop(lua, top);
    }
}

static int play(lua_State *lua) {
    qv_clip clip = *qv_lua_clip(lua, 1);
    qv_game *game = qv_game_of(lua);
    qv_sounding sounding = {.stage = game->play.acting ? game->play.acting : qv_game_stage(game)};
    read_options(lua, &clip, &sounding);
    qv_lua_charge(lua, 500);
    lua_pushinteger(lua, start(lua, &clip, sounding));
    return 1;
}

static int stop_sound(lua_State *lua) {
    qv_speakers *speakers = qv_speakers_of(qv_game_of(lua));
    lua_Integer number = luaL_checkinteger(lua, 1);
    for (int i = 0; number && i < QV_VOICE_COUNT; i++) {
        if (speakers->soundings[i].number == number) {
            end_sounding(speakers, &speakers->soundings[i], true);
        }
    }
    return 0;
}

static int play_music(lua_State *lua) {
    qv_clip clip = lua_toboolean(lua, 1) ? qv_clip_as_music(qv_lua_clip(lua, 1)) : silence;
    read_options(lua, &clip, nullptr);
    set_music(lua, &clip);
    return 0;
}

// A scene's own music is left to the game's files. What plays once is not worth bringing back.
static void write_state(qv_game *game, qv_text_buffer *json) {
    const qv_game_sounds *sounds = qv_sounds_of(game);
    const char *path =
        sounds->music.path && sounds->music.loop ? qv_path_in_game(game, sounds->music.path) : "";
    const qv_clip *own = qv_plan_data(qv_stage_plan(qv_game_stage(game)), &qv_sound_module);
    qv_buffer_print(json, "{\"played\": %lld", (long long)sounds->last_number);
    if (!own || own->path != sounds->music.path) {
        qv_buffer_print(json,
                        ", \"volume\": %d, \"music\": ", (int)(sounds->music.volume * 100 + 0.5F));
        qv_buffer_quote(json, path, strlen(path));
    }
    qv_buffer_put(json, "}");
}

static void read_state(qv_game *game, const qv_node *own, const qv_node *) {
    const qv_node *path = qv_node_get(own, "music");
    const qv_clip *found =
        path && *path->text ? qv_clip_find(game, nullptr, path->text, nullptr) : nullptr;
    qv_clip music = found ? qv_clip_as_music(found) : silence;
    music.volume = (float)qv_node_integer(own, "volume", 0, 100) / 100;
    qv_sounds_of(game)->last_number = qv_node_integer(own, "played", 0, QV_MOST_IDS);
    // If the game no longer has the file, the scene's own music stands.
    if (found || (path && !*path->text)) {
        set_music(game->lua, &music);
    }
}

static const qv_key game_keys[] = {{"sounds", "object", "Names for sounds, with their options."},
                                   {}};
static const qv_key scene_keys[] = {
    {"music", "string|object|boolean", "Plays while the scene is on top; false for silence."}, {}};

static const qv_function functions[] = {
    {"play", play, "sound: string, options?: table", "integer",
     "Plays an effect. Options: volume, pan, loop, and at (an object or a place).", QV_REPEATABLE},
    {"stop_sound", stop_sound, "number: integer", nullptr, "Stops what `play` started.",
     QV_REPEATABLE},
    {"music", play_music, "sound?: string, options?: table", nullptr,
     "Fades to this music, or to silence. Options: volume, fade and loop."},
    {}};

const qv_module qv_sound_module = {
    .name = "sound",
    .game_keys = game_keys,
    .scene_keys = scene_keys,
    .functions = functions,
    .open = open_speakers,
    .close = close_speakers,
    .load = load,
    .load_scene = load_scene,
    .see_call = see_call,
    .close_scene = close_scene,
    .enter_scene = enter_scene,
    .after_tick = after_tick,
    .write_state = write_state,
    .read_state = read_state,
};

// Finds and loads the sounds that a game names.
#include "base/records.h"
#include "script/load/load.h"
#include "script/sound/sound_state.h"

#include <SDL_stdinc.h>
#include <string.h>

static const qv_property rows[] = {
    QV_ROW_AS("file", qv_clip, path, TEXT, "A WAV or Ogg Vorbis file."),
    QV_ROW(qv_clip, volume, NUMBER, "How loud it is.", .initial = QV_NUMBER(1), .low = 0,
           .high = 1),
    QV_ROW(qv_clip, pan, NUMBER, "-1 for the left, to 1 for the right.", .low = -1, .high = 1),
    QV_ROW(qv_clip, loop, FLAG, "Whether it repeats. Music does by default."),
    QV_ROW(qv_clip, fade, NUMBER, "Seconds for the old music to go, and for this to come.",
           .initial = QV_NUMBER(0.5), .low = 0, .high = 600),
    QV_ROW_AS("group", qv_clip, group_name, TEXT, "Gives it a volume of its own in the settings."),
};

const qv_table qv_clip_table = QV_TABLE("a sound", qv_clip, rows, "A sound, and how to play it.");

static qv_loaded_sound *entry_for(qv_speakers *speakers, const char *path) {
    qv_loaded_sound *entry = qv_name_find(&speakers->loaded, path);
    if (entry) {
        return entry;
    }
    entry = QV_NEW(&speakers->arena, qv_loaded_sound, 1);
    const char *kept = qv_arena_text(&speakers->arena, path, strlen(path));
    return entry && kept && qv_name_put(&speakers->loaded, &speakers->arena, kept, entry) ? entry
                                                                                          : nullptr;
}

static qv_sound load_file(qv_game *game, const char *path, qv_error *error) {
    const qv_host *host = game->host;
    qv_speakers *speakers = qv_speakers_of(game);
    if (!speakers->audio) {
        speakers->audio =
            qv_audio_open(&(qv_audio_desc){.silent = host->headless || host->checking}, error);
    }
    qv_loaded_sound *entry = speakers->audio ? entry_for(speakers, path) : nullptr;
    if (!entry) {
        (void)(speakers->audio && qv_fail_memory(error));
        return (qv_sound){};
    }
    qv_file_info info = qv_file_describe(host->files, path);
    if (entry->sound.generation && info.size == entry->info.size &&
        info.modified == entry->info.modified) {
        return entry->sound;
    }
    qv_sound sound = qv_sound_load(speakers->audio, host->files, path, error);
    if (sound.generation) {
        qv_sound_destroy(speakers->audio, entry->sound);
        entry->sound = sound;
        entry->info = info;
    }
    return sound;
}

const qv_clip *qv_clip_find(qv_game *game, const qv_source *source, const char *name,
                            qv_error *error) {
    qv_game_sounds *sounds = qv_sounds_of(game);
    const qv_clip *known = qv_name_find(&sounds->named, name);
    if (known) {
        return known;
    }
    if (!*qv_path_extension(name)) {
        return qv_name_require(&sounds->named, "sound", name, error);
    }
    qv_path path;
    if (!qv_path_beside(&path, qv_naming_file(game, source), name, error)) {
        return nullptr;
    }
    known = qv_name_find(&sounds->by_path, path.text);
    qv_sound sound = known ? known->sound : load_file(game, path.text, error);
    if (known || !sound.generation) {
        return known;
    }
    qv_clip *clip = QV_GAME_NEW(game, qv_clip, 1);
    qv_table_reset(&qv_clip_table, clip, 1);
    clip->path = qv_game_print(game, "%s", path.text);
    clip->sound = sound;
    qv_game_name(game, &sounds->by_path, clip->path, clip);
    return clip;
}

qv_clip qv_clip_as_music(const qv_clip *clip) {
    qv_clip music = *clip;
    music.loop = true;
    return music;
}

static int group_number(qv_game *game, const qv_node *node) {
    const char **groups = qv_sounds_of(game)->groups;
    for (int group = 0; group < QV_GROUP_COUNT; group++) {
        groups[group] = groups[group] ? groups[group] : node->text;
        if (strcmp(groups[group], node->text) == 0) {
            return group;
        }
    }
    qv_fault(&game->faults, node->place, "a game may have at most %d groups of its own",
             QV_GROUP_COUNT - QV_GROUP_MASTER - 1);
    return QV_GROUP_EFFECTS;
}

const qv_clip *qv_clip_load(qv_game *game, const qv_node *node, bool music) {
    bool has_options = node->kind == QV_NODE_MAP;
    const qv_node *file = has_options ? qv_node_get(node, "file") : node;
    if (!file) {
        qv_fault(&game->faults, node->place, "a sound needs a `file`");
        return nullptr;
    }
    qv_error error;
    const char *name = qv_node_name(file, &game->faults);
    const qv_clip *plain = name ? qv_clip_find(game, file->place.source, name, &error) : nullptr;
    if (name && !plain) {
        qv_fault(&game->faults, file->place, "%s", error.message);
    }
    qv_clip *clip = QV_GAME_NEW(game, qv_clip, 1);
    *clip = !plain ? *clip : music ? qv_clip_as_music(plain) : *plain;
    if (has_options && qv_node_set_all(game, node, &qv_clip_table, clip) &&
        qv_node_get(node, "group")) {
        clip->group = group_number(game, qv_node_get(node, "group"));
    }
    clip->path = plain ? plain->path : nullptr;
    return plain ? clip : nullptr;
}

void qv_sounds_load(qv_game *game, qv_game_sounds *sounds) {
    sounds->groups[QV_GROUP_EFFECTS] = "effects";
    sounds->groups[QV_GROUP_MUSIC] = "music";
    sounds->groups[QV_GROUP_MASTER] = "master";
    const qv_node *map = qv_game_map(game, "sounds");
    QV_EACH(entry, map) {
        const qv_clip *clip = qv_clip_load(game, entry, false);
        // A broken one is still known, so that each use of it is not a fault too.
        qv_game_name(game, &sounds->named, entry->key->text,
                     clip ? clip : QV_GAME_NEW(game, qv_clip, 1));
    }
}

const char *qv_sound_group(const qv_game *game, int group) {
    return qv_sounds_of(game)->groups[group];
}

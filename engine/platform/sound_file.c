#include "platform/sound_file.h"

#include <quarterview/platform/audio.h>

enum { MAX_FILE_BYTES = 256 << 20 };

static SDL_RWops *open_bytes(const qv_sound_file *file) {
    return SDL_RWFromConstMem(file->bytes.data, (int)file->bytes.size);
}

static bool fail_decoding(const qv_sound_file *file, qv_error *error) {
    return qv_fail(error, "%s: this sound cannot be read (%s)", file->path, Mix_GetError());
}

bool qv_sound_file_need_effect(qv_sound_file *file, qv_error *error) {
    if (file->effect) {
        return true;
    }
    if (file->stream && Mix_MusicDuration(file->stream) > QV_EFFECT_MAX_SECONDS) {
        return qv_fail(error, "%s: an effect may last %d seconds at most; play this as music",
                       file->path, QV_EFFECT_MAX_SECONDS);
    }
    file->effect = Mix_LoadWAV_RW(open_bytes(file), true);
    return file->effect || fail_decoding(file, error);
}

bool qv_sound_file_need_stream(qv_sound_file *file, qv_error *error) {
    if (!file->stream) {
        file->stream = Mix_LoadMUS_RW(open_bytes(file), true);
    }
    return file->stream || fail_decoding(file, error);
}

// Which other formats SDL_mixer takes depends on how it was built, so a game could not rely on
// them.
static bool decode(qv_sound_file *file, qv_error *error) {
    bool wave = SDL_strncmp(file->bytes.data, "RIFF", 4) == 0;
    if (!wave && SDL_strncmp(file->bytes.data, "OggS", 4) != 0) {
        return qv_fail(error, "%s: this is not a WAV or Ogg Vorbis file; export it as one",
                       file->path);
    }
    // Some compressed kinds of WAV can only be decoded whole.
    return qv_sound_file_need_stream(file, error) ||
           (wave && qv_sound_file_need_effect(file, error));
}

bool qv_sound_file_read(qv_sound_file *file, qv_files *files, const char *path, qv_error *error) {
    *file = (qv_sound_file){.path = SDL_strdup(path)};
    if (!file->path) {
        return qv_fail_memory(error);
    }
    if (qv_file_read(files, path, MAX_FILE_BYTES, &file->bytes, error) && decode(file, error)) {
        return true;
    }
    qv_sound_file_free(file);
    return false;
}

void qv_sound_file_free(qv_sound_file *file) {
    Mix_FreeChunk(file->effect);
    Mix_FreeMusic(file->stream);
    SDL_free(file->bytes.data);
    SDL_free(file->path);
    *file = (qv_sound_file){0};
}

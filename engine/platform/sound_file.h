// A sound file, and the two forms in which SDL_mixer plays it.
#pragma once
#include <SDL_mixer.h>
#include <quarterview/base/file.h>

typedef struct qv_sound_file {
    char *path;
    qv_bytes bytes;
    Mix_Chunk *effect; // decoded whole
    Mix_Music *stream; // decoded as it plays
} qv_sound_file;

// Makes one form, to prove the file good. On failure there is nothing to free.
bool qv_sound_file_read(qv_sound_file *file, qv_files *files, const char *path, qv_error *error);
bool qv_sound_file_need_effect(qv_sound_file *file, qv_error *error);
bool qv_sound_file_need_stream(qv_sound_file *file, qv_error *error);
void qv_sound_file_free(qv_sound_file *file);

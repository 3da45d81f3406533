// A loaded sound. Music is decoded as it plays, and an effect once, when it is first played.
#pragma once
#include "platform/sound/decoder.h"

typedef struct qv_sound_file {
    char *path;
    qv_recording recording;
    qv_stereo *effects[2]; // to play once; and to loop, where a change of rate makes that differ
    int effect_frames;
} qv_sound_file;

// `held` counts the bytes of all sounds together, for their limit. On failure there is nothing to
// free.
bool qv_sound_file_read(qv_sound_file *file, qv_files *files, const char *path, size_t *held,
                        qv_error *error);
const qv_stereo *qv_sound_file_effect(qv_sound_file *file, bool loop, size_t *held,
                                      qv_error *error);
void qv_sound_file_free(qv_sound_file *file, size_t *held);

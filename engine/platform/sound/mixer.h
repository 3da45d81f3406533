// Adds up what is playing. It runs on SDL's audio thread, so lock the device to touch it.
#pragma once
#include "platform/sound/decoder.h"

#include <quarterview/platform/audio.h>

typedef struct qv_mixer_voice {
    const qv_stereo *frames; // nullptr once it has ended
    int count, position;
    bool loop;
    float left, right; // gains
} qv_mixer_voice;

typedef struct qv_mixer_music {
    qv_decoder *decoder; // nullptr for silence
    bool ended;          // by running out, or by fading to nothing
    float gain;
    double fade, fade_step; // from 0 to 1, and its change in each frame
} qv_mixer_music;

typedef struct qv_mixer {
    qv_mixer_voice voices[QV_VOICE_COUNT];
    qv_mixer_music music;
    bool started; // it has been asked to play
} qv_mixer;

void qv_mixer_play(qv_mixer *mixer, qv_stereo *frames, int count);

#pragma once
#include "base/slots.h"
#include "platform/sound/file.h"
#include "platform/sound/mixer.h"

// Why the mixer's voice of the same index is playing.
typedef struct qv_channel {
    qv_sound sound;
    qv_playback how;
    uint32_t serial; // higher for a later start
} qv_channel;

struct qv_audio {
    SDL_AudioDeviceID device; // 0 with no sound card, when nothing goes to the mixer
    qv_mixer mixer;
    qv_slots slots;
    QV_ARRAY(qv_sound_file) files;
    size_t held; // the bytes of those
    float volumes[QV_GROUP_COUNT];
    qv_channel channels[QV_VOICE_COUNT];
    uint32_t last_serial, serial_at_update;
    qv_music playing, wanted;
    qv_decoder *wanted_decoder;
    bool changing_music;
};

// A sound as its file has it, before any change of rate or channels.
#pragma once
#include <SDL_audio.h>
#include <quarterview/base/file.h>

constexpr int QV_MAX_SOUND_CHANNELS = 8;

typedef struct qv_recording {
    qv_bytes bytes; // a whole Ogg file, or a WAV's samples
    bool ogg;
    SDL_AudioFormat format;
    int channels, rate;
    int64_t frames;               // a frame is one sample of each channel
    int64_t loop_start, loop_end; // the frames that music repeats
} qv_recording;

static inline size_t qv_recording_frame_size(const qv_recording *recording) {
    return (size_t)recording->channels * SDL_AUDIO_BITSIZE(recording->format) / 8;
}

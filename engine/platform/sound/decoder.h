// Turns a recording into what the mixer plays, a piece at a time.
#pragma once
#include "platform/sound/recording.h"

constexpr int QV_SAMPLE_RATE = 44100;

typedef struct qv_stereo {
    int16_t left, right;
} qv_stereo;

typedef struct qv_decoder qv_decoder;

// How many frames one playing gives.
int64_t qv_decoded_length(const qv_recording *recording);

// The recording's bytes must outlast it.
qv_decoder *qv_decoder_open(const qv_recording *recording, bool loop, qv_error *error);
void qv_decoder_close(qv_decoder *decoder);

// False if it has read too far to start looping. Once it stops, it plays on to the recording's end.
bool qv_decoder_set_loop(qv_decoder *decoder, bool loop);

// Gives fewer than `count` only at the end.
int qv_decoder_read(qv_decoder *decoder, qv_stereo *frames, int count);

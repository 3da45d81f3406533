// Reads Ogg Vorbis from memory, with libvorbisfile.
#pragma once
#include "platform/sound/recording.h"

typedef struct qv_ogg qv_ogg;

// Fills in the rest of a recording from its `bytes`.
bool qv_ogg_describe(qv_recording *recording, qv_error *error);

// The bytes must outlast it.
qv_ogg *qv_ogg_open(const qv_bytes *bytes, qv_error *error);
void qv_ogg_close(qv_ogg *ogg);

// Gives up to `most` frames, with the channels in SDL's order. 0 at the end.
int qv_ogg_read(qv_ogg *ogg, float *samples, int most);
bool qv_ogg_seek(qv_ogg *ogg, int64_t frame);

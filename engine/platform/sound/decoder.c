#include "platform/sound/decoder.h"

#include "platform/sound/ogg.h"

#include <string.h>

constexpr int MOST_PIECES_PER_SECOND = 5;
// SDL cuts a shorter piece in its own way.
constexpr int FEWEST_PIECE_FRAMES = 1024;
constexpr int UNHEARD_AT_ONCE = 256;
// Each repeat of an Ogg file is a seek. Many more would take longer than the sound that they give.
constexpr int MOST_SEEKS_PER_SECOND = 100;

struct qv_decoder {
    qv_recording from;
    qv_ogg *ogg;
    SDL_AudioStream *converter;
    bool loop;
    int64_t position; // in the recording
    int64_t repeated; // frames of the recording that loops have added to its length
    int64_t given;    // frames of sound so far; negative during the lead-in
    int piece_frames;
    void *piece;
};

int64_t qv_decoded_length(const qv_recording *recording) {
    return recording->frames * QV_SAMPLE_RATE / recording->rate;
}

// SDL's resampler rounds each piece to whole frames, which clicks. So a piece is whole at both
// rates, which at an odd rate takes a whole second.
static int piece_frames_at(int rate) {
    int divisor = rate;
    for (int rest = QV_SAMPLE_RATE; rest;) {
        int next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    int step = rate / divisor, least = SDL_max(rate / MOST_PIECES_PER_SECOND, FEWEST_PIECE_FRAMES);
    return (least + step - 1) / step * step;
}

// Returns its size in bytes.
static int silence_piece(qv_decoder *decoder) {
    size_t size = (size_t)decoder->piece_frames * qv_recording_frame_size(&decoder->from);
    memset(decoder->piece, decoder->from.format == AUDIO_U8 ? 0x80 : 0, size);
    return (int)size;
}

// The resampler holds back part of its first piece, and rounds the rest. That one is silence, which
// is thrown away.
static bool lead_in(qv_decoder *decoder) {
    if (decoder->from.rate == QV_SAMPLE_RATE) {
        return true;
    }
    decoder->given = -(int64_t)decoder->piece_frames * QV_SAMPLE_RATE / decoder->from.rate;
    if (SDL_AudioStreamPut(decoder->converter, decoder->piece, silence_piece(decoder)) != 0) {
        return false;
    }
    qv_stereo unheard[UNHEARD_AT_ONCE];
    for (int read = 1; read > 0 && decoder->given < 0;) {
        read = qv_decoder_read(decoder, unheard, (int)SDL_min(-decoder->given, UNHEARD_AT_ONCE));
    }
    return decoder->given == 0;
}

bool qv_decoder_set_loop(qv_decoder *decoder, bool loop) {
    const qv_recording *from = &decoder->from;
    int64_t period = from->loop_end - from->loop_start;
    loop = loop && (!from->ogg || period >= from->rate / MOST_SEEKS_PER_SECOND);
    if (loop && !decoder->loop && decoder->position >= from->loop_end) {
        return false;
    }
    decoder->loop = loop;
    return true;
}

qv_decoder *qv_decoder_open(const qv_recording *recording, bool loop, qv_error *error) {
    qv_decoder *decoder = SDL_malloc(sizeof *decoder);
    if (!decoder) {
        qv_fail_memory(error);
        return nullptr;
    }
    *decoder = (qv_decoder){*recording, .piece_frames = piece_frames_at(recording->rate)};
    qv_decoder_set_loop(decoder, loop);
    decoder->piece = SDL_calloc(decoder->piece_frames, qv_recording_frame_size(recording));
    decoder->converter = SDL_NewAudioStream(recording->format, (Uint8)recording->channels,
                                            recording->rate, AUDIO_S16SYS, 2, QV_SAMPLE_RATE);
    if (!decoder->piece || !decoder->converter) {
        qv_fail_memory(error);
    } else if ((!recording->ogg || (decoder->ogg = qv_ogg_open(&recording->bytes, error))) &&
               (lead_in(decoder) || qv_fail_memory(error))) {
        return decoder;
    }
    qv_decoder_close(decoder);
    return nullptr;
}

void qv_decoder_close(qv_decoder *decoder) {
    if (decoder) {
        qv_ogg_close(decoder->ogg);
        SDL_FreeAudioStream(decoder->converter);
        SDL_free(decoder->piece);
        SDL_free(decoder);
    }
}

static int read_recording(qv_decoder *decoder, void *into, int most) {
    const qv_recording *from = &decoder->from;
    int64_t end = decoder->loop ? from->loop_end : from->frames;
    int count = (int)SDL_min(most, end - decoder->position);
    if (count > 0 && decoder->ogg) {
        count = qv_ogg_read(decoder->ogg, into, count);
    } else if (count > 0) {
        size_t size = qv_recording_frame_size(from);
        memcpy(into, from->bytes.data + (size_t)decoder->position * size, (size_t)count * size);
    }
    decoder->position += count;
    return count;
}

// False if the last pass gave nothing, as a damaged file's may.
static bool repeat(qv_decoder *decoder) {
    int64_t start = decoder->from.loop_start;
    if (!decoder->loop || decoder->position <= start) {
        return false;
    }
    decoder->repeated += decoder->position - start;
    decoder->position = start;
    return !decoder->ogg || qv_ogg_seek(decoder->ogg, start);
}

// Silence follows the end, to push out what the resampler holds back: flushing can lose that.
static bool convert_piece(qv_decoder *decoder) {
    char *piece = decoder->piece;
    size_t size = qv_recording_frame_size(&decoder->from);
    int whole = silence_piece(decoder);
    for (int filled = 0; filled < decoder->piece_frames;) {
        int count = read_recording(decoder, piece + filled * size, decoder->piece_frames - filled);
        if (count == 0 && !repeat(decoder)) {
            break;
        }
        filled += count;
    }
    return SDL_AudioStreamPut(decoder->converter, piece, whole) == 0;
}

int qv_decoder_read(qv_decoder *decoder, qv_stereo *frames, int count) {
    const int size = sizeof *frames;
    if (!decoder->loop) {
        int64_t length = qv_decoded_length(&decoder->from) +
                         decoder->repeated * QV_SAMPLE_RATE / decoder->from.rate;
        count = (int)SDL_clamp(length - decoder->given, 0, count);
    }
    int done = 0;
    while (done < count &&
           (SDL_AudioStreamAvailable(decoder->converter) > 0 || convert_piece(decoder))) {
        int bytes = SDL_AudioStreamGet(decoder->converter, frames + done, (count - done) * size);
        if (bytes < 0) {
            break;
        }
        done += bytes / size;
    }
    decoder->given += done;
    return done;
}

#include "platform/sound/file.h"

#include "platform/sound/ogg.h"

#include <quarterview/platform/audio.h>

constexpr int MAX_FILE_BYTES = 256 << 20;
constexpr int MAX_HELD_BYTES = 1 << 30;
constexpr int MIN_RATE = 1000;
constexpr int MAX_RATE = 384000;

static bool has_room(const char *path, size_t held, uint64_t more, qv_error *error) {
    return more <= MAX_HELD_BYTES - held ||
           qv_fail(error, "%s: all sounds together may take 1 GB of memory at most", path);
}

// Puts the samples in place of the file.
static bool read_wave(qv_recording *recording, qv_error *error) {
    SDL_AudioSpec spec;
    Uint8 *samples = nullptr;
    Uint32 size = 0;
    SDL_RWops *bytes = SDL_RWFromConstMem(recording->bytes.data, (int)recording->bytes.size);
    if (!SDL_LoadWAV_RW(bytes, true, &spec, &samples, &size)) {
        return qv_fail(error, "%s", SDL_GetError());
    }
    SDL_free(recording->bytes.data);
    *recording = (qv_recording){{(char *)samples, size},
                                .format = spec.format,
                                .channels = spec.channels,
                                .rate = spec.freq};
    recording->frames = (int64_t)(size / qv_recording_frame_size(recording));
    recording->loop_end = recording->frames;
    return true;
}

static bool is_playable(const qv_recording *recording, qv_error *error) {
    if (recording->channels > QV_MAX_SOUND_CHANNELS) {
        return qv_fail(error, "it has more than %d channels", QV_MAX_SOUND_CHANNELS);
    }
    if (recording->rate < MIN_RATE || recording->rate > MAX_RATE) {
        return qv_fail(error, "its rate is not from %d to %d Hz", MIN_RATE, MAX_RATE);
    }
    return (uint64_t)recording->frames <= INT64_MAX / QV_SAMPLE_RATE ||
           qv_fail(error, "its length is damaged");
}

static bool describe(qv_recording *recording, const char *path, qv_error *error) {
    bool wave = SDL_strncmp(recording->bytes.data, "RIFF", 4) == 0;
    if (!wave && SDL_strncmp(recording->bytes.data, "OggS", 4) != 0) {
        return qv_fail(error, "%s: this is not a WAV or Ogg Vorbis file; export it as one", path);
    }
    qv_error cause;
    return ((wave ? read_wave : qv_ogg_describe)(recording, &cause) &&
            is_playable(recording, &cause)) ||
           qv_fail(error, "%s: this sound cannot be read (%s)", path, cause.message);
}

bool qv_sound_file_read(qv_sound_file *file, qv_files *files, const char *path, size_t *held,
                        qv_error *error) {
    *file = (qv_sound_file){.path = SDL_strdup(path)};
    qv_recording *recording = &file->recording;
    uint64_t size = qv_file_describe(files, path).size;
    // A compressed WAV grows as it is read, so there must be room both before and after.
    if ((file->path || qv_fail_memory(error)) &&
        has_room(path, *held, SDL_min(size, MAX_FILE_BYTES), error) &&
        qv_file_read(files, path, MAX_FILE_BYTES, &recording->bytes, error) &&
        describe(recording, path, error) && has_room(path, *held, recording->bytes.size, error)) {
        *held += recording->bytes.size;
        return true;
    }
    SDL_free(recording->bytes.data);
    SDL_free(file->path);
    return false;
}

bool qv_sound_file_need_effect(qv_sound_file *file, size_t *held, qv_error *error) {
    if (file->effect) {
        return true;
    }
    int64_t length = qv_decoded_length(&file->recording);
    if (length > (int64_t)QV_EFFECT_MAX_SECONDS * QV_SAMPLE_RATE) {
        return qv_fail(error, "%s: an effect may last %d seconds at most; play this as music",
                       file->path, QV_EFFECT_MAX_SECONDS);
    }
    size_t size = (size_t)length * sizeof(qv_stereo);
    qv_decoder *decoder = has_room(file->path, *held, size, error)
                              ? qv_decoder_open(&file->recording, false, error)
                              : nullptr;
    if (!decoder) {
        return false;
    }
    qv_stereo *effect = SDL_malloc(size);
    bool whole = effect && qv_decoder_read(decoder, effect, (int)length) == length;
    qv_decoder_close(decoder);
    if (!whole) {
        SDL_free(effect);
        return qv_fail_memory(error);
    }
    file->effect = effect;
    file->effect_frames = (int)length;
    *held += size;
    return true;
}

void qv_sound_file_free(qv_sound_file *file, size_t *held) {
    *held -= file->recording.bytes.size + (size_t)file->effect_frames * sizeof(qv_stereo);
    SDL_free(file->effect);
    SDL_free(file->recording.bytes.data);
    SDL_free(file->path);
    *file = (qv_sound_file){};
}

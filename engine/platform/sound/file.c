#include "platform/sound/file.h"

#include "platform/sound/ogg.h"

#include <quarterview/platform/audio.h>

constexpr int MAX_FILE_BYTES = 256 << 20;
constexpr int MAX_HELD_BYTES = 1 << 30;
constexpr int MIN_RATE = 1000;
constexpr int MAX_RATE = 384000;
constexpr int JOIN_FRAMES = 1024;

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

// Resampling blurs a sound's ends with the silence round it, and rounds its length. So a loop
// starts with what really follows its last frame, and fades from that to its own start.
static void smooth_join(qv_decoder *decoder, qv_stereo *effect, int length) {
    qv_stereo next[JOIN_FRAMES];
    int count = qv_decoder_read(decoder, next, SDL_min(length, JOIN_FRAMES));
    for (int i = 0; i < count; i++) {
        effect[i].left = (int16_t)((effect[i].left * i + next[i].left * (count - i)) / count);
        effect[i].right = (int16_t)((effect[i].right * i + next[i].right * (count - i)) / count);
    }
}

// An effect repeats all of its file, whatever the tags say.
static qv_stereo *decode_effect(qv_recording recording, int length, bool loop, qv_error *error) {
    recording.loop_start = 0;
    recording.loop_end = recording.frames;
    qv_decoder *decoder = qv_decoder_open(&recording, loop, error);
    if (!decoder) {
        return nullptr;
    }
    qv_stereo *effect = SDL_malloc((size_t)length * sizeof *effect);
    if (!effect || qv_decoder_read(decoder, effect, length) != length) {
        SDL_free(effect);
        effect = nullptr;
        qv_fail_memory(error);
    } else if (loop) {
        smooth_join(decoder, effect, length);
    }
    qv_decoder_close(decoder);
    return effect;
}

const qv_stereo *qv_sound_file_effect(qv_sound_file *file, bool loop, size_t *held,
                                      qv_error *error) {
    loop = loop && file->recording.rate != QV_SAMPLE_RATE;
    qv_stereo **effect = &file->effects[loop];
    if (*effect) {
        return *effect;
    }
    int64_t length = qv_decoded_length(&file->recording);
    if (length > (int64_t)QV_EFFECT_MAX_SECONDS * QV_SAMPLE_RATE) {
        qv_fail(error, "%s: an effect may last %d seconds at most; play this as music", file->path,
                QV_EFFECT_MAX_SECONDS);
        return nullptr;
    }
    size_t size = (size_t)length * sizeof(qv_stereo);
    if (has_room(file->path, *held, size, error) &&
        (*effect = decode_effect(file->recording, (int)length, loop, error))) {
        file->effect_frames = (int)length;
        *held += size;
    }
    return *effect;
}

void qv_sound_file_free(qv_sound_file *file, size_t *held) {
    *held -= file->recording.bytes.size;
    for (int i = 0; i < 2; i++) {
        *held -= file->effects[i] ? (size_t)file->effect_frames * sizeof(qv_stereo) : 0;
        SDL_free(file->effects[i]);
    }
    SDL_free(file->recording.bytes.data);
    SDL_free(file->path);
    *file = (qv_sound_file){};
}

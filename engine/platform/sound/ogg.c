#include "platform/sound/ogg.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

struct qv_ogg {
    OggVorbis_File file;
    SDL_RWops *bytes;
    bool failed; // libvorbis crashes if it is asked again after refusing a codebook
};

static const char damaged[] = "it is damaged, or is not Vorbis; export it as Ogg Vorbis";

static size_t read_bytes(void *into, size_t size, size_t count, void *bytes) {
    return SDL_RWread(bytes, into, size, count);
}

static int seek_bytes(void *bytes, ogg_int64_t offset, int whence) {
    return SDL_RWseek(bytes, offset, whence) < 0 ? -1 : 0;
}

static long tell_bytes(void *bytes) {
    return (long)SDL_RWtell(bytes);
}

// SDL has no layout of three or five channels with a centre, so those become six.
static int channels_for_sdl(int channels) {
    return channels == 3 || channels == 5 ? 6 : channels;
}

qv_ogg *qv_ogg_open(const qv_bytes *bytes, qv_error *error) {
    qv_ogg *ogg = SDL_calloc(1, sizeof *ogg);
    if (!ogg || !(ogg->bytes = SDL_RWFromConstMem(bytes->data, (int)bytes->size))) {
        SDL_free(ogg);
        qv_fail_memory(error);
        return nullptr;
    }
    int fault = ov_open_callbacks(ogg->bytes, &ogg->file, nullptr, 0,
                                  (ov_callbacks){read_bytes, seek_bytes, nullptr, tell_bytes});
    if (fault) {
        qv_fail(error, "%s", damaged);
        SDL_RWclose(ogg->bytes);
        SDL_free(ogg);
        return nullptr;
    }
    return ogg;
}

void qv_ogg_close(qv_ogg *ogg) {
    if (ogg) {
        ov_clear(&ogg->file);
        SDL_RWclose(ogg->bytes);
        SDL_free(ogg);
    }
}

// 0 for a tag that is missing, or is not a number of frames within the sound.
static int64_t frames_in_tag(qv_ogg *ogg, const char *tag) {
    const char *text = vorbis_comment_query(ov_comment(&ogg->file, 0), tag, 0);
    char *end = nullptr;
    int64_t frames = text ? SDL_strtoll(text, &end, 10) : 0;
    return frames > 0 && !*end && frames <= ov_pcm_total(&ogg->file, -1) ? frames : 0;
}

static void read_loop(qv_ogg *ogg, qv_recording *recording) {
    int64_t start = frames_in_tag(ogg, "LOOPSTART"), length = frames_in_tag(ogg, "LOOPLENGTH");
    int64_t end =
        length ? start + SDL_min(length, recording->frames - start) : frames_in_tag(ogg, "LOOPEND");
    recording->loop_end = end ? end : recording->frames;
    recording->loop_start = start < recording->loop_end ? start : 0;
}

// 0 at the end, and from a failure on.
static long decode(qv_ogg *ogg, float ***planes, int most) {
    long count = OV_HOLE; // a damaged page, which the next call is past
    while (count == OV_HOLE && !ogg->failed) {
        count = ov_read_float(&ogg->file, planes, most, nullptr);
        ogg->failed = count < 0 && count != OV_HOLE;
    }
    return SDL_max(count, 0);
}

bool qv_ogg_describe(qv_recording *recording, qv_error *error) {
    qv_ogg *ogg = qv_ogg_open(&recording->bytes, error);
    if (!ogg) {
        return false;
    }
    const vorbis_info *first = ov_info(&ogg->file, 0);
    recording->ogg = true;
    recording->format = AUDIO_F32SYS;
    recording->channels = channels_for_sdl(first->channels);
    recording->rate = (int)first->rate;
    recording->frames = ov_pcm_total(&ogg->file, -1);
    read_loop(ogg, recording);
    bool even = true;
    for (int part = 1; even && part < ov_streams(&ogg->file); part++) {
        const vorbis_info *next = ov_info(&ogg->file, part);
        even = next->channels == first->channels && next->rate == first->rate;
    }
    decode(ogg, &(float **){nullptr}, 1); // the codebooks are not checked until then
    bool ok =
        (!ogg->failed || qv_fail(error, "%s", damaged)) &&
        (even || qv_fail(error, "its parts differ in rate or channels; export it again as one"));
    qv_ogg_close(ogg);
    return ok;
}

int qv_ogg_read(qv_ogg *ogg, float *samples, int most) {
    // For each count of channels, the one of Vorbis's that goes in each of SDL's places, or -1.
    static const int8_t orders[QV_MAX_SOUND_CHANNELS][QV_MAX_SOUND_CHANNELS] = {
        {},
        {0, 1},
        {0, 2, 1, -1, -1, -1},
        {0, 1, 2, 3},
        {0, 2, 1, -1, 3, 4},
        {0, 2, 1, 5, 3, 4},
        {0, 2, 1, 6, 5, 3, 4},
        {0, 2, 1, 7, 5, 6, 3, 4}};
    float **planes = nullptr;
    long count = decode(ogg, &planes, most);
    int channels = ov_info(&ogg->file, 0)->channels;
    const int8_t *order = orders[channels - 1];
    int places = channels_for_sdl(channels);
    for (long frame = 0; frame < count; frame++) {
        for (int place = 0; place < places; place++) {
            *samples++ = order[place] < 0 ? 0 : planes[order[place]][frame];
        }
    }
    return (int)count;
}

bool qv_ogg_seek(qv_ogg *ogg, int64_t frame) {
    ogg->failed = ogg->failed || ov_pcm_seek(&ogg->file, frame) != 0;
    return !ogg->failed;
}

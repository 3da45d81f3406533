#include "platform/sound_files.h"

#include "support/dice.h"
#include "support/scratch.h"

#include <check.h>
#include <math.h>
#include <string.h>
#include <vorbis/vorbisenc.h>

double tone_at(const tone *self, double seconds) {
    return sin(seconds * self->hertz * 2 * acos(-1)) / 2;
}

static double sample_of(const tone *self, int frame, int channel) {
    return channel == self->channel ? tone_at(self, (double)frame / self->rate) : 0;
}

void put_wave_tone(const char *path, const tone *self, int bits) {
    uint32_t frame_size = self->channels * bits / 8, size = frame_size * self->frames;
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    ck_assert_ptr_nonnull(file);
    SDL_RWwrite(file, "RIFF", 4, 1);
    SDL_WriteLE32(file, 36 + size);
    SDL_RWwrite(file, "WAVEfmt ", 8, 1);
    // Its size; PCM and the channels; frames and bytes a second; bytes a frame and bits a sample.
    const uint32_t format[] = {16, 1 | self->channels << 16, self->rate, frame_size * self->rate,
                               frame_size | bits << 16};
    for (int i = 0; i < 5; i++) {
        SDL_WriteLE32(file, format[i]);
    }
    SDL_RWwrite(file, "data", 4, 1);
    SDL_WriteLE32(file, size);
    for (int i = 0; i < self->frames * self->channels; i++) {
        double sample = sample_of(self, i / self->channels, i % self->channels);
        // Only samples of 8 bits are unsigned.
        uint32_t bytes = SDL_SwapLE32((uint32_t)lround(ldexp(sample + (bits == 8), bits - 1)));
        SDL_RWwrite(file, &bytes, bits / 8, 1);
    }
    SDL_RWclose(file);
}

static void write_pages(SDL_RWops *file, ogg_stream_state *stream) {
    for (ogg_page page; ogg_stream_flush(stream, &page);) {
        SDL_RWwrite(file, page.header, page.header_len, 1);
        SDL_RWwrite(file, page.body, page.body_len, 1);
    }
}

static void write_headers(vorbis_dsp_state *encoder, ogg_stream_state *stream,
                          const char *const *tags) {
    vorbis_comment comment;
    vorbis_comment_init(&comment);
    for (; *tags; tags++) {
        vorbis_comment_add(&comment, *tags);
    }
    ogg_packet headers[3];
    vorbis_analysis_headerout(encoder, &comment, &headers[0], &headers[1], &headers[2]);
    for (int i = 0; i < 3; i++) {
        ogg_stream_packetin(stream, &headers[i]);
    }
    vorbis_comment_clear(&comment);
}

static void write_samples(vorbis_dsp_state *encoder, ogg_stream_state *stream, const tone *self) {
    float **planes = vorbis_analysis_buffer(encoder, self->frames);
    for (int channel = 0; channel < self->channels; channel++) {
        for (int frame = 0; frame < self->frames; frame++) {
            planes[channel][frame] = (float)sample_of(self, frame, channel);
        }
    }
    vorbis_analysis_wrote(encoder, self->frames);
    vorbis_analysis_wrote(encoder, 0);
    vorbis_block block;
    vorbis_block_init(encoder, &block);
    while (vorbis_analysis_blockout(encoder, &block) == 1) {
        ogg_packet packet;
        ck_assert_int_eq(vorbis_analysis(&block, &packet), 0);
        ogg_stream_packetin(stream, &packet);
    }
    vorbis_block_clear(&block);
}

void put_ogg_tone(const char *path, const tone *self, const char *const *tags) {
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    ck_assert_ptr_nonnull(file);
    vorbis_info info;
    vorbis_info_init(&info);
    ck_assert_int_eq(vorbis_encode_init_vbr(&info, self->channels, self->rate, 0.9F), 0);
    vorbis_dsp_state encoder;
    vorbis_analysis_init(&encoder, &info);
    ogg_stream_state stream;
    ogg_stream_init(&stream, self->rate);
    write_headers(&encoder, &stream, tags);
    write_pages(file, &stream);
    write_samples(&encoder, &stream, self);
    write_pages(file, &stream);
    ogg_stream_clear(&stream);
    vorbis_dsp_clear(&encoder);
    vorbis_info_clear(&info);
    SDL_RWclose(file);
}

// A WAV file counts as one page.
static ogg_page page_at(unsigned char *start, size_t left) {
    constexpr int WAVE_HEADER = 44;
    constexpr int SEGMENT_COUNT = 26;
    if (memcmp(start, "OggS", 4) != 0) {
        return (ogg_page){start, WAVE_HEADER, start + WAVE_HEADER, (long)left - WAVE_HEADER};
    }
    ogg_page page = {start, SEGMENT_COUNT + 1 + start[SEGMENT_COUNT]};
    for (long i = SEGMENT_COUNT + 1; i < page.header_len; i++) {
        page.body_len += start[i];
    }
    page.body = start + page.header_len;
    return page;
}

void put_damaged(const char *path, const char *original, uint64_t *dice) {
    qv_bytes file;
    ck_assert(qv_file_read(nullptr, original, 1 << 20, &file, nullptr));
    bool ogg = file.data[0] == 'O';
    for (size_t at = 0, size; at < file.size; at += size) {
        ogg_page page = page_at((unsigned char *)file.data + at, file.size - at);
        size = (size_t)(page.header_len + page.body_len);
        for (int left = roll_between(dice, 0, ogg ? 1 : 3); left > 0; left--) {
            size_t reach = roll(dice) % 4 ? SDL_min(size, 46) : size;
            size_t place = roll(dice) % reach;
            page.header[place] = (unsigned char)roll(dice);
        }
        if (ogg) {
            ogg_page_checksum_set(&page);
        }
    }
    put_file(path, file.data, file.size);
    SDL_free(file.data);
}

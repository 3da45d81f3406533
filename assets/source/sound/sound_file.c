#include "kit/output.h"
#include "sound/track.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <vorbis/vorbisenc.h>

static void finish(track sound, FILE *file, const char *name) {
    close_file(file, name);
    free(sound.samples[0]);
    free(sound.samples[1]);
}

static void put_number(FILE *file, long value, int bytes) {
    for (int i = 0; i < bytes; i++) {
        fputc((int)((unsigned long)value >> 8 * i & 0xFF), file);
    }
}

void save_wav(track sound, const char *name) {
    FILE *file = create_file(name);
    fputs("RIFF", file);
    put_number(file, 36 + 2L * sound.length, 4);
    fputs("WAVEfmt ", file);
    // The chunk's size, PCM, one channel, samples and bytes a second, bytes and bits a sample.
    static const long format[][2] = {
        {16, 4}, {1, 2}, {1, 2}, {SAMPLE_RATE, 4}, {2L * SAMPLE_RATE, 4}, {2, 2}, {16, 2}};
    for (int i = 0; i < COUNT(format); i++) {
        put_number(file, format[i][0], (int)format[i][1]);
    }
    fputs("data", file);
    put_number(file, 2L * sound.length, 4);
    for (int i = 0; i < sound.length; i++) {
        put_number(file, lroundf((sound.samples[0][i] + sound.samples[1][i]) * 16383), 2);
    }
    finish(sound, file, name);
}

static void put_pages(FILE *file, ogg_stream_state *stream,
                      int (*next)(ogg_stream_state *, ogg_page *)) {
    ogg_page page;
    while (next(stream, &page)) {
        fwrite(page.header, 1, page.header_len, file);
        fwrite(page.body, 1, page.body_len, file);
    }
}

static void put_headers(FILE *file, ogg_stream_state *stream, vorbis_dsp_state *encoder) {
    vorbis_comment comment;
    vorbis_comment_init(&comment);
    ogg_packet headers[3];
    vorbis_analysis_headerout(encoder, &comment, &headers[0], &headers[1], &headers[2]);
    for (int i = 0; i < COUNT(headers); i++) {
        ogg_stream_packetin(stream, &headers[i]);
    }
    put_pages(file, stream, ogg_stream_flush);
    vorbis_comment_clear(&comment);
}

static void put_audio(FILE *file, ogg_stream_state *stream, vorbis_dsp_state *encoder,
                      track sound) {
    vorbis_block block;
    vorbis_block_init(encoder, &block);
    // The last round has no samples, which ends the stream.
    for (int at = 0, count = 1; count > 0; at += count) {
        count = sound.length - at < 1024 ? sound.length - at : 1024;
        float **buffer = vorbis_analysis_buffer(encoder, 1024);
        memcpy(buffer[0], sound.samples[0] + at, count * sizeof(float));
        memcpy(buffer[1], sound.samples[1] + at, count * sizeof(float));
        vorbis_analysis_wrote(encoder, count);
        while (vorbis_analysis_blockout(encoder, &block) == 1) {
            ogg_packet packet;
            vorbis_analysis(&block, &packet);
            ogg_stream_packetin(stream, &packet);
            put_pages(file, stream, ogg_stream_pageout);
        }
    }
    vorbis_block_clear(&block);
}

void save_ogg(track sound, const char *name) {
    vorbis_info info;
    vorbis_info_init(&info);
    if (vorbis_encode_init_vbr(&info, 2, SAMPLE_RATE, 0.2F) != 0) {
        fail("cannot set up the Vorbis encoder", name);
    }
    vorbis_dsp_state encoder;
    vorbis_analysis_init(&encoder, &info);
    ogg_stream_state stream;
    ogg_stream_init(&stream, 1);
    FILE *file = create_file(name);
    put_headers(file, &stream, &encoder);
    put_audio(file, &stream, &encoder, sound);
    finish(sound, file, name);
    ogg_stream_clear(&stream);
    vorbis_dsp_clear(&encoder);
    vorbis_info_clear(&info);
}

#include "platform/sound/mixer.h"

constexpr int BLOCK_FRAMES = 256;

typedef struct sum {
    float left, right;
} sum;

static void add_voice(qv_mixer_voice *voice, sum *sums, int count) {
    while (voice->frames && count > 0) {
        int run = SDL_min(count, voice->count - voice->position);
        const qv_stereo *frames = voice->frames + voice->position;
        for (int i = 0; i < run; i++) {
            sums[i].left += voice->left * (float)frames[i].left;
            sums[i].right += voice->right * (float)frames[i].right;
        }
        sums += run;
        count -= run;
        voice->position += run;
        if (voice->position == voice->count) {
            voice->position = 0;
            voice->frames = voice->loop && voice->count > 0 ? voice->frames : nullptr;
        }
    }
}

static void add_music(qv_mixer_music *music, sum *sums, int count) {
    if (!music->decoder || music->ended) {
        return;
    }
    qv_stereo frames[BLOCK_FRAMES];
    int read = qv_decoder_read(music->decoder, frames, count);
    for (int i = 0; i < read; i++) {
        double fade = music->fade + music->fade_step;
        music->fade = SDL_clamp(fade, 0, 1);
        float gain = music->gain * (float)music->fade;
        sums[i].left += gain * (float)frames[i].left;
        sums[i].right += gain * (float)frames[i].right;
    }
    music->ended = read < count || music->fade == 0;
}

static int16_t clipped(float sample) {
    return (int16_t)SDL_clamp(sample, (float)INT16_MIN, (float)INT16_MAX);
}

static void play_block(qv_mixer *mixer, qv_stereo *frames, int count) {
    sum sums[BLOCK_FRAMES] = {};
    add_music(&mixer->music, sums, count);
    for (int i = 0; i < QV_VOICE_COUNT; i++) {
        add_voice(&mixer->voices[i], sums, count);
    }
    for (int i = 0; i < count; i++) {
        frames[i] = (qv_stereo){clipped(sums[i].left), clipped(sums[i].right)};
    }
}

void qv_mixer_play(qv_mixer *mixer, qv_stereo *frames, int count) {
    mixer->started = true;
    for (int done = 0; done < count; done += BLOCK_FRAMES) {
        play_block(mixer, frames + done, SDL_min(count - done, BLOCK_FRAMES));
    }
}

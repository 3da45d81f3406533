#include "sound/voice.h"
#include "kit/noise.h"
#include "kit/output.h"
#include <math.h>
#include <string.h>

const voice harp = {{{1, 1, 3}, {2, 0.45F, 5}, {3, 0.2F, 8}, {4, 0.1F, 12}, {5, 0.05F, 16}},
                    .attack = 0.004F,
                    .release = 0.9F};
const voice music_box = {{{1, 1, 2.6F}, {2, 0.15F, 4}, {4, 0.22F, 9}, {6.27F, 0.05F, 22}},
                         .attack = 0.002F,
                         .release = 1.2F};
const voice flute = {{{1, 1, 0.3F}, {2, 0.22F, 0.6F}, {3, 0.1F, 0.8F}, {4, 0.02F, 1}},
                     .attack = 0.05F,
                     .release = 0.14F,
                     .vibrato = 0.13F,
                     .noise = 0.05F,
                     .noise_decay = 9,
                     .hiss = 0.4F};
const voice strings = {
    {{0.998F, 0.6F}, {1.002F, 0.4F}, {2.003F, 0.3F}, {2.996F, 0.14F}, {4, 0.06F}},
    .attack = 0.5F,
    .release = 0.7F};
const voice bass = {{{1, 1, 1.6F}, {2, 0.5F, 3}, {3, 0.22F, 6}}, .attack = 0.008F, .release = 0.1F};
const voice reed = {{{1, 1, 1.5F}, {2, 0.2F, 2}, {3, 0.33F, 2}, {5, 0.17F, 3}, {7, 0.08F, 4}},
                    .attack = 0.006F,
                    .release = 0.06F,
                    .vibrato = 0.1F};
const voice kick = {{{1, 1, 18}}, .attack = 0.002F, .release = 0.1F, .slide = -110};
const voice snare = {{{1, 0.4F, 30}}, .attack = 0.001F,  .release = 0.1F,
                     .noise = 1,      .noise_decay = 24, .hiss = 0.5F};
const voice shaker = {.attack = 0.006F, .release = 0.04F, .noise = 1, .noise_decay = 55, .hiss = 1};

static float partials_at(const voice *instrument, double turns, float hertz, float time) {
    float sum = 0;
    for (int i = 0; i < PARTIALS && instrument->partials[i].level > 0; i++) {
        float ratio = instrument->partials[i].ratio;
        if (ratio * hertz < SAMPLE_RATE * 0.45F) {
            sum += sinf(TAU * (float)fmod(turns * ratio, 1)) * instrument->partials[i].level *
                   expf(-time * instrument->partials[i].decay);
        }
    }
    return sum;
}

void play_note(track sound, const voice *instrument, note played) {
    int first = (int)(played.start * SAMPLE_RATE);
    int length = (int)((played.seconds + instrument->release) * SAMPLE_RATE);
    double turns = 0;
    float noise = 0;
    for (int i = 0; i < length; i++) {
        float time = (float)i / SAMPLE_RATE;
        float waver = instrument->vibrato * fminf(1, 2 * time) * sinf(TAU * 5.2F * time);
        float hertz = 440 * exp2f((played.pitch + instrument->slide * time + waver - 69) / 12);
        turns += hertz / SAMPLE_RATE;
        noise += instrument->hiss * (spread(first + i, 0) - noise);
        float value = partials_at(instrument, turns, hertz, time) +
                      noise * instrument->noise * expf(-time * instrument->noise_decay);
        float fading = 1 - fmaxf(0, time - played.seconds) / instrument->release;
        float envelope = fminf(1, time / instrument->attack) * fading * fading;
        add_sample(sound, first + i, value * envelope * played.level, played.pan);
    }
}

int read_pitch(const char **text) {
    static const char scale[] = "C D EF G A B";
    const char *at = *text;
    const char *letter = *at > ' ' ? strchr(scale, *at) : nullptr;
    if (!letter) {
        fail("not a note", at);
    }
    int accidental = (at[1] == '#') - (at[1] == 'b');
    at += accidental ? 2 : 1;
    *text = at + 1;
    return (int)(letter - scale) + accidental + 12 * (*at - '0' + 1);
}

static int steps_held(const char *rest) {
    int steps = 1;
    for (; *rest && strchr(" |-", *rest); rest++) {
        steps += *rest == '-';
    }
    return steps;
}

float play_tune(track sound, line player, const char *tune, float start, float step, int bar) {
    int steps = 0;
    while (*tune) {
        if (*tune == '|' && steps % bar != 0) {
            fail("a bar has the wrong length before", tune);
        }
        if (strchr(" |-.", *tune)) {
            steps += *tune == '-' || *tune == '.';
            tune++;
            continue;
        }
        int pitch = read_pitch(&tune) + player.transpose;
        float accent = steps % bar ? 0.8F + 0.08F * spread(steps, pitch) : 1;
        play_note(sound, player.instrument,
                  (note){start + steps * step, (steps_held(tune) - 0.15F) * step, pitch,
                         player.level * accent, player.pan});
        steps++;
    }
    return start + steps * step;
}

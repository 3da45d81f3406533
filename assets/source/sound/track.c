#include "sound/track.h"
#include "kit/output.h"
#include <math.h>
#include <stdlib.h>

track new_track(float seconds, bool loops) {
    int length = (int)lroundf(seconds * SAMPLE_RATE);
    return (track){
        length, loops, {allocate(length, sizeof(float)), allocate(length, sizeof(float))}};
}

void add_sample(track sound, int at, float value, float pan) {
    if (sound.loops || at < sound.length) {
        sound.samples[0][at % sound.length] += value * (1 - pan);
        sound.samples[1][at % sound.length] += value * (1 + pan);
    }
}

// A damped echo. A loop goes through it twice, so that its start holds the tail of its end.
static void add_comb(track sound, const float *dry, float *wet, int delay) {
    float *line = allocate(delay, sizeof *line);
    float damped = 0;
    for (int i = 0; i < sound.length * (1 + sound.loops); i++) {
        float echo = line[i % delay];
        damped += 0.55F * (echo - damped);
        line[i % delay] = dry[i % sound.length] + 0.84F * damped;
        if (!sound.loops || i >= sound.length) {
            wet[i % sound.length] += echo;
        }
    }
    free(line);
}

void add_reverb(track sound, float amount) {
    static const int delays[] = {1229, 1433, 1601, 1867, 2053, 2251, 2399, 2687};
    for (int channel = 0; channel < 2; channel++) {
        float *wet = allocate(sound.length, sizeof *wet);
        for (int i = 0; i < COUNT(delays); i++) {
            add_comb(sound, sound.samples[channel], wet, delays[i] + 38 * channel);
        }
        for (int i = 0; i < sound.length; i++) {
            sound.samples[channel][i] += wet[i] * amount / COUNT(delays);
        }
        free(wet);
    }
}

void normalize(track sound, float peak) {
    float loudest = 1e-6F;
    for (int i = 0; i < 2 * sound.length; i++) {
        loudest = fmaxf(loudest, fabsf(sound.samples[i % 2][i / 2]));
    }
    for (int i = 0; i < sound.length; i++) {
        // A sound that ends is faded over its last tenth, so that it ends with no click.
        float left = 1 - (float)(i + 1) / sound.length;
        float gain = peak / loudest * (sound.loops ? 1 : fminf(1, 10 * left));
        sound.samples[0][i] *= gain;
        sound.samples[1][i] *= gain;
    }
}

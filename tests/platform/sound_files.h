// Writes sound files that hold a tone.
#pragma once
#include <SDL_audio.h>

typedef struct tone {
    int rate, channels, frames;
    double hertz;
    int channel; // the only one that sounds
} tone;

// From −0.5 to 0.5.
double tone_at(const tone *self, double seconds);

// `bits` is 8, 16, 24 or 32.
void put_wave_tone(const char *path, const tone *self, int bits);
// `tags`, such as "TITLE=Tone", end with nullptr.
void put_ogg_tone(const char *path, const tone *self, const char *const *tags);

// Copies a file with a few bytes changed, most often in a header. An Ogg file's checksums are
// mended, or the reader would only skip the page.
void put_damaged(const char *path, const char *original, uint64_t *dice);

// Instruments made of a few sine waves and some noise, and a notation for what they play.
#pragma once
#include "sound/track.h"

constexpr int PARTIALS = 5;

typedef struct voice {
    struct {
        float ratio, level, decay; // to the note's pitch; at the start; per second
    } partials[PARTIALS];
    float attack, release;          // seconds
    float vibrato;                  // semitones
    float slide;                    // semitones a second
    float noise, noise_decay, hiss; // level; per second; 0 for a rumble to 1 for white noise
} voice;

extern const voice harp, music_box, flute, strings, bass, reed, kick, snare, shaker;

typedef struct note {
    float start, seconds;
    float pitch; // a MIDI number: 69 is the A of 440 Hz
    float level, pan;
} note;

void play_note(track sound, const voice *instrument, note played);

typedef struct line {
    const voice *instrument;
    float level, pan;
    int transpose; // semitones
} line;

// Reads a name such as `F#4` or `Bb2`, and moves past it.
int read_pitch(const char **text);

// Plays words that each last one step: a pitch, `-` to hold the last one, or `.` to rest. A `|`
// ends a bar, which must have `bar` steps. Returns the time at which it ends.
float play_tune(track sound, line player, const char *tune, float start, float step, int bar);

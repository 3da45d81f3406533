// Stereo sound under construction.
#pragma once

constexpr int SAMPLE_RATE = 44100;

typedef struct track {
    int length; // in samples
    bool loops; // what runs past the end comes round to the start, so the join cannot be heard
    float *samples[2];
} track;

track new_track(float seconds, bool loops);

// `pan` runs from −1 for the left to 1 for the right.
void add_sample(track sound, int at, float value, float pan);

void add_reverb(track sound, float amount);

// Scales the sound so that its loudest sample is `peak`, of a full scale of 1.
void normalize(track sound, float peak);

// These write a file and free the track. A WAV is mixed down to one channel.
void save_wav(track sound, const char *name);
void save_ogg(track sound, const char *name);

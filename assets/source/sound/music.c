// Each piece is a tune over one chord a bar, played twice: the second time by another instrument.
#include "kit/output.h"
#include "sound/sounds.h"
#include "sound/voice.h"
#include <string.h>

typedef struct piece {
    const char *name;
    float step; // seconds
    int bar;    // steps
    const char *tune;
    const char *chords; // a root for the bass, then `m` if the chord is minor
    // One character a step. A digit is a note of the chord: root, third, fifth, then up an octave.
    const char *arpeggio, *bass_line;
    const char *drums; // k for the kick, s for the snare, x for the shaker
    line first, second;
    float reverb;
} piece;

static const piece pieces[] = {
    // A waltz in G major.
    {"village",
     0.27F,
     6,
     "B4 - D5 - G5 - | F#5 - - E5 D5 - | E5 - G5 - B5 - | A5 - F#5 - D5 - |"
     "E5 - - D5 C5 E5 | D5 - B4 - G4 - | A4 - C5 - E5 - | D5 - - - . . |"
     "G5 - - F#5 E5 - | A5 - - G5 F#5 - | B5 - F#5 - D5 - | E5 - - F#5 G5 - |"
     "C6 - B5 - A5 - | A5 - F#5 - D5 F#5 | G5 - - - - - | - - . . D5 C5 |",
     "G2 D2 E2m B2m C3 G2 A2m D2 C3 D3 B2m E2m A2m D2 G2 G2",
     "023432",
     "0...2.",
     "......",
     {&flute, 0.4F, 0.1F},
     {&music_box, 0.5F, 0.1F},
     0.8F},
    // A slow jig in D Dorian.
    {"falls",
     0.2F,
     6,
     "D5 - E5 F5 - A5 | G5 - E5 C5 - E5 | D5 - G5 B5 - G5 | A5 - - - - . |"
     "A5 - C6 A5 - F5 | G5 - E5 G5 - C6 | B5 A5 G5 D5 - B4 | D5 - - - - . |"
     "F5 G5 A5 C6 - - | C6 B5 G5 E5 - - | D5 G5 B5 D6 - B5 | C6 - A5 E5 - - |"
     "F5 - A5 C6 - A5 | B5 - G5 D5 - G5 | E5 - C5 A4 - C5 | D5 - - - - . |",
     "D2m C2 G2 D2m F2 C2 G2 D2m F2 C2 G2 A2m F2 G2 A2m D2m",
     "023534",
     "0..2..",
     "k.xx.x",
     {&harp, 0.6F, 0.1F},
     {&flute, 0.36F, 0.1F},
     0.8F},
    // A lament in A minor.
    {"ruins",
     0.36F,
     8,
     "E5 - - - A5 - B5 C6 | A5 - - - F5 - - - | D5 - F5 - A5 - - G5 | G#5 - - - E5 - - - |"
     "C6 - B5 - A5 - E5 - | F5 - - A5 C6 - - - | D6 - A5 - F5 - D5 - | E5 - - - G#5 - B5 - |",
     "A2m F2 D2m E2 A2m F2 D2m E2",
     "0.2.4.2.",
     "0.......",
     "........",
     {&music_box, 0.5F, 0.1F},
     {&flute, 0.36F, 0.1F, -12},
     1.3F},
    // Hardly a tune, so that the crystals can be heard over it. In E minor.
    {"grotto",
     0.4F,
     6,
     "E4 - - - - - | . . . G4 - - | F#4 - - - - - | . . . . . . |"
     "B4 - - - - - | . . . G4 - - | A4 - - F#4 - - | E4 - - - . . |",
     "E2m C2 D2 B1m E2m C2 D2 E2m",
     "0..2..",
     "0.....",
     "......",
     {&flute, 0.2F, 0.1F},
     {&harp, 0.3F, 0.1F},
     1.5F},
    // A skipping tune in C major.
    {"meadow",
     0.2F,
     8,
     "E5 . G5 . C6 - G5 E5 | F5 . A5 . C6 - A5 F5 | E5 G5 E5 C5 E5 - G5 - | D5 - - B4 G4 - . . |"
     "A4 C5 E5 . A5 - E5 . | F5 E5 F5 A5 C6 - A5 . | G5 - B5 . D6 - B5 G5 | C6 - G5 - C5 - . . |",
     "C3 F2 C3 G2 A2m F2 G2 C3",
     ".2.3.2.3",
     "0.2.0.2.",
     "k.x.s.xx",
     {&reed, 0.36F, 0.1F},
     {&music_box, 0.55F, 0.1F},
     0.4F},
    // A chase in E minor.
    {"storm",
     0.19F,
     8,
     "E5 - - B4 E5 F#5 G5 - | G5 - - E5 C5 - E5 G5 | F#5 - - D5 A5 - F#5 D5 | F#5 - - - B4 - . . |"
     "B5 - - G5 E5 - G5 B5 | C6 - - G5 E5 - G5 C6 | C6 - B5 - A5 - E5 - | D#5 - F#5 - B5 - . . |",
     "E2m C2 D2 B1m E2m C2 A1m B1",
     "34535453",
     "00300303",
     "kxsxkksx",
     {&reed, 0.4F, 0.1F},
     {&flute, 0.45F, 0.1F},
     0.4F},
};

typedef struct chord {
    int root;
    bool minor;
} chord;

static int chord_note(chord harmony, int degree) {
    const int triad[] = {0, harmony.minor ? 3 : 4, 7};
    return harmony.root + triad[degree % 3] + 12 * (degree / 3);
}

static void play_figure(track sound, const piece *music, line player, const char *figure,
                        chord harmony, float start) {
    for (int i = 0; figure[i]; i++) {
        if (figure[i] != '.') {
            float steps = 0.8F + strspn(figure + i + 1, ".");
            play_note(sound, player.instrument,
                      (note){start + i * music->step, steps * music->step,
                             chord_note(harmony, figure[i] - '0') + player.transpose,
                             player.level * (i ? 0.8F : 1), player.pan});
        }
    }
}

static void play_drums(track sound, const piece *music, float start) {
    static const char keys[] = "ksx";
    static const line kit[] = {
        {&kick, 0.4F, 0, 48}, {&snare, 0.22F, 0, 55}, {&shaker, 0.07F, 0.4F}};
    for (int i = 0; i < music->bar; i++) {
        const char *key = strchr(keys, music->drums[i]);
        if (key) {
            line drum = kit[key - keys];
            play_note(sound, drum.instrument,
                      (note){start + i * music->step, 0.08F, drum.transpose, drum.level, drum.pan});
        }
    }
}

static void accompany(track sound, const piece *music, float start) {
    float bar = music->bar * music->step;
    for (const char *at = music->chords; *at; at += strspn(at, "m ")) {
        chord harmony = {read_pitch(&at)};
        harmony.minor = *at == 'm';
        play_figure(sound, music, (line){&harp, 0.2F, -0.35F, 12}, music->arpeggio, harmony, start);
        play_figure(sound, music, (line){&bass, 0.3F}, music->bass_line, harmony, start);
        for (int degree = 0; degree < 3; degree++) {
            // Each held note takes the octave nearest middle C, so the voices move by small steps.
            int pitch = 55 + (chord_note(harmony, degree) + 5) % 12;
            play_note(sound, &strings,
                      (note){start, bar - 0.2F, pitch, 0.06F, 0.5F * (degree - 1)});
        }
        play_drums(sound, music, start);
        start += bar;
    }
}

void save_music(const char *folder, const char *name) {
    const piece *music = pieces;
    while (strcmp(music->name, name) != 0) {
        if (++music == pieces + COUNT(pieces)) {
            fail("no such music", name);
        }
    }
    float verse = 0;
    for (const char *at = music->tune; *at; at++) {
        verse += *at == '|' ? music->bar * music->step : 0;
    }
    track sound = new_track(2 * verse, true);
    for (int i = 0; i < 2; i++) {
        play_tune(sound, i ? music->second : music->first, music->tune, i * verse, music->step,
                  music->bar);
        accompany(sound, music, i * verse);
    }
    add_reverb(sound, music->reverb);
    normalize(sound, 0.5F);
    save_ogg(sound, join(join(folder, name).text, ".ogg").text);
}

// An effect is a few notes. Those with a clear pitch keep to G major, which suits the music.
#include "kit/output.h"
#include "sound/sounds.h"
#include "sound/voice.h"
#include <string.h>

static const voice hop = {{{1, 1, 12}, {2, 0.3F, 18}}, 0.004F, 0.06F, .slide = 85};
static const voice thud = {{{1, 1, 30}}, 0.002F, 0.05F, .slide = -90, 1.2F, 40, 0.12F};
static const voice yelp = {
    {{1, 1, 8}, {3, 0.4F, 8}, {5, 0.2F, 9}}, 0.002F, 0.1F, .slide = -70, 0.8F, 22, 0.4F};
static const voice zap = {{{1, 1, 22}, {3, 0.2F, 30}}, 0.002F, 0.04F, .slide = -160};
static const voice blast = {{{1, 0.6F, 9}}, 0.003F, 0.25F, .slide = -40, 3.5F, 8, 0.07F};
static const voice scrape = {{{1, 0.1F, 2}}, 0.04F, 0.1F, .noise = 4, 3, 0.03F};
static const voice spray = {{{1, 0.25F, 14}}, 0.015F, 0.25F, .slide = 60, 1.5F, 7, 0.35F};
static const voice swirl = {
    {{1, 1, 1}, {1.505F, 0.5F, 1}, {2.02F, 0.3F, 2}}, 0.12F, 0.4F, 0.9F, 22, 0.6F, 2, 0.1F};
static const voice wail = {{{1, 1, 1}, {1.01F, 0.6F, 1}, {2, 0.1F, 2}}, 0.15F, 0.4F, 0.8F, -5};
static const voice mew = {
    {{1, 0.6F, 2}, {2, 1, 5}, {3, 0.7F, 7}, {4, 0.4F, 10}}, 0.07F, 0.15F, 0.3F, -9};
static const voice squawk = {
    {{1, 0.7F, 14}, {2, 1, 18}, {3, 0.6F, 22}}, 0.004F, 0.03F, .slide = 40, 0.3F, 30, 0.5F};
static const voice whoosh = {{{1, 0.15F, 6}}, 0.05F, 0.25F, .slide = 30, 2.5F, 5, 0.15F};
static const voice wind = {{{1, 0.12F, 1}}, 0.3F, 0.5F, 1.5F, -6, 2, 1.5F, 0.2F};
static const voice boing = {{{1, 1, 6}, {2, 0.4F, 9}}, 0.004F, 0.1F, 2, 55};

static const struct effect {
    const char *name;
    const voice *instrument;
    const char *tune;
    float step, seconds; // of a note, and of it all
    float peak, reverb;
} effects[] = {
    {"jump", &hop, "D4", 0.12F, 0.18F, 0.25F},
    {"land", &thud, "G2", 0.06F, 0.12F, 0.22F},
    {"coin", &music_box, "D6 G6", 0.06F, 0.45F, 0.3F},
    {"hurt", &yelp, "B4", 0.2F, 0.3F, 0.45F},
    {"shoot", &zap, "G5", 0.07F, 0.11F, 0.12F},
    {"blast", &blast, "G2", 0.25F, 0.5F, 0.45F},
    {"push", &scrape, "G2", 0.25F, 0.35F, 0.3F},
    {"splash", &spray, "G4", 0.25F, 0.5F, 0.35F},
    {"meow", &mew, "A5", 0.35F, 0.45F, 0.3F},
    {"cluck", &squawk, "D5 D5 G5 -", 0.08F, 0.4F, 0.28F},
    {"flame", &whoosh, "G2", 0.25F, 0.5F, 0.35F},
    {"gust", &wind, "D4", 0.7F, 1.4F, 0.35F, 0.5F},
    {"spring", &boing, "G3", 0.25F, 0.4F, 0.3F},
    {"pipes", &flute, "D5 G5 A5 B5 D6 -", 0.13F, 1.4F, 0.35F, 1},
    {"chime1", &music_box, "G4", 0.5F, 1.1F, 0.4F, 1},
    {"chime2", &music_box, "B4", 0.5F, 1.1F, 0.4F, 1},
    {"chime3", &music_box, "D5", 0.5F, 1.1F, 0.4F, 1},
    {"chime4", &music_box, "G5", 0.5F, 1.1F, 0.4F, 1},
    {"tick", &reed, "D5", 0.025F, 0.07F, 0.12F},
    {"accept", &reed, "G5 D6", 0.05F, 0.16F, 0.16F},
    {"back", &reed, "D5 G4", 0.05F, 0.16F, 0.16F},
    {"talk", &bass, "G4", 0.02F, 0.06F, 0.1F},
    {"portal", &swirl, "G3", 0.7F, 1.6F, 0.4F, 1},
    {"ghost", &wail, "E5", 0.6F, 1.5F, 0.25F, 1},
    {"light", &music_box, "G4 D5 G5 B5 D6 G6", 0.07F, 1.9F, 0.42F, 1},
    {"item", &harp, "D5 G5 A5 B5 - D6 -", 0.08F, 1.4F, 0.42F, 0.6F},
    {"win", &reed, "G4 B4 D5 G5 - D5 G5 - B5 - - - - -", 0.1F, 2.2F, 0.42F, 0.7F},
    {"lose", &reed, "B4 - A4 - G4 - F#4 - E4 - - - - -", 0.11F, 2.2F, 0.38F, 0.7F},
};

void save_effect(const char *folder, const char *name) {
    const struct effect *found = effects;
    while (strcmp(found->name, name) != 0) {
        if (++found == effects + COUNT(effects)) {
            fail("no such effect", name);
        }
    }
    track sound = new_track(found->seconds, false);
    play_tune(sound, (line){found->instrument, 1}, found->tune, 0, found->step, 1);
    add_reverb(sound, found->reverb);
    normalize(sound, found->peak);
    path stem = join(folder, name);
    if (found->seconds > 1) {
        save_ogg(sound, join(stem.text, ".ogg").text);
    } else {
        save_wav(sound, join(stem.text, ".wav").text);
    }
}

// Effects and music from WAV and Ogg Vorbis files. With no sound card every call still works, and
// a broken file fails in the same way; there is just nothing to hear.
#pragma once
#include <quarterview/base/factor.h>
#include <quarterview/base/file.h>
#include <quarterview/base/handle.h>
QV_BEGIN_C

typedef struct qv_audio qv_audio;
typedef qv_handle qv_sound; // a loaded file
typedef qv_handle qv_voice; // one playing of an effect

// Each has a volume of its own. The numbers after these are free for a game's own groups.
enum { QV_GROUP_EFFECTS, QV_GROUP_MUSIC, QV_GROUP_MASTER, QV_GROUP_COUNT = 16 };

enum { QV_VOICE_COUNT = 32, QV_EFFECT_MAX_SECONDS = 120 };

typedef struct qv_audio_desc {
    bool silent; // leaves the sound card alone
} qv_audio_desc;

typedef struct qv_playback {
    qv_factor volume; // 0 to 1
    float pan;        // −1 for the left, to 1 for the right
    int group;
    bool loop;
} qv_playback;

typedef struct qv_music {
    qv_sound sound; // zero for silence
    qv_factor volume;
    float fade; // seconds for the old music to go, and again for the new to come
    bool once;
} qv_music;

// `desc` may be nullptr.
qv_audio *qv_audio_open(const qv_audio_desc *desc, qv_error *error);
void qv_audio_close(qv_audio *audio);
bool qv_audio_audible(const qv_audio *audio);

// Call it once a frame or a tick.
void qv_audio_update(qv_audio *audio);

// From 0 to 1. It also applies to what is already playing.
void qv_audio_set_volume(qv_audio *audio, int group, float volume);

qv_sound qv_sound_load(qv_audio *audio, qv_files *files, const char *path, qv_error *error);
// Stops it too.
void qv_sound_destroy(qv_audio *audio, qv_sound sound);

// `how` may be nullptr. When all voices are busy the oldest gives way, a loop last of all. Starting
// a sound twice between updates plays it once, since two copies in step only make it twice as loud.
// The louder one is heard, and the other's voice has ended; its slot may be QV_VOICE_COUNT.
qv_voice qv_sound_play(qv_audio *audio, qv_sound sound, const qv_playback *how, qv_error *error);

// These do nothing once the voice has ended.
void qv_voice_adjust(qv_audio *audio, qv_voice voice, float volume, float pan);
void qv_voice_stop(qv_audio *audio, qv_voice voice);

// Music that is already playing goes on, even if it was giving way to other music, and takes the
// new `volume` and `once`.
bool qv_music_play(qv_audio *audio, const qv_music *music, qv_error *error);

QV_END_C

#include <quarterview/platform/audio.h>

#include "base/slots.h"
#include "platform/sound_file.h"

#include <SDL.h>

enum { SAMPLE_RATE = 44100, BUFFER_FRAMES = 1024 };

typedef struct channel {
    qv_sound sound;
    qv_playback how;
    uint32_t serial; // higher for a later start
} channel;

struct qv_audio {
    bool audible;
    qv_slots slots;
    QV_ARRAY(qv_sound_file) files;
    float volumes[QV_GROUP_COUNT];
    channel channels[QV_VOICE_COUNT];
    uint32_t last_serial, serial_at_update;
    qv_music playing, wanted;
    bool changing_music;
};

static bool open_device(void) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    if (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    return true;
}

// SDL_mixer reads no files without a device, and SDL uses the dummy one only when it is named.
static bool open_dummy_device(void) {
    bool opened =
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE) && open_device();
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
    return opened;
}

qv_audio *qv_audio_open(bool silent, qv_error *error) {
    qv_audio *audio = SDL_calloc(1, sizeof *audio);
    if (!audio) {
        qv_fail_memory(error);
        return NULL;
    }
    audio->audible = !silent && open_device();
    if (!audio->audible && !open_dummy_device()) {
        qv_fail(error, "sound cannot start: %s", SDL_GetError());
        SDL_free(audio);
        return NULL;
    }
    Mix_AllocateChannels(QV_VOICE_COUNT);
    for (int group = 0; group < QV_GROUP_COUNT; group++) {
        audio->volumes[group] = 1;
    }
    return audio;
}

void qv_audio_close(qv_audio *audio) {
    if (!audio) {
        return;
    }
    for (uint32_t slot = 0; slot < audio->slots.all.count; slot++) {
        qv_sound_destroy(audio, (qv_sound){slot, audio->slots.all.items[slot].generation});
    }
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    if (!SDL_WasInit(SDL_INIT_AUDIO)) {
        Mix_Quit();
    }
    qv_slots_free(&audio->slots);
    SDL_free(audio->files.items);
    SDL_free(audio);
}

bool qv_audio_audible(const qv_audio *audio) {
    return audio->audible;
}

static qv_sound_file *file_of(const qv_audio *audio, qv_sound sound) {
    return qv_slots_holds(&audio->slots, sound) ? &audio->files.items[sound.slot] : NULL;
}

qv_sound qv_sound_load(qv_audio *audio, qv_files *files, const char *path, qv_error *error) {
    qv_sound_file file;
    if (!qv_sound_file_read(&file, files, path, error)) {
        return (qv_sound){0};
    }
    qv_sound sound = {0};
    if (QV_RESERVE(audio->files, audio->slots.all.count + 1)) {
        sound = qv_slots_take(&audio->slots);
    }
    if (sound.generation) {
        audio->files.items[sound.slot] = file;
    } else {
        qv_sound_file_free(&file);
        qv_fail_memory(error);
    }
    return sound;
}

void qv_sound_destroy(qv_audio *audio, qv_sound sound) {
    qv_sound_file *file = file_of(audio, sound);
    if (!file) {
        return;
    }
    if (qv_handle_equal(audio->playing.sound, sound)) {
        Mix_HaltMusic(); // else freeing it waits for its fade
    }
    qv_sound_file_free(file);
    qv_slots_release(&audio->slots, sound);
}

// NaN becomes 0.
static float within_one(float value) {
    return value > 0 ? SDL_min(value, 1.0F) : 0;
}

static int mixer_volume(const qv_audio *audio, int group, qv_factor own) {
    float volume = audio->volumes[QV_GROUP_MASTER] * within_one(qv_factor_value(own));
    if (group >= 0 && group < QV_GROUP_COUNT && group != QV_GROUP_MASTER) {
        volume *= audio->volumes[group];
    }
    return (int)SDL_ceilf(volume * MIX_MAX_VOLUME);
}

static void tune_channel(const qv_audio *audio, int index) {
    const qv_playback *how = &audio->channels[index].how;
    if (audio->audible) {
        Mix_Volume(index, mixer_volume(audio, how->group, how->volume));
        Mix_SetPanning(index, (Uint8)(255 * (1 - within_one(how->pan))),
                       (Uint8)(255 * (1 - within_one(-how->pan))));
    }
}

static void tune_music(const qv_audio *audio) {
    if (audio->audible) {
        Mix_VolumeMusic(mixer_volume(audio, QV_GROUP_MUSIC, audio->playing.volume));
    }
}

void qv_audio_set_volume(qv_audio *audio, int group, float volume) {
    if (group < 0 || group >= QV_GROUP_COUNT) {
        return;
    }
    audio->volumes[group] = within_one(volume);
    for (int index = 0; index < QV_VOICE_COUNT; index++) {
        if (Mix_Playing(index)) {
            tune_channel(audio, index);
        }
    }
    tune_music(audio);
}

static int choose_channel(const qv_audio *audio, qv_sound sound, bool loop) {
    int best = 0;
    uint64_t least_claim = UINT64_MAX;
    for (int index = 0; index < QV_VOICE_COUNT; index++) {
        const channel *used = &audio->channels[index];
        if (used->serial > audio->serial_at_update && qv_handle_equal(used->sound, sound) &&
            !loop && !used->how.loop) {
            return index;
        }
        uint64_t claim = Mix_Playing(index) ? (uint64_t)used->how.loop << 32 | used->serial : 0;
        if (claim < least_claim) {
            best = index;
            least_claim = claim;
        }
    }
    return best;
}

qv_voice qv_sound_play(qv_audio *audio, qv_sound sound, const qv_playback *how, qv_error *error) {
    qv_sound_file *file = file_of(audio, sound);
    if (!file) {
        qv_fail(error, "the sound is gone");
    }
    if (!file || !qv_sound_file_need_effect(file, error)) {
        return (qv_voice){0};
    }
    qv_playback wanted = how ? *how : (qv_playback){0};
    channel started = {sound, wanted, ++audio->last_serial};
    int index = choose_channel(audio, sound, started.how.loop);
    audio->channels[index] = started;
    if (audio->audible) {
        Mix_HaltChannel(index); // which forgets its panning, so it comes first
        tune_channel(audio, index);
        Mix_PlayChannel(index, file->effect, started.how.loop ? -1 : 0);
    }
    return (qv_voice){(uint32_t)index, started.serial};
}

static bool is_playing(const qv_audio *audio, qv_voice voice) {
    return voice.slot < QV_VOICE_COUNT && audio->channels[voice.slot].serial == voice.generation &&
           Mix_Playing((int)voice.slot);
}

void qv_voice_adjust(qv_audio *audio, qv_voice voice, float volume, float pan) {
    if (is_playing(audio, voice)) {
        audio->channels[voice.slot].how.volume = qv_times(volume);
        audio->channels[voice.slot].how.pan = pan;
        tune_channel(audio, (int)voice.slot);
    }
}

void qv_voice_stop(qv_audio *audio, qv_voice voice) {
    if (is_playing(audio, voice)) {
        Mix_HaltChannel((int)voice.slot);
    }
}

static int milliseconds(float seconds) {
    return (int)(within_one(seconds / 600) * 600000);
}

// SDL_mixer would block if the new music began while the old was fading.
static void start_wanted_music(qv_audio *audio) {
    if (!audio->changing_music || Mix_PlayingMusic()) {
        return;
    }
    audio->changing_music = false;
    audio->playing = audio->wanted;
    const qv_sound_file *file = file_of(audio, audio->playing.sound);
    if (file) {
        tune_music(audio);
        Mix_FadeInMusic(file->stream, audio->playing.once ? 1 : -1,
                        milliseconds(audio->playing.fade));
    }
}

bool qv_music_play(qv_audio *audio, const qv_music *music, qv_error *error) {
    qv_sound_file *file = file_of(audio, music->sound);
    if (file && !qv_sound_file_need_stream(file, error)) {
        return false;
    }
    if (!audio->audible) {
        return true;
    }
    if (!audio->changing_music && qv_handle_equal(audio->playing.sound, music->sound) &&
        Mix_PlayingMusic()) {
        audio->playing.volume = music->volume;
        tune_music(audio);
        return true;
    }
    audio->wanted = *music;
    audio->changing_music = true;
    Mix_FadeOutMusic(milliseconds(music->fade));
    start_wanted_music(audio);
    return true;
}

void qv_audio_update(qv_audio *audio) {
    audio->serial_at_update = audio->last_serial;
    start_wanted_music(audio);
}

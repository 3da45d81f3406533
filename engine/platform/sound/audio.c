#include "platform/sound/audio_state.h"

#include <SDL.h>

constexpr int BUFFER_FRAMES = 1024;
constexpr int LONGEST_FADE_SECONDS = 600;
constexpr int LONGEST_START_MS = 500;

static void SDLCALL feed_device(void *mixer, Uint8 *bytes, int size) {
    qv_mixer_play(mixer, (qv_stereo *)bytes, size / (int)sizeof(qv_stereo));
}

// SDL's audio thread reads SDL's hints as it starts, and they have no lock. Opening a window
// writes them, so that must come later.
static void wait_for_thread(SDL_AudioDeviceID device, const qv_mixer *mixer) {
    bool started = false;
    for (int waited = 0; !started && waited < LONGEST_START_MS; waited++) {
        SDL_Delay(1);
        SDL_LockAudioDevice(device);
        started = mixer->started;
        SDL_UnlockAudioDevice(device);
    }
}

static SDL_AudioDeviceID open_device(qv_mixer *mixer) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return 0;
    }
    SDL_AudioSpec spec = {QV_SAMPLE_RATE,          AUDIO_S16SYS,     2, .samples = BUFFER_FRAMES,
                          .callback = feed_device, .userdata = mixer};
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, false, &spec, nullptr, 0);
    if (device) {
        SDL_PauseAudioDevice(device, false);
        wait_for_thread(device, mixer);
    } else {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    return device;
}

qv_audio *qv_audio_open(const qv_audio_desc *desc, qv_error *error) {
    qv_audio *audio = SDL_calloc(1, sizeof *audio);
    if (!audio) {
        qv_fail_memory(error);
        return nullptr;
    }
    for (int group = 0; group < QV_GROUP_COUNT; group++) {
        audio->volumes[group] = 1;
    }
    audio->device = desc && desc->silent ? 0 : open_device(&audio->mixer);
    return audio;
}

void qv_audio_close(qv_audio *audio) {
    if (!audio) {
        return;
    }
    for (uint32_t slot = 0; slot < audio->slots.all.count; slot++) {
        qv_sound_destroy(audio, (qv_sound){slot, audio->slots.all.items[slot].generation});
    }
    if (audio->device) {
        SDL_CloseAudioDevice(audio->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    qv_slots_free(&audio->slots);
    SDL_free(audio->files.items);
    SDL_free(audio);
}

bool qv_audio_audible(const qv_audio *audio) {
    return audio->device != 0;
}

static void lock(const qv_audio *audio) {
    if (audio->device) {
        SDL_LockAudioDevice(audio->device);
    }
}

static void unlock(const qv_audio *audio) {
    if (audio->device) {
        SDL_UnlockAudioDevice(audio->device);
    }
}

static qv_sound_file *file_of(const qv_audio *audio, qv_sound sound) {
    return qv_slots_holds(&audio->slots, sound) ? &audio->files.items[sound.slot] : nullptr;
}

qv_sound qv_sound_load(qv_audio *audio, qv_files *files, const char *path, qv_error *error) {
    qv_sound_file file;
    if (!qv_sound_file_read(&file, files, path, &audio->held, error)) {
        return (qv_sound){};
    }
    qv_sound sound = {};
    if (QV_RESERVE(audio->files, audio->slots.all.count + 1)) {
        sound = qv_slots_take(&audio->slots);
    }
    if (sound.generation) {
        audio->files.items[sound.slot] = file;
    } else {
        qv_sound_file_free(&file, &audio->held);
        qv_fail_memory(error);
    }
    return sound;
}

static void replace_decoder(qv_decoder **place, qv_decoder *decoder) {
    qv_decoder_close(*place);
    *place = decoder;
}

void qv_sound_destroy(qv_audio *audio, qv_sound sound) {
    qv_sound_file *file = file_of(audio, sound);
    if (!file) {
        return;
    }
    lock(audio);
    for (int index = 0; index < QV_VOICE_COUNT; index++) {
        if (qv_handle_equal(audio->channels[index].sound, sound)) {
            audio->mixer.voices[index].frames = nullptr;
        }
    }
    if (qv_handle_equal(audio->playing.sound, sound)) {
        replace_decoder(&audio->mixer.music.decoder, nullptr);
    }
    unlock(audio);
    if (qv_handle_equal(audio->wanted.sound, sound)) {
        replace_decoder(&audio->wanted_decoder, nullptr);
    }
    qv_sound_file_free(file, &audio->held);
    qv_slots_release(&audio->slots, sound);
}

// NaN becomes 0.
static float within_one(float value) {
    return value > 0 ? SDL_min(value, 1.0F) : 0;
}

static float gain_of(const qv_audio *audio, int group, qv_factor own) {
    bool grouped = group >= 0 && group < QV_GROUP_COUNT && group != QV_GROUP_MASTER;
    return audio->volumes[QV_GROUP_MASTER] * (grouped ? audio->volumes[group] : 1) *
           within_one(qv_factor_value(own));
}

static void tune_channel(qv_audio *audio, size_t index) {
    const qv_playback *how = &audio->channels[index].how;
    float gain = gain_of(audio, how->group, how->volume);
    audio->mixer.voices[index].left = gain * (1 - within_one(how->pan));
    audio->mixer.voices[index].right = gain * (1 - within_one(-how->pan));
}

static void tune_music(qv_audio *audio) {
    audio->mixer.music.gain = gain_of(audio, QV_GROUP_MUSIC, audio->playing.volume);
}

void qv_audio_set_volume(qv_audio *audio, int group, float volume) {
    if (group < 0 || group >= QV_GROUP_COUNT) {
        return;
    }
    audio->volumes[group] = within_one(volume);
    lock(audio);
    for (size_t index = 0; index < QV_VOICE_COUNT; index++) {
        tune_channel(audio, index);
    }
    tune_music(audio);
    unlock(audio);
}

// QV_VOICE_COUNT if the sound has only just been started, and louder.
static uint32_t choose_channel(const qv_audio *audio, qv_sound sound, const qv_playback *how) {
    uint32_t best = 0;
    uint64_t least_claim = UINT64_MAX;
    for (uint32_t index = 0; index < QV_VOICE_COUNT; index++) {
        const qv_channel *used = &audio->channels[index];
        bool playing = audio->mixer.voices[index].frames != nullptr;
        if (used->serial > audio->serial_at_update && qv_handle_equal(used->sound, sound) &&
            !how->loop && !used->how.loop) {
            bool is_louder = gain_of(audio, used->how.group, used->how.volume) >
                             gain_of(audio, how->group, how->volume);
            return playing && is_louder ? QV_VOICE_COUNT : index;
        }
        uint64_t claim = playing ? (uint64_t)used->how.loop << 32 | used->serial : 0;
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
    qv_playback wanted = how ? *how : (qv_playback){};
    const qv_stereo *effect =
        file ? qv_sound_file_effect(file, wanted.loop, &audio->held, error) : nullptr;
    if (!effect) {
        return (qv_voice){};
    }
    lock(audio);
    uint32_t index = choose_channel(audio, sound, &wanted);
    audio->last_serial++;
    if (index < QV_VOICE_COUNT) {
        audio->channels[index] = (qv_channel){sound, wanted, audio->last_serial};
        audio->mixer.voices[index] = (qv_mixer_voice){audio->device ? effect : nullptr,
                                                      file->effect_frames, .loop = wanted.loop};
        tune_channel(audio, index);
    }
    unlock(audio);
    return (qv_voice){index, audio->last_serial};
}

static bool is_current(const qv_audio *audio, qv_voice voice) {
    return voice.slot < QV_VOICE_COUNT && audio->channels[voice.slot].serial == voice.generation;
}

void qv_voice_adjust(qv_audio *audio, qv_voice voice, float volume, float pan) {
    if (is_current(audio, voice)) {
        audio->channels[voice.slot].how.volume = qv_times(volume);
        audio->channels[voice.slot].how.pan = pan;
        lock(audio);
        tune_channel(audio, voice.slot);
        unlock(audio);
    }
}

void qv_voice_stop(qv_audio *audio, qv_voice voice) {
    if (is_current(audio, voice)) {
        lock(audio);
        audio->mixer.voices[voice.slot].frames = nullptr;
        unlock(audio);
    }
}

static double fade_step(float seconds) {
    double frames =
        (double)within_one(seconds / LONGEST_FADE_SECONDS) * LONGEST_FADE_SECONDS * QV_SAMPLE_RATE;
    return 1 / SDL_max(frames, 1);
}

static bool has_music(const qv_audio *audio) {
    return audio->mixer.music.decoder && !audio->mixer.music.ended;
}

static void start_wanted_music(qv_audio *audio) {
    lock(audio);
    if (audio->changing_music && !has_music(audio)) {
        qv_decoder_close(audio->mixer.music.decoder);
        audio->mixer.music =
            (qv_mixer_music){audio->wanted_decoder, .fade_step = fade_step(audio->wanted.fade)};
        audio->playing = audio->wanted;
        audio->wanted_decoder = nullptr;
        audio->changing_music = false;
        tune_music(audio);
    }
    unlock(audio);
}

// False unless that music is playing, and can go on as it is asked to.
static bool keep_music(qv_audio *audio, const qv_music *music) {
    lock(audio);
    bool is_stopping = audio->changing_music && !audio->wanted_decoder;
    bool same = !is_stopping && has_music(audio) &&
                qv_handle_equal(audio->playing.sound, music->sound) &&
                qv_decoder_set_loop(audio->mixer.music.decoder, !music->once);
    if (same) {
        audio->playing.volume = music->volume;
        tune_music(audio);
    }
    if (same && audio->changing_music) {
        audio->mixer.music.fade_step = fade_step(music->fade);
        audio->changing_music = false;
        replace_decoder(&audio->wanted_decoder, nullptr);
    }
    unlock(audio);
    return same;
}

bool qv_music_play(qv_audio *audio, const qv_music *music, qv_error *error) {
    if (!audio->device || keep_music(audio, music)) {
        return true;
    }
    const qv_sound_file *file = file_of(audio, music->sound);
    qv_decoder *decoder = file ? qv_decoder_open(&file->recording, !music->once, error) : nullptr;
    if (file && !decoder) {
        return false;
    }
    replace_decoder(&audio->wanted_decoder, decoder);
    audio->wanted = *music;
    audio->changing_music = true;
    lock(audio);
    audio->mixer.music.fade_step = -fade_step(music->fade);
    unlock(audio);
    start_wanted_music(audio);
    return true;
}

void qv_audio_update(qv_audio *audio) {
    audio->serial_at_update = audio->last_serial;
    start_wanted_music(audio);
}

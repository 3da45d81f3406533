// SDL's dummy device mixes in real time, and these tests listen to what it is given.
#include "support/scratch.h"
#include "support/suite.h"
#include "support/wave.h"

#include <SDL_mixer.h>
#include <SDL_timer.h>
#include <quarterview/platform/audio.h>

static qv_audio *audio;
static SDL_atomic_t buffers, left, right;
static SDL_atomic_t faint[2]; // buffers under a quarter of full scale: above zero, and below

static void listen_to(void *user, Uint8 *stream, int length) {
    (void)user;
    int16_t frame[2];
    memcpy(frame, stream + length - sizeof frame, sizeof frame);
    SDL_AtomicSet(&left, frame[0]);
    SDL_AtomicSet(&right, frame[1]);
    SDL_AtomicAdd(&faint[frame[0] < 0], frame[0] && abs(frame[0]) < 8000);
    SDL_AtomicIncRef(&buffers);
}

static void open_with(const char *driver) {
    enter_scratch("audio");
    put_wave("high.wav", 16000, 500);
    put_wave("low.wav", -8000, 500);
    SDL_setenv("SDL_AUDIODRIVER", driver, true);
    audio = qv_audio_open(false, NULL);
    ck_assert_ptr_nonnull(audio);
    SDL_zeroa(faint);
    Mix_SetPostMix(listen_to, NULL);
}

static qv_sound load(const char *path) {
    qv_error error = {0};
    qv_sound sound = qv_sound_load(audio, NULL, path, &error);
    ck_assert_msg(sound.generation, "%s", error.message);
    return sound;
}

static void wait_for_buffers(int count) {
    for (int until = SDL_AtomicGet(&buffers) + count; SDL_AtomicGet(&buffers) < until;) {
        qv_audio_update(audio);
        SDL_Delay(1);
    }
}

static void assert_hears(int expected_left, int expected_right) {
    wait_for_buffers(2);
    ck_assert_int_le(abs(SDL_AtomicGet(&left) - expected_left), 100);
    ck_assert_int_le(abs(SDL_AtomicGet(&right) - expected_right), 100);
}

START_TEST(an_effect_follows_its_pan_its_group_and_the_master) {
    open_with("dummy");
    qv_voice voice = qv_sound_play(audio, load("high.wav"),
                                   &(qv_playback){.pan = -0.5F, .group = 5, .loop = true}, NULL);
    assert_hears(16000, 8000);
    qv_audio_set_volume(audio, 5, 0.5F);
    qv_audio_set_volume(audio, QV_GROUP_EFFECTS, 0);
    qv_audio_set_volume(audio, QV_GROUP_MASTER, 0.5F);
    assert_hears(4000, 2000);
    qv_voice_adjust(audio, voice, 0.5F, 1);
    assert_hears(0, 2000);
    qv_voice_stop(audio, voice);
    assert_hears(0, 0);
    qv_audio_close(audio);
}
END_TEST

START_TEST(a_crowd_of_effects_does_not_pile_up_or_cut_off_a_loop) {
    open_with("dummy");
    qv_sound high = load("high.wav");
    qv_sound_play(audio, load("low.wav"), &(qv_playback){.loop = true}, NULL);
    for (int i = 0; i < 3; i++) {
        qv_sound_play(audio, high, NULL, NULL);
    }
    ck_assert_int_eq(Mix_Playing(-1), 2);
    for (int i = 0; i < 2 * QV_VOICE_COUNT; i++) {
        qv_audio_update(audio);
        qv_sound_play(audio, high, &(qv_playback){.volume = qv_times(0)}, NULL);
    }
    assert_hears(-8000, -8000);
    qv_audio_close(audio);
}
END_TEST

START_TEST(music_fades_out_before_the_next_fades_in) {
    open_with("dummy");
    qv_sound high = load("high.wav");
    ck_assert(qv_music_play(audio, &(qv_music){high}, NULL));
    assert_hears(16000, 16000);
    ck_assert(qv_music_play(audio, &(qv_music){high, qv_times(0.5F), .fade = 9}, NULL));
    assert_hears(8000, 8000);
    ck_assert(qv_music_play(audio, &(qv_music){load("low.wav"), .fade = 0.25F}, NULL));
    while (SDL_AtomicGet(&left) > -8000) {
        wait_for_buffers(1);
    }
    // A quarter of a second is about eleven buffers.
    ck_assert(SDL_AtomicGet(&faint[0]) >= 8 && SDL_AtomicGet(&faint[1]) >= 8);
    qv_audio_close(audio);
}
END_TEST

START_TEST(with_no_sound_card_all_works_in_silence) {
    open_with("no-such-card");
    ck_assert(!qv_audio_audible(audio));
    ck_assert(qv_sound_play(audio, load("high.wav"), NULL, NULL).generation);
    ck_assert(qv_music_play(audio, &(qv_music){load("low.wav")}, NULL));
    assert_hears(0, 0);
    qv_audio_close(audio);
}
END_TEST

START_TEST(a_long_file_is_music_but_no_effect) {
    open_with("no-such-card");
    put_wave("long.wav", 1, (QV_EFFECT_MAX_SECONDS + 1) * 1000);
    qv_error error;
    ck_assert(qv_music_play(audio, &(qv_music){load("long.wav")}, NULL));
    ck_assert(!qv_sound_play(audio, load("long.wav"), NULL, &error).generation);
    assert_says(error, "120 seconds at most");
    qv_audio_close(audio);
}
END_TEST

START_TEST(a_broken_file_is_named_even_with_no_sound_card) {
    open_with("no-such-card");
    const char *const cases[][3] = {{"a.mp3", "ID3 and more", "a.mp3: this is not a WAV or Ogg"},
                                    {"b.wav", "RIFF....WAVE", "b.wav: this sound cannot be read"},
                                    {"c.ogg", "OggS and more", "c.ogg: this sound cannot be read"},
                                    {"d.wav", "", "d.wav: this is not a WAV or Ogg"}};
    for (int i = 0; i < 4; i++) {
        qv_error error;
        put_text(cases[i][0], cases[i][1]);
        ck_assert(!qv_sound_load(audio, NULL, cases[i][0], &error).generation);
        assert_says(error, cases[i][2]);
    }
    qv_audio_close(audio);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, an_effect_follows_its_pan_its_group_and_the_master);
    tcase_add_test(tests, a_crowd_of_effects_does_not_pile_up_or_cut_off_a_loop);
    tcase_add_test(tests, music_fades_out_before_the_next_fades_in);
    tcase_add_test(tests, with_no_sound_card_all_works_in_silence);
    tcase_add_test(tests, a_long_file_is_music_but_no_effect);
    tcase_add_test(tests, a_broken_file_is_named_even_with_no_sound_card);
}

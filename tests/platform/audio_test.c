// These pause SDL's dummy device, and ask the mixer for what the device would be given.
#include "platform/sound/audio_state.h"
#include "platform/sound_files.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "support/wave.h"

#include <SDL_timer.h>
#include <math.h>

static qv_audio *audio;
static qv_error error;
static qv_stereo heard[QV_SAMPLE_RATE];
static const char *const no_tags[] = {nullptr};

static void open_with(const char *driver) {
    enter_scratch("audio");
    put_wave("high.wav", 16000, 500);
    put_wave("low.wav", -8000, 500);
    SDL_setenv("SDL_AUDIODRIVER", driver, true);
    audio = qv_audio_open(nullptr, nullptr);
    ck_assert_ptr_nonnull(audio);
    SDL_PauseAudioDevice(audio->device, true);
}

static void close_audio() {
    qv_audio_close(audio);
}

static qv_sound load(const char *path) {
    qv_sound sound = qv_sound_load(audio, nullptr, path, &error);
    ck_assert_msg(sound.generation, "%s", error.message);
    return sound;
}

static void listen_for(int frames) {
    qv_audio_update(audio);
    qv_mixer_play(&audio->mixer, heard, frames);
}

static void assert_hears_after(int frames, int left, int right) {
    listen_for(frames);
    ck_assert_int_le(abs(heard[frames - 1].left - left), 3);
    ck_assert_int_le(abs(heard[frames - 1].right - right), 3);
}

static void assert_hears(int left, int right) {
    assert_hears_after(100, left, right);
}

// The left side must follow the tone from `seconds` on, to within a part of full scale.
static void assert_tone(const tone *wanted, int first, int last, double seconds, double within) {
    double worst = 0;
    for (int i = first; i < last; i++) {
        double exact = tone_at(wanted, seconds + (double)(i - first) / QV_SAMPLE_RATE);
        worst = fmax(worst, fabs(heard[i].left / 32768.0 - exact));
    }
    ck_assert_double_lt(worst, within);
}

START_TEST(an_effect_follows_its_pan_its_group_and_the_master) {
    open_with("dummy");
    qv_voice voice = qv_sound_play(audio, load("high.wav"),
                                   &(qv_playback){.pan = -0.5F, .group = 5, .loop = true}, nullptr);
    assert_hears_after(QV_SAMPLE_RATE, 16000, 8000);
    qv_audio_set_volume(audio, 5, 0.5F);
    qv_audio_set_volume(audio, QV_GROUP_EFFECTS, 0);
    qv_audio_set_volume(audio, QV_GROUP_MASTER, 0.5F);
    assert_hears(4000, 2000);
    qv_voice_adjust(audio, voice, 0.5F, 1);
    assert_hears(0, 2000);
    qv_voice_stop(audio, voice);
    assert_hears(0, 0);
}

START_TEST(a_crowd_of_effects_does_not_pile_up_or_cut_off_a_loop) {
    open_with("dummy");
    qv_sound high = load("high.wav");
    qv_sound_play(audio, load("low.wav"), &(qv_playback){.loop = true}, nullptr);
    for (int i = 0; i < 3; i++) {
        qv_sound_play(audio, high, nullptr, nullptr);
    }
    assert_hears(8000, 8000);
    for (int i = 0; i < 2 * QV_VOICE_COUNT; i++) {
        qv_audio_update(audio);
        qv_sound_play(audio, high, &(qv_playback){.volume = qv_times(0)}, nullptr);
    }
    assert_hears(-8000, -8000);
}

START_TEST(of_two_starts_between_updates_the_louder_is_heard) {
    open_with("dummy");
    qv_sound high = load("high.wav");
    qv_playback faint = {qv_times(0.25F)};
    qv_sound_play(audio, high, &faint, nullptr);
    qv_voice loud = qv_sound_play(audio, high, &(qv_playback){qv_times(0.5F)}, nullptr),
             quiet = qv_sound_play(audio, high, &faint, nullptr);
    ck_assert(quiet.generation);
    qv_voice_adjust(audio, quiet, 0, 0);
    assert_hears(8000, 8000);
    qv_voice_stop(audio, loud);
    qv_voice_stop(audio, qv_sound_play(audio, high, nullptr, nullptr));
    qv_sound_play(audio, high, &faint, nullptr);
    assert_hears(4000, 4000);
}

START_TEST(a_loud_sum_is_clipped_and_a_destroyed_sound_stops) {
    open_with("dummy");
    qv_sound high = load("high.wav");
    qv_music_play(audio, &(qv_music){high}, nullptr);
    qv_sound_play(audio, high, nullptr, nullptr);
    qv_sound_play(audio, high, &(qv_playback){.loop = true}, nullptr);
    assert_hears(INT16_MAX, INT16_MAX);
    qv_music_play(audio, &(qv_music){high, .fade = 1}, nullptr);
    qv_sound_destroy(audio, high);
    assert_hears(0, 0);
    ck_assert_uint_eq(audio->held, 0);
}

START_TEST(music_fades_out_before_the_next_fades_in) {
    open_with("dummy");
    qv_sound high = load("high.wav");
    ck_assert(qv_music_play(audio, &(qv_music){high}, nullptr));
    assert_hears_after(QV_SAMPLE_RATE, 16000, 16000);
    ck_assert(qv_music_play(audio, &(qv_music){high, qv_times(0.5F), .fade = 9}, nullptr));
    assert_hears(8000, 8000);
    ck_assert(
        qv_music_play(audio, &(qv_music){load("low.wav"), .fade = 0.4F, .once = true}, nullptr));
    assert_hears_after(QV_SAMPLE_RATE / 10, 6000, 6000);
    assert_hears_after(QV_SAMPLE_RATE / 2, 0, 0);
    assert_hears_after(QV_SAMPLE_RATE / 10, -2000, -2000);
    assert_hears_after(QV_SAMPLE_RATE * 4 / 10, -8000, -8000);
    assert_hears_after(1, 0, 0);
}

START_TEST(music_that_is_asked_for_while_it_gives_way_comes_back_unbroken) {
    open_with("dummy");
    qv_sound high = load("high.wav");
    qv_music_play(audio, &(qv_music){high}, nullptr);
    assert_hears(16000, 16000);
    qv_music_play(audio, &(qv_music){load("low.wav"), .fade = 1}, nullptr);
    assert_hears_after(QV_SAMPLE_RATE / 2, 8000, 8000);
    qv_music_play(audio, &(qv_music){high, .fade = 1}, nullptr);
    assert_hears_after(QV_SAMPLE_RATE / 4, 12000, 12000);
    assert_hears_after(QV_SAMPLE_RATE, 16000, 16000);
    // Music that was stopped starts again.
    qv_music_play(audio, &(qv_music){.fade = 1}, nullptr);
    qv_music_play(audio, &(qv_music){high, .fade = 1}, nullptr);
    assert_hears_after(QV_SAMPLE_RATE / 2, 8000, 8000);
}

START_TEST(music_that_goes_on_starts_or_stops_looping_as_it_is_asked) {
    open_with("dummy");
    int rate = _i ? 48000 : QV_SAMPLE_RATE;
    tone played = {rate, 1, rate * 2, 110};
    put_wave_tone("tone", &played, 16);
    qv_sound sound = load("tone");
    for (int second = 0; second < 4; second++) {
        qv_music_play(audio, &(qv_music){sound, .once = second == 0 || second == 3}, nullptr);
        listen_for(QV_SAMPLE_RATE);
        assert_tone(&played, 0, QV_SAMPLE_RATE, second, 0.03);
    }
    assert_hears(0, 0);
}

START_TEST(music_that_is_past_its_loop_starts_again_to_loop) {
    open_with("dummy");
    qv_sound high = load("high.wav");
    qv_music_play(audio, &(qv_music){high, .once = true}, nullptr);
    listen_for(QV_SAMPLE_RATE / 2 - 100);
    qv_music_play(audio, &(qv_music){high}, nullptr);
    listen_for(100);
    assert_hears_after(QV_SAMPLE_RATE, 16000, 16000);
}

static const struct {
    int rate, channels, bits; // no bits for Ogg
} kinds[] = {{44100, 1, 16}, {8000, 1, 8},  {11025, 2, 8}, {22050, 1, 16}, {48000, 2, 24},
             {96000, 2, 32}, {44100, 2, 0}, {48000, 1, 0}, {22050, 2, 0}};

START_TEST(any_kind_of_file_keeps_its_pitch_its_length_and_its_side) {
    open_with("dummy");
    tone played = {kinds[_i].rate, kinds[_i].channels, kinds[_i].rate * 3 / 5, 110};
    if (kinds[_i].bits) {
        put_wave_tone("tone", &played, kinds[_i].bits);
    } else {
        put_ogg_tone("tone", &played, no_tags);
    }
    const int end = QV_SAMPLE_RATE * 3 / 5;
    qv_sound sound = load("tone");
    qv_sound_play(audio, sound, nullptr, nullptr);
    listen_for(QV_SAMPLE_RATE);
    assert_tone(&played, 0, end, 0, 0.03);
    ck_assert_int_eq(heard[end].left, 0);
    ck_assert_int_le(abs(heard[100].right - (played.channels == 1 ? heard[100].left : 0)), 300);

    qv_music_play(audio, &(qv_music){sound}, nullptr);
    listen_for(QV_SAMPLE_RATE);
    assert_tone(&played, 0, QV_SAMPLE_RATE, 0, 0.03); // across the join
}

// Any three samples of a tone obey s[i − 1] + s[i + 1] = 2 cos(step) s[i], whatever its phase.
static void assert_no_click(const tone *played, int first, int last) {
    double twice_cosine = 2 * cos(2 * acos(-1) * played->hertz / QV_SAMPLE_RATE), worst = 0;
    int peak = 0;
    for (int i = first + 1; i + 1 < last; i++) {
        worst =
            fmax(worst, fabs(heard[i - 1].left + heard[i + 1].left - twice_cosine * heard[i].left));
        peak = SDL_max(peak, heard[i].left);
    }
    ck_assert_double_lt(worst, 100);
    ck_assert_int_gt(peak, 15000);
}

static const int rates[] = {2000, 8000, 8363, 16000, 22050, 22254, 32000, 44056, 48000, 96000};

START_TEST(a_change_of_rate_neither_clicks_nor_drifts) {
    open_with("dummy");
    tone played = {rates[_i], 1, rates[_i] * 3, SDL_min(rates[_i] / 8, 900)};
    put_wave_tone("tone", &played, 16);
    qv_music_play(audio, &(qv_music){load("tone")}, nullptr);
    for (int second = 0; second < 2; second++) {
        listen_for(QV_SAMPLE_RATE);
        assert_no_click(&played, second ? 0 : 200, QV_SAMPLE_RATE);
        assert_tone(&played, 0, QV_SAMPLE_RATE, second, 0.07); // one frame's change
    }
}

START_TEST(a_looping_effect_has_no_click_at_its_join) {
    open_with("dummy");
    // Whole waves, but at most rates not a whole number of the mixer's frames.
    tone played = {rates[_i], 1, rates[_i] / 320 * 64, rates[_i] / 64.0};
    put_wave_tone("tone", &played, 16);
    qv_sound sound = load("tone");
    qv_voice_stop(audio, qv_sound_play(audio, sound, nullptr, nullptr));
    qv_sound_play(audio, sound, &(qv_playback){.loop = true}, nullptr);
    listen_for(QV_SAMPLE_RATE);
    assert_no_click(&played, 0, QV_SAMPLE_RATE);
    qv_sound_destroy(audio, sound);
    ck_assert_uint_eq(audio->held, 0);
}

static qv_stereo crest_of_channel(int channel, int channels) {
    put_ogg_tone("wide.ogg", &(tone){44100, channels, 4410, 110, channel}, no_tags);
    qv_sound sound = load("wide.ogg");
    qv_sound_play(audio, sound, nullptr, nullptr);
    listen_for(101);
    qv_sound_destroy(audio, sound);
    return heard[100];
}

START_TEST(the_centre_of_surround_sound_is_on_both_sides) {
    open_with("dummy");
    int channels = 3 + 2 * _i; // not six, with which the encoder leaks memory
    qv_stereo front = crest_of_channel(0, channels), centre = crest_of_channel(1, channels);
    ck_assert_int_gt(centre.left, 2000);
    ck_assert_int_le(abs(centre.left - centre.right), 100);
    // The usual downmix takes 3 dB off the centre.
    ck_assert_double_eq_tol((double)centre.left / front.left, 0.707, 0.05);
}

static const struct {
    const char *tags[3];
    int start, end;
} loops[] = {{{"LOOPSTART=1000", "LOOPLENGTH=3000"}, 1000, 4000},
             {{"loopstart=1000", "LoopEnd=3000"}, 1000, 3000},
             {{"LOOPSTART=1000"}, 1000, 9000},
             {{"LOOPSTART=9000", "LOOPEND=soon"}, 0, 9000}};

START_TEST(music_repeats_the_part_that_its_tags_name) {
    open_with("dummy");
    tone played = {QV_SAMPLE_RATE, 1, 9000, 110};
    put_ogg_tone("tagged.ogg", &played, loops[_i].tags);
    qv_music_play(audio, &(qv_music){load("tagged.ogg")}, nullptr);
    listen_for(QV_SAMPLE_RATE);
    int start = loops[_i].start, end = loops[_i].end;
    assert_tone(&played, 0, end, 0, 0.03);
    assert_tone(&played, end, 2 * end - start, (double)start / QV_SAMPLE_RATE, 0.03);
}

START_TEST(music_with_a_loop_too_short_to_seek_plays_once) {
    open_with("dummy");
    tone played = {QV_SAMPLE_RATE, 1, 9000, 110};
    put_ogg_tone("tagged.ogg", &played, (const char *[]){"LOOPSTART=100", "LOOPLENGTH=1", nullptr});
    qv_music_play(audio, &(qv_music){load("tagged.ogg")}, nullptr);
    assert_hears_after(9001, 0, 0);
    assert_tone(&played, 0, 9000, 0, 0.03);
}

// SDL's disk driver writes what a card would play to a file.
START_TEST(the_device_is_given_the_mix) {
    SDL_setenv("SDL_DISKAUDIOFILE", "card.raw", true);
    open_with("disk");
    qv_sound_play(audio, load("high.wav"), &(qv_playback){.pan = 1, .loop = true}, nullptr);
    qv_music_play(audio, &(qv_music){load("low.wav")}, nullptr);
    SDL_PauseAudioDevice(audio->device, false);
    for (bool started = false; !started; SDL_Delay(1)) {
        SDL_LockAudioDevice(audio->device);
        started = audio->mixer.music.fade > 0;
        SDL_UnlockAudioDevice(audio->device);
    }
    qv_audio_close(audio);
    audio = nullptr;
    qv_bytes raw;
    ck_assert(qv_file_read(nullptr, "card.raw", 1 << 24, &raw, nullptr));
    const qv_stereo *frames = (const qv_stereo *)raw.data;
    size_t at = 0;
    while (at + 1 < raw.size / sizeof *frames && frames[at].left == 0) {
        at++;
    }
    ck_assert(abs(frames[at].left + 8000) <= 3 && abs(frames[at].right - 8000) <= 3);
    SDL_free(raw.data);
}

START_TEST(with_no_sound_card_all_works_in_silence) {
    open_with("no-such-card");
    ck_assert(!qv_audio_audible(audio));
    ck_assert(qv_sound_play(audio, load("high.wav"), nullptr, nullptr).generation);
    ck_assert(qv_music_play(audio, &(qv_music){load("low.wav")}, nullptr));
    assert_hears(0, 0);
}

START_TEST(a_long_file_is_music_but_no_effect) {
    open_with("dummy");
    put_wave_tone("long.wav", &(tone){1000, 1, (QV_EFFECT_MAX_SECONDS + 1) * 1000, 1}, 8);
    ck_assert(qv_music_play(audio, &(qv_music){load("long.wav")}, nullptr));
    ck_assert(!qv_sound_play(audio, load("long.wav"), nullptr, &error).generation);
    assert_says(error, "120 seconds at most");
}

START_TEST(all_sounds_together_have_a_limit) {
    open_with("no-such-card");
    audio->held = (1 << 30) - 50000; // room for one file of 44,100 bytes
    qv_sound high = load("high.wav");
    ck_assert(!qv_sound_play(audio, high, nullptr, &error).generation);
    assert_says(error, "high.wav: all sounds together may take 1 GB");
    ck_assert(!qv_sound_load(audio, nullptr, "low.wav", &error).generation);
    assert_says(error, "low.wav: all sounds together may take 1 GB");
    qv_sound_destroy(audio, high);
    load("low.wav");
}

static void assert_refused(const char *path, const char *words) {
    ck_assert(!qv_sound_load(audio, nullptr, path, &error).generation);
    assert_says(error, words);
}

START_TEST(a_broken_file_is_named_even_with_no_sound_card) {
    open_with("no-such-card");
    const char *const cases[][3] = {{"a.mp3", "ID3 and more", "a.mp3: this is not a WAV or Ogg"},
                                    {"b.wav", "RIFF....WAVE", "b.wav: this sound cannot be read"},
                                    {"c.ogg", "OggS and more", "c.ogg: this sound cannot be read"},
                                    {"d.wav", "", "d.wav: this is not a WAV or Ogg"}};
    for (int i = 0; i < 4; i++) {
        put_text(cases[i][0], cases[i][1]);
        assert_refused(cases[i][0], cases[i][2]);
    }
    put_wave_tone("slow.wav", &(tone){2, 1, 10}, 16);
    assert_refused("slow.wav", "its rate is not from");
    put_wave_tone("wide.wav", &(tone){8000, 9, 10}, 16);
    assert_refused("wide.wav", "more than 8 channels");
}

START_TEST(a_damaged_file_plays_or_is_refused_by_name) {
    open_with("dummy");
    tone played = {22050, 2, 3000, 110};
    put_wave_tone("0", &played, 16);
    put_ogg_tone("1", &played, (const char *[]){"LOOPSTART=1000", nullptr});
    uint64_t dice = 1;
    int loaded = 0, refused = 0;
    for (int trial = 0; trial < 200; trial++) {
        put_damaged("damaged", _i ? "1" : "0", &dice);
        qv_sound sound = qv_sound_load(audio, nullptr, "damaged", &error);
        loaded += sound.generation != 0;
        if (!sound.generation || !qv_music_play(audio, &(qv_music){sound}, &error) ||
            !qv_sound_play(audio, sound, nullptr, &error).generation) {
            assert_says(error, "damaged: ");
            refused++;
        }
        listen_for(9000);
        qv_sound_destroy(audio, sound);
        ck_assert_uint_eq(audio->held, 0);
    }
    ck_assert(loaded > 20 && refused > 20);
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, nullptr, close_audio);
    tcase_add_test(tests, an_effect_follows_its_pan_its_group_and_the_master);
    tcase_add_test(tests, a_crowd_of_effects_does_not_pile_up_or_cut_off_a_loop);
    tcase_add_test(tests, a_loud_sum_is_clipped_and_a_destroyed_sound_stops);
    tcase_add_test(tests, music_fades_out_before_the_next_fades_in);
    tcase_add_loop_test(tests, any_kind_of_file_keeps_its_pitch_its_length_and_its_side, 0,
                        QV_COUNT(kinds));
    tcase_add_loop_test(tests, the_centre_of_surround_sound_is_on_both_sides, 0, 3);
    tcase_add_loop_test(tests, music_repeats_the_part_that_its_tags_name, 0, QV_COUNT(loops));
    tcase_add_test(tests, music_with_a_loop_too_short_to_seek_plays_once);
    tcase_add_test(tests, the_device_is_given_the_mix);
    tcase_add_test(tests, with_no_sound_card_all_works_in_silence);
    tcase_add_test(tests, a_long_file_is_music_but_no_effect);
    tcase_add_test(tests, all_sounds_together_have_a_limit);
    tcase_add_loop_test(tests, a_damaged_file_plays_or_is_refused_by_name, 0, 2);
    tcase_add_test(tests, a_broken_file_is_named_even_with_no_sound_card);
    tcase_add_loop_test(tests, a_change_of_rate_neither_clicks_nor_drifts, 0, QV_COUNT(rates));
    tcase_add_loop_test(tests, a_looping_effect_has_no_click_at_its_join, 0, QV_COUNT(rates));
    tcase_add_test(tests, of_two_starts_between_updates_the_louder_is_heard);
    tcase_add_test(tests, music_that_is_asked_for_while_it_gives_way_comes_back_unbroken);
    tcase_add_loop_test(tests, music_that_goes_on_starts_or_stops_looping_as_it_is_asked, 0, 2);
    tcase_add_test(tests, music_that_is_past_its_loop_starts_again_to_loop);
}

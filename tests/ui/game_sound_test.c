#include "app/session.h"
#include "platform/sound/audio_state.h"
#include "script/settings/settings_module.h"
#include "script/sound/sound_state.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "support/wave.h"
#include "ui/session.h"

static void set_up() {
    enter_session("game_sound");
    write_game("sounds: {hum: {file: a.wav, volume: 0.5, loop: true, group: ambience}}\n"
               "scenes:\n"
               "  shore: {music: {file: a.wav, fade: 0}, objects: [{name: bell, at: [0, 90]}]}\n"
               "  path: {}\n"
               "  cave: {music: false}");
    put_wave("game/a.wav", 100, 100);
    put_wave("game/b.wav", 100, 100);
}

static const char *music() {
    const char *path = qv_sounds_of(app->game)->music.path;
    return path ? qv_path_name(path) : "";
}

// Of all the effects that are playing, on the left.
static float loudness() {
    const qv_audio *audio = qv_speakers_of(app->game)->audio;
    float sum = 0;
    SDL_LockAudioDevice(audio->device);
    for (int i = 0; i < QV_VOICE_COUNT; i++) {
        sum += audio->mixer.voices[i].frames ? audio->mixer.voices[i].left : 0;
    }
    SDL_UnlockAudioDevice(audio->device);
    return sum;
}

START_TEST(a_loop_follows_its_group_and_ends_with_its_scene) {
    launch((qv_app_desc){});
    rule("stop_sound(play('hum')) play('hum')");
    ck_assert_float_eq_tol(loudness(), 0.5F, 0.01F);
    press("escape down enter down down down");
    expect_focus("Ambience");
    press("left left left left left escape escape");
    ck_assert_float_eq_tol(loudness(), 0.125F, 0.01F);
    rule("go('path', {transition = 'cut'})");
    ck_assert_float_eq(loudness(), 0);
}
END_TEST

START_TEST(a_sound_dies_away_as_its_object_leaves_the_screen) {
    launch((qv_app_desc){});
    rule("play('a.wav', {loop = true, at = find('bell')})");
    ck_assert_float_eq_tol(loudness(), 1, 0.01F);
    rule("find('bell').x = -160");
    ck_assert_float_eq_tol(loudness(), 0.5F, 0.01F);
}
END_TEST

START_TEST(a_far_sound_does_not_silence_a_near_one_of_the_same_tick) {
    put_wave("game/b.wav", 100, 20000);
    launch((qv_app_desc){});
    rule("play('b.wav', {at = find('bell')}) play('b.wav', {at = {5000, 90}})");
    ck_assert_float_eq_tol(loudness(), 1, 0.01F);
    rule("find('bell').x = -160");
    ck_assert_float_eq_tol(loudness(), 0.5F, 0.01F);
}
END_TEST

START_TEST(music_follows_scenes_rules_and_saves) {
    launch((qv_app_desc){.headless = true});
    ck_assert_str_eq(music(), "a.wav");
    rule("go('path')");
    ck_assert_str_eq(music(), "a.wav");
    rule("music('b.wav', {fade = 2}) saves.write()");
    rule("go('cave')");
    ck_assert_str_eq(music(), "");
    rule("saves.load()");
    ck_assert_str_eq(music(), "b.wav");
    rule("music(nil)");
    ck_assert_str_eq(music(), "");
}
END_TEST

START_TEST(an_input_script_names_sounds_from_the_game_s_folder) {
    put_text("game/tests/steps.txt", "do play('b.wav')\n");
    ck_assert(qv_app_test(&(qv_app_desc){.game = "game"}, "game/tests/steps.txt", nullptr,
                          &(uint64_t){}));
}
END_TEST

START_TEST(check_names_each_fault) {
    put_text("game/c.ogg", "no sound");
    expect_fault("scenes: {a: {music: c.ogg}}",
                 "game.yaml:3:21: game/c.ogg: this is not a WAV or Ogg");
    expect_fault("scenes: {a: {music: {volume: 1}}}", "needs a `file`");
    expect_fault("sounds: {hum: {file: a.wav, volume: 2}}\nscenes: {a: {}}", "`volume` must be");
    expect_fault("sounds: {hum: a.wav}\nscenes: {a: {on: {start: 'play(\"hun\")'}}}",
                 "did you mean \"hum\"");
    expect_fault("theme: {sounds: {mve: a.wav}}\nscenes: {a: {}}", "did you mean \"move\"");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, end_session);
    tcase_add_test(tests, a_loop_follows_its_group_and_ends_with_its_scene);
    tcase_add_test(tests, a_sound_dies_away_as_its_object_leaves_the_screen);
    tcase_add_test(tests, music_follows_scenes_rules_and_saves);
    tcase_add_test(tests, an_input_script_names_sounds_from_the_game_s_folder);
    tcase_add_test(tests, check_names_each_fault);
    tcase_add_test(tests, a_far_sound_does_not_silence_a_near_one_of_the_same_tick);
}

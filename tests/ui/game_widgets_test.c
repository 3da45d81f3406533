#include "app/session.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "ui/session.h"

#include <quarterview/image/image_file.h>

#define SCENE "scenes:\n  a:\n"

static void set_up() {
    enter_session("game_widgets");
}

START_TEST(braces_follow_the_game) {
    play_headless("vars: {coins: 0, share: 0.1, name: '{game.coins}'}\n" SCENE
                  "    ui: [{text: 'Coins: {game.coins} {{x}} {game.share * 3} {({a = \"}\"}).a} "
                  "{game.name}'}]");
    ck_assert_str_eq(words_shown(), "Coins: 0 {x} 0.3 } {game.coins}|");
    rule("game.coins = 6 / 2");
    ck_assert_str_eq(words_shown(), "Coins: 3 {x} 0.3 } {game.coins}|");
}
END_TEST

static const char shop[] = "vars: {coins: 12, bag: [], ticks: 0}\n"
                           "data: {stock: [{name: Oil, price: 5}, {name: Rope, price: 9}]}\n" SCENE
                           "    on: {tick: 'game.ticks = game.ticks + 1'}\n"
                           "    ui:\n"
                           "      - {each: 'game.bag', text: '{index}:{item}'}\n"
                           "      - name: shop\n"
                           "        visible: false\n"
                           "        modal: true\n"
                           "        key: i\n"
                           "        menu:\n"
                           "          - each: 'data.stock'\n"
                           "            button: '{item.name}'\n"
                           "            note: '{item.price}'\n"
                           "            enabled: 'game.coins >= item.price'\n"
                           "            do: |\n"
                           "              game.coins = game.coins - item.price\n"
                           "              table.insert(game.bag, item.name)\n";

START_TEST(a_shop_repeats_over_a_list_and_pauses_the_world) {
    play_headless(shop);
    press("i");
    ck_assert_str_eq(words_shown(), "Oil|5|Rope|9|");
    press("s space enter pad_up pad_a");
    expect("game.coins == 3 and game.ticks == 1 and ui.shown('shop')");
    press("escape");
    ck_assert_str_eq(words_shown(), "1:Rope|");
    rule("ui.show('shop')");
    press("i");
    expect("not ui.shown('shop')");
}
END_TEST

START_TEST(a_load_closes_the_menu_that_the_save_was_made_in) {
    play_headless(shop);
    rule("ui.show('shop') saves.write()");
    rule("saves.load()");
    expect("not ui.shown('shop')");
    ck_assert_str_eq(words_shown(), "");
}
END_TEST

START_TEST(a_flash_is_as_strong_as_its_colour_is_solid) {
    play_headless(SCENE
                  "    effects: {flash: 0.5, flash_color: '#fff3', fade: 1, fade_color: '#0006'}");
    qv_effects effects = qv_world_effects(qv_app_world(app));
    ck_assert_float_eq_tol(effects.flash, 0.1F, 1e-6F);
    ck_assert_float_eq_tol(effects.fade, 0.4F, 1e-6F);
}
END_TEST

START_TEST(each_goes_over_tables_in_order_and_over_numbers) {
    play_headless("vars: {bag: {rope: 2, oil: 1, key: 0}}\n" SCENE
                  "    ui: [{each: 'game.bag', if: 'item > 0', row: [{text: '{index}'}, {each: "
                  "'item', text: x}]}]");
    ck_assert_str_eq(words_shown(), "oil|x|rope|x|x|");
}
END_TEST

START_TEST(controls_edit_their_variables) {
    play_headless(
        "vars: {hints: false, speed: 1, level: easy, changes: 0}\n" SCENE "    ui:\n"
        "      - menu:\n"
        "          - {toggle: Hints, bind: 'game.hints'}\n"
        "          - {slider: Speed, bind: 'game.speed', min: 1, max: 2, do: 'game.changes = "
        "game.changes + 1'}\n"
        "          - {select: Level, name: level, bind: 'game.level', options: [easy, hard, 3]}");
    press("enter down left right right right");
    expect("game.hints == true and game.speed == 1.3 and game.changes == 3");
    rule("ui.focus('level')");
    press("left");
    expect("game.level == 3 and ui.focused() == 'level'");
    press("left");
    expect("game.level == 'hard'");
}
END_TEST

static const char *const typings[] = {"red",          "/",           "game.coins", "[red]x[/]",
                                      "{game.coins}", "{error()}",   "[[",         "{{",
                                      "［a］",        "[gold]Hi[/]", "hello there"};

// How a rule shows it, and what comes before and after it.
static const char *const showings[][3] = {
    {"game.name", "", ""},
    {"'[' .. game.name .. ']' .. game.close", "[", "]x[/]"},
    {"('[%s]'):format(game.name)", "[", "]"},
    {"'<{' .. game.name .. '}>'", "<{", "}>"},
    {"'[{game.name}]x[/]'", "[", "]x[/]"},
    {"tr(tr('{n}', {n = game.name}))", "", ""},
    {"tr('[gold]{n}[/]', {n = '[' .. game.name .. ']'}) .. '!'", QV_SPAN("gold") "[",
     "]" QV_SPAN_END "!"}};

START_TEST(what_a_player_types_stays_text) {
    play_headless("vars: {name: '', coins: 5, jumps: 0, close: 'x[/]'}\n"
                  "languages: {en: {strings: {hello there: '{game.coins}'}}}\n"
                  "data: {lines: ['{game.coins}', '[gold]Hi[/]']}\n" SCENE
                  "    on: {press jump: 'game.jumps = game.jumps + 1'}\n"
                  "    ui: [{menu: [{field: Name, bind: 'game.name'}]}]");
    type_text(typings[_i]);
    press("space");
    expect("game.jumps == 0");
    char text[256];
    SDL_snprintf(text, sizeof text, "game.name == '%s'", typings[_i]);
    bool is_written =
        strstr("{game.coins} [gold]Hi[/] hello there", typings[_i]) && strlen(typings[_i]) > 10;
    expect(is_written ? "game.name ~= data.lines[1] and game.name ~= data.lines[2]" : text);
    for (size_t i = 0; i < QV_COUNT(showings); i++) {
        SDL_snprintf(text, sizeof text, "say(%s)", showings[i][0]);
        rule(text);
        SDL_snprintf(text, sizeof text, "Name|%s|%s%s%s%s|", typings[_i], showings[i][1],
                     typings[_i], is_written ? QV_SPAN_END : "", showings[i][2]);
        ck_assert_str_eq(words_shown(), text);
        play_ticks(40);
        press("enter");
    }
}
END_TEST

START_TEST(written_words_have_colours) {
    play_headless("data: {line: '[tan]{1 + 1}[/]'}\n" SCENE
                  "    ui: [{text: '[Z] [[red] [red]a[#00f]b[/] [/] [/] [red]'}, "
                  "{text: '{data.line} {tr(data.line)}'}]");
    ck_assert_str_eq(words_shown(),
                     "[Z] [red] " QV_SPAN("red") "a" QV_SPAN(
                         "#00f") "b" QV_SPAN_END " " QV_SPAN_END " [/] [red]|"
                                 "[tan]{1 + 1}[/] " QV_SPAN("tan") "2" QV_SPAN_END "|");
    quit_game();
    expect_fault(SCENE "    on: {start: 'say(\"[gold]\" .. 1 .. \"[/]\")'}", "joined by ..");
}
END_TEST

START_TEST(say_pauses_the_world_and_eats_the_key_that_ends_it) {
    play_headless("vars: {ticks: 0, jumps: 0, answer: 0}\n" SCENE "    on:\n"
                  "      tick: 'game.ticks = game.ticks + (held(\"jump\") and 100 or 1)'\n"
                  "      press jump: 'game.jumps = game.jumps + 1'\n"
                  "      start: |\n"
                  "        say('Take {n}.', {name = 'Mira', with = {n = 3}})\n"
                  "        game.answer = ask('More?', {'Yes', 'No'})\n");
    play_ticks(60);
    ck_assert_str_eq(words_shown(), "Mira|Take 3.|▼|");
    press("space space down space");
    expect("game.answer == 2 and game.ticks == 1 and game.jumps == 0 and not ui.talking()");
}
END_TEST

START_TEST(speakers_take_turns_even_when_one_is_gone) {
    play_headless(SCENE "    objects:\n"
                        "      - {on: {start: 'self:destroy() say(\"One\")'}}\n"
                        "      - {on: {start: 'say(\"Two\")'}}");
    play_ticks(9);
    ck_assert_str_eq(words_shown(), "One|▼|");
    press("enter");
    play_ticks(9);
    ck_assert_str_eq(words_shown(), "Two|▼|");
}
END_TEST

START_TEST(rules_create_and_remove_widgets_and_a_restart_forgets_them) {
    play_headless("widgets: {toast: {text: 'Got {item}'}}\nui: [{name: hint, text: Hint}]\n" SCENE
                  "    {}");
    rule("ui.create('toast', 'oil', 0.5) ui.remove(ui.create('toast', 'mud')) ui.create('toast', "
         "'rope')");
    play_ticks(29);
    ck_assert_str_eq(words_shown(), "Got oil|Got rope|Hint|");
    rule("ui.hide('hint') checkpoint()");
    ck_assert_str_eq(words_shown(), "Got rope|");
    rule("ui.remove('toast') ui.toggle('hint')");
    ck_assert_str_eq(words_shown(), "Hint|");
    rule("restore()");
    ck_assert_str_eq(words_shown(), "Got rope|");
    rule("restart()");
    ck_assert_str_eq(words_shown(), "Hint|");
}
END_TEST

// How many pixels of the screen have much green.
static int bright_pixels() {
    ck_assert(qv_app_save_screenshot(app, "shot.png"));
    qv_image shot = qv_image_load(app->host.images, nullptr, "shot.png", nullptr, nullptr);
    int count = 0;
    for (int i = 0; i < 320 * 180; i++) {
        count += qv_image_pixel(app->host.images, shot, i % 320, i / 320).g > 100;
    }
    return count;
}

START_TEST(a_fade_hides_all_but_dialogue_and_the_pause_menu) {
    play_headless(SCENE "    background: white\n    effects: {fade: 1}\n    ui: [{text: Score}]\n"
                        "    on: {press x: \"say('Later that night')\"}");
    ck_assert_int_eq(bright_pixels(), 0);
    press(_i ? "escape" : "x");
    play_ticks(60);
    int shown = bright_pixels();
    ck_assert(shown > 100 && shown < 3000);
    press("enter");
    ck_assert_int_eq(bright_pixels(), 0);
}
END_TEST

START_TEST(the_widgets_beneath_an_overlay_come_back_with_it) {
    play_headless(SCENE "    ui: [{text: Health}]\n  bag: {overlay: true}");
    rule("push('bag', {transition = 'cut'})");
    int shown = bright_pixels();
    rule("checkpoint()");
    rule("restore()");
    ck_assert(shown > 0 && bright_pixels() == shown);
}
END_TEST

START_TEST(any_value_may_be_live) {
    write_game("vars: {gem: red, left: 10}\n" SCENE "    background: black\n"
               "    ui: [{image: '{game.gem}.png', scale: '{game.left / 5}', offset: "
               "['{game.left}', 0], opacity: '{game.left}'}]");
    ck_assert(
        qv_png_save("game/red.png", &(qv_pixels){&(qv_color){255, 0, 0, 255}, 1, 1}, nullptr));
    ck_assert(
        qv_png_save("game/blue.png", &(qv_pixels){&(qv_color){0, 0, 255, 255}, 1, 1}, nullptr));
    launch((qv_app_desc){.headless = true});
    rule("game.gem = 'blue'");
    ck_assert(qv_app_save_screenshot(app, "shot.png"));
    qv_image shot = qv_image_load(app->host.images, nullptr, "shot.png", nullptr, nullptr);
    for (int x = 15; x <= 18; x++) {
        ck_assert_int_eq(qv_image_pixel(app->host.images, shot, x, 7).b,
                         x == 16 || x == 17 ? 255 : 0);
    }
}
END_TEST

START_TEST(braces_cannot_change_the_game_or_run_for_ever) {
    const char *const cases[][2] = {
        {"{text: '{game.n > 0 and quit() or 1}'}", "cannot change the game"},
        {"{text: '{(\"x\"):rep(game.n * 100001)}'}", "limit of 100,000 bytes"},
        {"{text: '{(\"x\"):rep(99999)}', each: 'game.n * 99'}", "limit of 4 MB"},
        {"{text: a, each: 'game.n * 1e12'}", "limit of 100,000"},
        {"{text: a, each: 'game.n > 0 and \"x\"'}", "`each` must be"},
        {"{text: a, color: '{game.n > 0 and \"rde\" or \"red\"}'}", "`color` must be"}};
    for (size_t i = 0; i < QV_COUNT(cases); i++) {
        char lines[256];
        SDL_snprintf(lines, sizeof lines,
                     "vars: {n: 0}\n" SCENE "    on: {tick: 'game.n = 1'}\n    ui: [%s]",
                     cases[i][0]);
        play_headless(lines);
        ck_assert(!qv_app_tick(app, &(qv_input){}));
        ck_assert_msg(strstr(reported(), "game.yaml:7:") && strstr(reported(), cases[i][1]), "%s",
                      reported());
        end_session();
    }
}
END_TEST

static const char *const faults[][2] = {
    {"{text: 'Coins: {game.coinz}'}", "game.yaml:6:31: game.coinz is not declared"},
    {"{text: 'Coins: {game.coins'}", "never closed"},
    {"{text: {game.coins}}", "need quotes"},
    {"{bar: {game.coins}}", "needs quotes"},
    {"{text: a, ancor: top}", "did you mean \"anchor\""},
    {"{text: a, anchor: midle}", "`anchor` must be"},
    {"{text: a, row: []}", "cannot be both"},
    {"{anchor: top}", "needs a kind"},
    {"Hello", "a widget"},
    {"{image: no.png}", "no.png"},
    {"{text: a, font: big}", "unknown font \"big\""},
    {"{text: a, panel: '#12'}", "not a colour"},
    {"{text: a, key: inventry}", "unknown action"},
    {"{toggle: a}", "`bind`"},
    {"{toggle: a, bind: 'game.coins + 1'}", "Lua"},
    {"{select: a, bind: 'game.coins'}", "`options`"},
    {"{name: bag, button: a, do: 'ui.show(\"bog\")'}", "did you mean \"bag\""},
    {"{button: a, do: 'ui.create(\"toast\")'}", "unknown entry of `widgets`"},
    {"{button: a, do: 'say(\"{game.coinz}\")'}", "game.coinz is not declared"},
    {"{button: a, do: 'say(\"a\", {portrait = \"no.png\"})'}", "no.png"},
    {"{button: a, do: 'play(\"no.wav\")'}", "no.wav"},
    {"{text: \"\\U0010FFF0\"}", "no font has"},
};

START_TEST(check_names_each_fault) {
    for (size_t i = 0; i < QV_COUNT(faults); i++) {
        char lines[256];
        SDL_snprintf(lines, sizeof lines, "vars: {coins: 0}\n" SCENE "    ui: [%s]", faults[i][0]);
        expect_fault(lines, faults[i][1]);
    }
}
END_TEST

#define KOREAN "languages: {en: {}, ko: {strings: ko.yaml}}\n"

START_TEST(the_language_switches_while_playing) {
    put_text("game/ko.yaml",
             "'Coins: {game.coins}': '동전 {game.coins}개'\n'{n} left': '{n}개 남음'\nNo: 아니요");
    play_headless("vars: {coins: 2}\n" KOREAN SCENE
                  "    ui: [{text: 'Coins: {game.coins}'}, {text: No}, {text: Other}]");
    ck_assert_str_eq(words_shown(), "Coins: 2|No|Other|");
    rule("set_language('ko')");
    ck_assert_str_eq(words_shown(), "동전 2개|아니요|Other|");
    expect("tr('{n} left', {n = 4}) == '4개 남음' and language() == 'ko'");
}
END_TEST

START_TEST(check_finds_what_is_not_translated) {
    put_text("game/ko.yaml", "Hello: 안녕\n");
    expect_fault(KOREAN SCENE "    ui: [{text: Hello}, {text: '[red]{1}[/] ♥'}, {text: Quit}]",
                 nullptr);
    expect_fault(KOREAN SCENE "    ui: [{text: Hello, tooltip: Helo}]",
                 "\"ko\" has no string for \"Helo\"");
    expect_fault(KOREAN SCENE "    on: {start: 'ask(\"Hello\", {\"Yes\"})'}",
                 "no string for \"Yes\"");
    expect_fault("languages: {en: {strings: {bye: Bye}}, ko: {strings: ko.yaml}}\n" SCENE "    {}",
                 "\"ko\" has no string for \"bye\"");
    put_text("game/ko.yaml", "Hello: '{game.no}'\n");
    expect_fault(KOREAN SCENE "    {}", "ko.yaml:1:");
    put_text("game/ko.yaml", "Hello: 안녕\n");
    SDL_setenv("QV_FONTS", "nowhere", true);
    expect_fault(KOREAN SCENE "    {}", "no font has \"안\" (U+C548)");
    SDL_setenv("QV_FONTS", "", true);
}
END_TEST

START_TEST(a_game_plays_the_same_with_no_fonts_installed) {
    uint64_t hashes[2];
    for (int bare = 0; bare < 2; bare++) {
        SDL_setenv("QV_FONTS", bare ? "nowhere" : "", true);
        play_headless("vars: {done: 0}\n" SCENE "    on:\n      start: |\n"
                      "        say(string.rep('등불을 밝혀 주세요. ', 20))\n"
                      "        game.done = time() + 1");
        for (int i = 0; i < 12; i++) {
            press("enter");
            ck_assert(qv_app_draw(app));
        }
        expect("game.done > 0");
        hashes[bare] = qv_app_hash(app);
    }
    SDL_setenv("QV_FONTS", "", true);
    ck_assert_uint_eq(hashes[0], hashes[1]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, end_session);
    tcase_add_test(tests, braces_follow_the_game);
    tcase_add_test(tests, a_shop_repeats_over_a_list_and_pauses_the_world);
    tcase_add_test(tests, a_load_closes_the_menu_that_the_save_was_made_in);
    tcase_add_test(tests, a_flash_is_as_strong_as_its_colour_is_solid);
    tcase_add_test(tests, each_goes_over_tables_in_order_and_over_numbers);
    tcase_add_test(tests, controls_edit_their_variables);
    tcase_add_loop_test(tests, what_a_player_types_stays_text, 0, QV_COUNT(typings));
    tcase_add_test(tests, written_words_have_colours);
    tcase_add_test(tests, say_pauses_the_world_and_eats_the_key_that_ends_it);
    tcase_add_test(tests, speakers_take_turns_even_when_one_is_gone);
    tcase_add_test(tests, rules_create_and_remove_widgets_and_a_restart_forgets_them);
    tcase_add_loop_test(tests, a_fade_hides_all_but_dialogue_and_the_pause_menu, 0, 2);
    tcase_add_test(tests, the_widgets_beneath_an_overlay_come_back_with_it);
    tcase_add_test(tests, any_value_may_be_live);
    tcase_add_test(tests, braces_cannot_change_the_game_or_run_for_ever);
    tcase_add_test(tests, check_names_each_fault);
    tcase_add_test(tests, the_language_switches_while_playing);
    tcase_add_test(tests, check_finds_what_is_not_translated);
    tcase_add_test(tests, a_game_plays_the_same_with_no_fonts_installed);
}

// Files as people type and save them, and what `qv check` says of each mistake.
#include "script/text_buffer.h"
#include "support/games.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <quarterview/image/image_file.h>
#include <string.h>

#define SCENE "scenes:\n  a:\n"
#define OBJECT(keys) SCENE "    objects:\n      - {" keys "}"
#define RULE(code)                                                                                 \
    "vars: {coins: 0}\n" SCENE "    on:\n      start: |\n        local n = 1\n        " code

static const struct {
    const char *yaml, *place, *cause;
} mistakes[] = {
    {"titel: x\nscenes: {a: }", ":2:1: unknown key", "did you mean \"title\"?"},
    {"title: x", ":1:1:", "needs `scenes`"},
    {"start: cav\nscenes: {cave: }", ":2:8: unknown scene", "did you mean \"cave\"?"},
    {RULE("local t = {} setmetatable({}, t) t.__mode = 'k'"), ":8:44:", "cannot use __mode"},
    {OBJECT("on: {draw: 'self.bag[#self.bag].n = 1'}"), ":5:22:", "cannot change the game"},
    {OBJECT("on: {draw: 'table.sort(scene.rows)'}"), ":5:22:", "cannot change the game"},
    {OBJECT("opactiy: 1"), ":5:10: unknown key", "did you mean \"opacity\"?"},
    {OBJECT("opacity: 2"), ":5:19:", "from 0 to 1"},
    {OBJECT("opacity: much"), ":5:19:", "must be a number"},
    {OBJECT("blend: ad"), ":5:17:", "did you mean \"add\"?"},
    {OBJECT("walker: {sped: 1}"), ":5:19:", "did you mean \"speed\"?"},
    {OBJECT("z: 1, z: 2"), ":5:16:", "duplicate key"},
    {OBJECT("z: 1, Z: 2"), ":5:16:", "duplicate key"},
    {OBJECT("prefab: nobody"), ":5:18:", "unknown prefab"},
    {OBJECT("sprite: lost.png"), ":5:18:", "lost.png"},
    {OBJECT("sprite: Game.yaml"), ":5:18:", "case"},
    {OBJECT("sprite: ../other/a.png"), ":5:18:", "outside"},
    {OBJECT("portal: {to: a, entrance: gate}"), ":5:36:", "no object named \"gate\""},
    {"prefabs: {door: {portal: {to: a, entrance: gate}}}\n" OBJECT("prefab: door"),
     ":2:44:", "no object named \"gate\""},
    {OBJECT("name: hero, chase: {target: heor}"), ":5:38:", "did you mean \"hero\"?"},
    {SCENE "    ui: [{field: Name}]", ":4:10:", "needs `bind`"},
    {SCENE "    ui: [{text: '[[x] [red]a[/] [glod]b[/]'}]", ":4:17:", "\"glod\" is not a colour"},
    {RULE("say('[gold]a[/gold]')"), ":8:", "ends with [/]"},
    {OBJECT("vars: {opacity: 1}"), ":5:17:", "already a property"},
    {OBJECT("on: {touch ghost: ''}"), ":5:15:", "nothing has the name"},
    {OBJECT("on: {tuch: ''}"), ":5:15:", "did you mean \"touch\"?"},
    {OBJECT("on: {press jmp: ''}"), ":5:15:", "did you mean \"jump\"?"},
    {OBJECT("state: idel, states: {idle: }"), ":5:17:", "did you mean \"idle\"?"},
    {"prefabs: {a: {extends: b}, b: {extends: a}}\nscenes: {a: }", ":2:41:", "cycle"},
    {"prefabs: {a: {children: [{prefab: a}]}}\nscenes: {a: }", ":2:35:", "cycle"},
    {"scenes: {a: {extends: a}}", ":2:23:", "cycle"},
    {"include: game.yaml\nscenes: {a: }", ":2:10:", "cycle"},
    {"input: {jump: [spase]}\nscenes: {a: }", ":2:16:", "did you mean \"space\"?"},
    {SCENE "    background: #ff00ff", ":4:16:", "unquoted #"},
    {OBJECT("tint: #ff00ff, z: 1"), ":5:16:", "unquoted #"},
    {"vars:\n  hue: #ff00ff\nscenes: {a: }", ":3:7:", "unquoted #"},
    {"title: Level #1\nscenes: {a: }", ":2:8:", "unquoted #"},
    {SCENE "\tgravity: 1", ":4:1:", "tab"},
    {"title:\xC2\xA0x\nscenes: {a: }", ":2:7:", "no-break space"},
    {"scenes:\n\xC2\xA0\xC2\xA0"
     "a:",
     ":3:1:", "no-break space"},
    {"scenes: {a: }\n```", ":3:1:", "Markdown"},
    {SCENE "    gravity: 9,8", ":4:14:", "decimal comma"},
    {OBJECT("opacity: 0,5"), ":5:19:", "decimal comma"},
    {OBJECT("at: [1,5, 2]"), ":5:15:", "decimal comma"},
    {SCENE "    on:\n      every 0,5: ''", ":5:7:", "decimal comma"},
    {OBJECT("name: Hello, world"), ":5:23:", "a comma ends unquoted text"},
    {OBJECT("z:1"), ":5:10:", "space after its colon"},
    {SCENE "    on:\n      start: quit()", ":5:14:", "Lua must be quoted"},
    {SCENE "    on:\n      start: >\n        quit()", ":5:14:", "joins its lines"},
    {SCENE "    on:\n      start: print(\"a: b\")", ":5:22:", "quotes or a | block"},
    {RULE("if n != 1 then end"), ":8:9: Lua:", "~="},
    {RULE("if n then"), ":8:", "'end' expected"},
    {RULE("n = n + wiat(1)"), ":8:17: unknown global", "did you mean \"wait\"?"},
    {RULE("coins = 1"), ":8:9: unknown global", "game.coins"},
    {RULE("do local m = 1 end print(m)"), ":8:", "unknown global \"m\""},
    {RULE("game.cions = 1"), ":8:14:", "did you mean \"coins\"?"},
    {RULE("n = math.flor(n)"), ":8:18:", "did you mean \"floor\"?"},
    {RULE("go('b')"), ":8:12:", "unknown scene"},
    {RULE("spawn 'b'"), ":8:15:", "unknown prefab"},
    {RULE("require('helpers')"), ":8:17:", "helpers.lua"},
    {RULE("io.open('x')"), ":8:9:", "unknown global \"io\""}};

static bool check() {
    qv_app_desc desc = game_here();
    return qv_app_check(&desc);
}

START_TEST(a_mistake_is_named_with_its_place_and_cause) {
    enter_scratch("script_faults");
    put_game(mistakes[_i].yaml);
    ck_assert(!check());
    assert_reported(mistakes[_i].place);
    assert_reported(mistakes[_i].cause);
}
END_TEST

START_TEST(one_run_reports_every_file_once) {
    enter_scratch("script_faults");
    put_game("include: more/things.yaml\nscenes:\n  a: {gravty: 1, objects: [{prefab: p}, {prefab: "
             "p}]}");
    put_text("more/things.yaml",
             "prefabs:\n  p:\n    spn: 1\n    on: {start: \"require('lib')\"}\n");
    put_text("more/lib.lua", "local a = 1\nreturn b\n");
    ck_assert(!check());
    ck_assert_str_eq(reported(),
                     "more/things.yaml:3:5: unknown key \"spn\" in an object\n"
                     "        spn: 1\n        ^\n    did you mean \"spin\"?\n"
                     "more/lib.lua:2:8: unknown global \"b\"\n    return b\n           ^\n"
                     "    make it `local`, or declare it under `vars` and write game.b\n"
                     "game.yaml:4:7: unknown key \"gravty\" in a scene\n"
                     "      a: {gravty: 1, objects: [{prefab: p}, {prefab: p}]}\n"
                     "          ^\n    did you mean \"gravity\"?\n");
}
END_TEST

START_TEST(an_unknown_global_is_found_among_hundreds_of_locals) {
    enter_scratch("script_faults");
    qv_text_buffer lua = {};
    for (int i = 0; i < 400; i++) {
        qv_buffer_print(&lua, "do local n%d = math.abs(1) print(n%d) end\n", i, i);
    }
    put_game("scenes: {a: {on: {start: \"require('lib')\"}}}");
    put_text("lib.lua", qv_buffer_text(&lua));
    ck_assert_msg(check(), "%s", reported());
    qv_buffer_put(&lua, "return n399\n");
    put_text("lib.lua", qv_buffer_text(&lua));
    ck_assert(!check());
    assert_reported("unknown global \"n399\"");
    qv_buffer_free(&lua);
}
END_TEST

static const struct {
    const char *keys;
    bool right;
} lookups[] = {{"animation: idle", true},           {"animation: walk", true},
               {"animation: lid.png", true},        {"animation: run", false},
               {"portal: {entrance: gate}", true},  {"portal: {entrance: door}", true},
               {"portal: {entrance: north}", true}, {"portal: {to: b, entrance: gate}", false}};

START_TEST(check_takes_the_animations_and_entrances_that_would_play) {
    enter_scratch("script_faults");
    ck_assert(qv_png_save("a.png", &(qv_pixels){&(qv_color){}, 1, 1}, nullptr));
    put_text("a.json",
             "{\"frames\": {\"lid.png\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": "
             "1}}}, \"meta\": {\"image\": \"a.png\"}, \"animations\": {\"idle\": "
             "[\"lid.png\"], \"walk_ne\": [\"lid.png\"], \"run_fast\": [\"lid.png\"]}}");
    qv_text_buffer yaml = {};
    qv_buffer_print(&yaml,
                    "prefabs: {door: {tags: [north]}}\nscenes: {b: , a: {objects: "
                    "[{sprite: a.json, %s}, {prefab: door, name: gate}]}}",
                    lookups[_i].keys);
    put_game(qv_buffer_text(&yaml));
    qv_buffer_free(&yaml);
    ck_assert_msg(check() == lookups[_i].right, "%s\n%s", lookups[_i].keys, reported());
    ck_assert(lookups[_i].right || strstr(reported(), " has no "));
}
END_TEST

START_TEST(a_name_in_two_files_is_a_fault) {
    enter_scratch("script_faults");
    put_game("include: b.yaml\nvars: {n: 1}\nscenes: {a: }");
    put_text("b.yaml", "vars: {n: 2}\n");
    ck_assert(!check());
    assert_reported("b.yaml:1:8: \"n\" is already defined, at game.yaml:3");
}
END_TEST

static const char typed[] = "format: 1\nVars: {answer: No, on: on, word: 등불, yes: TRUE}\n"
                            "SCENES:\n  a:\n    Background: Orange\n    On:\n      Start: |\n"
                            "        game.word = game.word .. [[\n        x\n        ]]\n";

START_TEST(line_ends_encodings_and_letter_case_change_nothing) {
    enter_scratch("script_faults");
    qv_text_buffer saved = {};
    qv_buffer_put(&saved, _i == 1 ? "\xEF\xBB\xBF" : "");
    for (const char *at = typed; *at; at++) {
        qv_buffer_add(&saved, "\r", *at == '\n' && _i > 0);
        qv_buffer_add(&saved, at, 1);
    }
    char wide[1024] = "\xFF\xFE";
    size_t size = 2;
    for (const unsigned char *at = (const unsigned char *)qv_buffer_text(&saved); *at;
         at += *at < 0x80 ? 1 : 3) {
        int code = *at < 0x80 ? *at : (at[0] & 15) << 12 | (at[1] & 63) << 6 | (at[2] & 63);
        wide[size++] = (char)code;
        wide[size++] = (char)(code >> 8);
    }
    put_file("내 게임/game.yaml", _i == 2 ? wide : qv_buffer_text(&saved),
             _i == 2 ? size : saved.bytes.count);
    qv_buffer_free(&saved);
    qv_app_desc desc = game_here();
    desc.game = "내 게임";
    qv_app *app = open_game(&desc);
    assert_lua(app, "game.answer == 'No' and game.on == 'on' and game.yes == true");
    assert_lua(app, "game.word == '등불x\\n' and scene.background == '#ffa500'");
    ck_assert(qv_app_close(app));
}
END_TEST

START_TEST(anchors_and_merge_keys_work) {
    play_scenario("script_faults",
                  &(scenario){"merge",
                              "data: {a: &base {x: 1, y: 2}, b: {<<: *base, y: 3}}\nscenes: {a: }",
                              "expect data.b.x == 1 and data.b.y == 3"});
}
END_TEST

static void assert_refused(qv_text_buffer *yaml, const char *limit) {
    enter_scratch("script_faults");
    put_game(qv_buffer_text(yaml));
    qv_buffer_free(yaml);
    ck_assert(!check());
    assert_reported(limit);
}

START_TEST(deep_nesting_is_refused) {
    qv_text_buffer yaml = {};
    qv_buffer_put(&yaml, "data: ");
    for (int i = 0; i < 100000; i++) {
        qv_buffer_put(&yaml, "[");
    }
    assert_refused(&yaml, "64 levels");
}
END_TEST

START_TEST(aliases_count_as_expanded) {
    qv_text_buffer yaml = {};
    qv_buffer_put(&yaml, "data:\n  a0: &a0 [ha, ha]\n");
    for (int i = 1; i < 70; i++) {
        qv_buffer_print(&yaml, _i ? "  a%d: &a%d [*a%d, *a%d]\n" : "  a%d: &a%d [*a%d] # %d\n", i,
                        i, i - 1, i - 1);
    }
    assert_refused(&yaml, _i ? "16 MB" : "64 levels");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_mistake_is_named_with_its_place_and_cause, 0, QV_COUNT(mistakes));
    tcase_add_test(tests, one_run_reports_every_file_once);
    tcase_add_test(tests, an_unknown_global_is_found_among_hundreds_of_locals);
    tcase_add_loop_test(tests, check_takes_the_animations_and_entrances_that_would_play, 0,
                        QV_COUNT(lookups));
    tcase_add_test(tests, a_name_in_two_files_is_a_fault);
    tcase_add_loop_test(tests, line_ends_encodings_and_letter_case_change_nothing, 0, 3);
    tcase_add_test(tests, anchors_and_merge_keys_work);
    tcase_add_test(tests, deep_nesting_is_refused);
    tcase_add_loop_test(tests, aliases_count_as_expanded, 0, 2);
}

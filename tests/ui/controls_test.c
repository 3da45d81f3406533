#include "support/allocations.h"
#include "support/suite.h"
#include "ui/screen.h"
#include "ui/tree.h"

#include <SDL_stdinc.h>

static int entry_count;
static bool asking;
static float volume = 0.5F;
static char typed[64];

static void add_entries() {
    static const char *const names[] = {"0", "1", "2"};
    for (int i = 0; i < entry_count; i++) {
        qv_widget *entry = qv_ui_add(ui, QV_WIDGET_BUTTON, "Entry");
        entry->user_number = i;
        entry->name = i == entry_count - 1 ? "last" : i < 3 ? names[i] : nullptr;
        entry->disabled = i == 1;
    }
    qv_ui_close(ui);
}

static void menu() {
    qv_ui_open(ui, QV_WIDGET_MENU);
    add_entries();
    if (asking) {
        qv_widget *question = qv_ui_open(ui, QV_WIDGET_MENU);
        question->modal = question->cancels = true;
        question->anchor = QV_SIDE_TOP_LEFT;
        question->user_number = 50;
        qv_ui_add(ui, QV_WIDGET_BUTTON, "Yes")->user_number = 51;
        qv_ui_close(ui);
    }
}

static outcome click_on(const char *name) {
    qv_rect box = qv_ui_find(ui, name);
    return click(box.x + box.width / 2, box.y + box.height / 2);
}

START_TEST(a_menu_works_by_keyboard_controller_and_mouse) {
    show(menu);
    ck_assert_int_eq(focus_number(), 0);
    tap(QV_KEY_DOWN);
    ck_assert_int_eq(tap(QV_KEY_ENTER).kind, QV_UI_EVENT_NONE);
    tap(QV_PAD_STICK_DOWN);
    outcome pressed = tap(QV_PAD_A);
    ck_assert(pressed.kind == QV_UI_EVENT_PRESSED && pressed.number == 2 && pressed.took_keys);
    tap(QV_PAD_DOWN);
    ck_assert_int_eq(focus_number(), 0);
    pressed = click_on("last");
    ck_assert(pressed.kind == QV_UI_EVENT_PRESSED && pressed.number == 2 && pressed.took_pointer);
    ck_assert(!click(1, 1).took_pointer);
}
END_TEST

START_TEST(a_held_key_repeats_unless_it_was_down_before_the_menu) {
    entry_count = 100;
    qv_input_set(&input, QV_PAD_DOWN, true);
    show(menu);
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 60; i++) {
            tick();
        }
        // At once, after 18 ticks, and then every 5.
        ck_assert_int_eq(focus_number(), round ? 10 : 0);
        qv_input_set(&input, QV_PAD_DOWN, false);
        tick();
        qv_input_set(&input, QV_PAD_DOWN, true);
    }
}
END_TEST

START_TEST(a_long_list_scrolls_to_the_focus_and_by_the_wheel) {
    entry_count = 100;
    show(menu);
    tap(QV_KEY_UP);
    qv_rect last = qv_ui_find(ui, "last");
    ck_assert_int_eq(last.y + last.height, 180 - 6 - 6);
    input.mouse_x = 160;
    input.mouse_y = 90;
    input.wheel_y = 1000;
    tick();
    ck_assert_int_eq(qv_ui_find(ui, "0").y, 6 + 6);
    ck_assert_int_eq(click_on("last").kind, QV_UI_EVENT_NONE);
}
END_TEST

START_TEST(the_focus_stays_in_a_list_that_shrinks) {
    entry_count = 5;
    show(menu);
    tap(QV_KEY_UP);
    entry_count = 4;
    tick();
    ck_assert_int_eq(focus_number(), 3);
}
END_TEST

START_TEST(a_modal_has_all_the_input_and_gives_the_focus_back) {
    show(menu);
    tap(QV_KEY_UP);
    asking = true;
    tick();
    ck_assert_int_eq(click_on("0").kind, QV_UI_EVENT_NONE);
    ck_assert_int_eq(tap(QV_KEY_ENTER).number, 51);
    outcome cancelled = tap(QV_PAD_B);
    ck_assert(cancelled.kind == QV_UI_EVENT_CANCELLED && cancelled.number == 50);
    asking = false;
    tick();
    ck_assert_int_eq(focus_number(), 2);
}
END_TEST

static void grid() {
    qv_ui_open(ui, QV_WIDGET_GRID)->columns = 3;
    add_entries();
}

START_TEST(buttons_on_the_screen_leave_the_keys_to_the_game_until_tab) {
    entry_count = 8;
    show(grid);
    ck_assert_int_eq(click_on("2").kind, QV_UI_EVENT_PRESSED);
    ck_assert(!tap(QV_KEY_DOWN).took_keys);
    const qv_button keys[] = {QV_KEY_TAB,  QV_KEY_DOWN, QV_KEY_RIGHT, QV_KEY_RIGHT,
                              QV_KEY_DOWN, QV_KEY_UP,   QV_KEY_ESCAPE};
    const int expected[] = {0, 3, 4, 5, 7, 4, -1};
    for (int i = 0; i < 7; i++) {
        tap(keys[i]);
        ck_assert_int_eq(focus_number(), expected[i]);
    }
}
END_TEST

static void slider() {
    qv_ui_open(ui, QV_WIDGET_MENU);
    qv_widget *widget = qv_ui_add(ui, QV_WIDGET_SLIDER, "Volume");
    widget->value = volume;
    widget->name = "slider";
    qv_ui_close(ui);
}

START_TEST(a_slider_steps_and_follows_a_drag_past_its_end) {
    show(slider);
    ck_assert_float_eq_tol(tap(QV_KEY_RIGHT).value, 0.6F, 1e-6F);
    qv_rect box = qv_ui_find(ui, "slider");
    input.mouse_x = box.x + box.width - 11;
    input.mouse_y = box.y + 4;
    qv_input_set(&input, QV_MOUSE_LEFT, true);
    ck_assert_float_eq(tick().value, 1);
    input.mouse_x = input.mouse_y = 0;
    outcome dragged = tick();
    ck_assert(dragged.kind == QV_UI_EVENT_CHANGED && dragged.value == 0);
}
END_TEST

START_TEST(a_missing_font_is_an_error) {
    qv_error error;
    ck_assert(!qv_ui_create(64, 64, &(qv_theme){}, &error) && SDL_strstr(error.message, "`font`"));
    ck_assert(!qv_text_lay_out(&(qv_text){}, "a", &(qv_text_style){}, &error) &&
              SDL_strstr(error.message, "style"));
}
END_TEST

static void scores() {
    qv_ui_open(ui, QV_WIDGET_MENU);
    qv_ui_add(ui, QV_WIDGET_TEXT, "High scores")->name = "title";
    for (int i = 0; i < 40; i++) {
        qv_ui_add(ui, QV_WIDGET_TEXT, "Ann");
    }
    qv_ui_add(ui, QV_WIDGET_BUTTON, "Back")->name = "back";
    qv_ui_close(ui);
}

START_TEST(keys_scroll_through_the_text_that_is_before_a_menus_only_button) {
    show(scores);
    int top = qv_ui_find(ui, "title").y;
    ck_assert_int_ge(top, 0);
    tap(QV_KEY_DOWN);
    ck_assert(qv_ui_find(ui, "title").y < top && qv_ui_find(ui, "title").y > top - 30);
    for (int i = 0; i < 50; i++) {
        tap(QV_KEY_DOWN);
    }
    ck_assert_int_lt(qv_ui_find(ui, "back").y, 170);
    for (int i = 0; i < 50; i++) {
        tap(QV_KEY_UP);
    }
    ck_assert_int_eq(qv_ui_find(ui, "title").y, top);
    ck_assert_int_eq(tap(QV_KEY_ENTER).kind, QV_UI_EVENT_PRESSED);
}
END_TEST

static void field() {
    qv_ui_open(ui, QV_WIDGET_MENU);
    qv_widget *widget = qv_ui_add(ui, QV_WIDGET_FIELD, "Name");
    widget->note = typed;
    widget->length = 5;
    qv_ui_close(ui);
}

static void keep_typing(const qv_ui_event *event) {
    if (event->text) {
        SDL_strlcpy(typed, event->text, sizeof typed);
    }
}

static void type(const char *text, const char *composition) {
    SDL_strlcpy(input.text, text, sizeof input.text);
    SDL_strlcpy(input.composition, composition, sizeof input.composition);
    tick();
}

START_TEST(a_field_edits_whole_characters_up_to_its_length) {
    listener = keep_typing;
    show(field);
    ck_assert(qv_ui_typing(ui, nullptr));
    type("a한c", "");
    tap(QV_KEY_LEFT);
    tap(QV_KEY_BACKSPACE);
    type("[é{xyz", "");
    ck_assert_str_eq(typed, "a[é{c");
    tap(QV_KEY_HOME);
    tap(QV_KEY_DELETE);
    ck_assert_str_eq(typed, "[é{c");
    ck_assert_int_eq(tap(QV_KEY_ENTER).kind, QV_UI_EVENT_PRESSED);
}
END_TEST

START_TEST(a_composition_shows_but_is_not_text_until_committed) {
    listener = keep_typing;
    show(field);
    qv_rect box;
    ck_assert(qv_ui_typing(ui, &box));
    type("a", "");
    uint32_t plain = pixel_at(box.x + 12, box.y + box.height - 1);
    type("", "하");
    ck_assert_uint_ne(pixel_at(box.x + 12, box.y + box.height - 1), plain);
    tap(QV_KEY_BACKSPACE);
    ck_assert_int_eq(tap(QV_KEY_ENTER).kind, QV_UI_EVENT_NONE);
    ck_assert_str_eq(typed, "a");
    type("한", "");
    ck_assert_str_eq(typed, "a한");
}
END_TEST

START_TEST(a_controller_types_on_a_keyboard_on_the_screen) {
    listener = keep_typing;
    show(field);
    const qv_button buttons[] = {QV_PAD_A, QV_PAD_DOWN, QV_PAD_A, QV_PAD_RIGHT, QV_PAD_A, QV_PAD_B};
    for (int i = 0; i < 6; i++) {
        tap(buttons[i]);
    }
    ck_assert_str_eq(typed, "AB");
    ck_assert(qv_ui_typing(ui, nullptr));
}
END_TEST

static qv_dialogue speech;
static int answer;

static void dialogue() {
    qv_dialogue_add(ui, &speech);
}

static void hear_answer(const qv_ui_event *event) {
    answer += qv_dialogue_answer(ui, &speech, event);
}

START_TEST(dialogue_finishes_its_page_then_turns_it_then_ends) {
    speech = (qv_dialogue){1, "One line\nand another\nand a third\nand then a second page"};
    listener = hear_answer;
    show(dialogue);
    for (int page = 0; page < 2; page++) {
        ck_assert(qv_dialogue_speaking(ui, &speech));
        tap(QV_KEY_ENTER);
        ck_assert(!qv_dialogue_speaking(ui, &speech) && !answer);
        click(3, 3);
    }
    ck_assert_int_eq(answer, 1);
}
END_TEST

START_TEST(choices_come_when_the_words_are_out) {
    // At 45 letters a second, 15 take 20 ticks.
    speech = (qv_dialogue){1, "Will you help??", .choices = (const char *[]){"Yes", "No", "Later"},
                           3, 3};
    listener = hear_answer;
    show(dialogue);
    int ticks = 1;
    for (; qv_dialogue_speaking(ui, &speech); ticks++) {
        tick();
    }
    ck_assert_int_eq(ticks, 20);
    tick();
    tap(QV_KEY_DOWN);
    tap(QV_KEY_ENTER);
    ck_assert_int_eq(answer, 2);
    tap(QV_KEY_ESCAPE);
    ck_assert_int_eq(answer, 2 + 3);
}
END_TEST

static bool build_everything() {
    qv_ui_begin(ui);
    menu();
    field();
    dialogue();
    return qv_ui_end(ui, nullptr);
}

START_TEST(a_steady_tick_allocates_nothing_and_a_failed_one_says_so) {
    entry_count = 300;
    speech = (qv_dialogue){1, "Hello"};
    qv_font_measure(ui->theme.font, "a▼");
    bool built = false;
    for (int attempt = 0; !built; attempt++) {
        watch_allocations(attempt % 2);
        built = build_everything();
        ck_assert_int_eq(stop_watching_allocations() > attempt % 2, !built);
        qv_ui_update(ui, &input, nullptr);
    }
    watch_allocations(-1);
    ck_assert(build_everything());
    ck_assert_int_eq(stop_watching_allocations(), 0);
}
END_TEST

static void set_up() {
    entry_count = 3;
    typed[0] = 0;
    answer = 0;
    open_screen();
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, close_screen);
    tcase_add_test(tests, a_menu_works_by_keyboard_controller_and_mouse);
    tcase_add_test(tests, a_held_key_repeats_unless_it_was_down_before_the_menu);
    tcase_add_test(tests, a_long_list_scrolls_to_the_focus_and_by_the_wheel);
    tcase_add_test(tests, a_missing_font_is_an_error);
    tcase_add_test(tests, keys_scroll_through_the_text_that_is_before_a_menus_only_button);
    tcase_add_test(tests, the_focus_stays_in_a_list_that_shrinks);
    tcase_add_test(tests, a_modal_has_all_the_input_and_gives_the_focus_back);
    tcase_add_test(tests, buttons_on_the_screen_leave_the_keys_to_the_game_until_tab);
    tcase_add_test(tests, a_slider_steps_and_follows_a_drag_past_its_end);
    tcase_add_test(tests, a_field_edits_whole_characters_up_to_its_length);
    tcase_add_test(tests, a_composition_shows_but_is_not_text_until_committed);
    tcase_add_test(tests, a_controller_types_on_a_keyboard_on_the_screen);
    tcase_add_test(tests, dialogue_finishes_its_page_then_turns_it_then_ends);
    tcase_add_test(tests, choices_come_when_the_words_are_out);
    tcase_add_test(tests, a_steady_tick_allocates_nothing_and_a_failed_one_says_so);
}

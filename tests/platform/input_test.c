#include "platform/devices.h"
#include "support/suite.h"

#include <SDL.h>

static qv_devices devices;
static qv_input input;

static void key(SDL_Scancode code, bool down, bool repeat) {
    SDL_Event event = {
        .key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .repeat = repeat, .keysym = {code}}};
    qv_devices_take(&devices, &event);
}

static void tick() {
    for (SDL_Event event; devices.pads.started && SDL_PollEvent(&event);) {
        qv_devices_take(&devices, &event);
    }
    qv_viewport viewport = {{320, 180}, {640, 360}, {640, 360}};
    qv_devices_tick(&devices, &viewport, &input);
}

START_TEST(a_tap_between_two_ticks_lasts_one_tick) {
    key(SDL_SCANCODE_SPACE, true, false);
    key(SDL_SCANCODE_SPACE, false, false);
    tick();
    ck_assert(qv_input_pressed(&input, QV_KEY_SPACE) && qv_input_down(&input, QV_KEY_SPACE));
    ck_assert(qv_input_released(&input, QV_KEY_SPACE));
    tick();
    ck_assert_mem_eq(&input, &(qv_input){}, sizeof input);
}
END_TEST

START_TEST(a_held_key_is_pressed_once_and_repeats) {
    key(SDL_SCANCODE_LEFT, true, false);
    tick();
    tick();
    ck_assert(qv_input_down(&input, QV_KEY_LEFT) && !qv_input_repeated(&input, QV_KEY_LEFT));
    key(SDL_SCANCODE_LEFT, true, true);
    tick();
    ck_assert(qv_input_repeated(&input, QV_KEY_LEFT) && !qv_input_pressed(&input, QV_KEY_LEFT));
}
END_TEST

START_TEST(ctrl_is_down_until_both_are_up) {
    key(SDL_SCANCODE_LCTRL, true, false);
    key(SDL_SCANCODE_RCTRL, true, false);
    tick();
    key(SDL_SCANCODE_LCTRL, false, false);
    tick();
    ck_assert(qv_input_down(&input, QV_KEY_CTRL) && !qv_input_down(&input, QV_KEY_LEFT_CTRL));
    key(SDL_SCANCODE_RCTRL, false, false);
    tick();
    ck_assert(qv_input_released(&input, QV_KEY_CTRL) && !qv_input_down(&input, QV_KEY_CTRL));
}
END_TEST

START_TEST(media_keys_are_not_taken_for_controller_buttons) {
    key(SDL_SCANCODE_AUDIOPLAY, true, false);
    tick();
    ck_assert_mem_eq(&input, &(qv_input){}, sizeof input);
}
END_TEST

START_TEST(names_lead_back_to_their_buttons) {
    for (qv_button button = QV_BUTTON_NONE; button <= QV_BUTTON_COUNT; button++) {
        const char *name = qv_button_name(button);
        ck_assert(!name || qv_button_find(name) == button);
    }
    ck_assert_int_eq(qv_button_find("Page_Down"), SDL_SCANCODE_PAGEDOWN);
    ck_assert_int_eq(qv_button_find("ESC"), SDL_SCANCODE_ESCAPE);
    ck_assert_int_eq(qv_button_find("keypad_0"), SDL_SCANCODE_KP_0);
    ck_assert_int_eq(qv_button_find("0"), SDL_SCANCODE_0);
    ck_assert_str_eq(qv_button_name(QV_PAD_AIM_DOWN), "pad_aim_down");
    ck_assert_int_eq(qv_button_find("any"), QV_BUTTON_NONE);
}
END_TEST

START_TEST(clicks_and_the_wheel_are_in_the_picture_s_pixels) {
    SDL_Event click = {.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT,
                                  .state = SDL_PRESSED, .x = 101, .y = 40}};
    SDL_Event wheel = {.wheel = {SDL_MOUSEWHEEL, .y = -1}};
    qv_devices_take(&devices, &click);
    qv_devices_take(&devices, &wheel);
    qv_devices_take(&devices, &wheel);
    tick();
    ck_assert(qv_input_pressed(&input, QV_MOUSE_RIGHT));
    ck_assert(input.mouse_x == 50 && input.mouse_y == 20 && input.wheel_y == -2);
}
END_TEST

START_TEST(long_text_spreads_over_ticks_in_whole_characters) {
    SDL_Event composing = {.edit = {SDL_TEXTEDITING, .text = "하", .start = 1}};
    qv_devices_take(&devices, &composing);
    tick();
    ck_assert_str_eq(input.composition, "하");
    ck_assert_int_eq(input.composition_cursor, 1);
    char typed[200] = "", received[200] = "";
    for (int i = 0; i < 30; i++) {
        SDL_Event event = {.text = {SDL_TEXTINPUT, .text = "a한"}};
        SDL_strlcat(typed, event.text.text, sizeof typed);
        qv_devices_take(&devices, &event);
    }
    for (int i = 0; i < 3; i++) {
        tick();
        ck_assert_int_ne(input.text[0] & 0xC0, 0x80);
        SDL_strlcat(received, input.text, sizeof received);
    }
    ck_assert_str_eq(received, typed);
    ck_assert_str_eq(input.composition, "");
    qv_devices_free(&devices);
}
END_TEST

static SDL_Joystick *plug_in() {
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    ck_assert_int_ge(device, 0);
    tick();
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
}

START_TEST(controllers_come_and_go) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    qv_pads_start(&devices.pads);
    int first = SDL_NumJoysticks();
    SDL_Joystick *one = plug_in(), *two = plug_in();
    SDL_JoystickSetVirtualButton(one, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualAxis(one, SDL_CONTROLLER_AXIS_LEFTY, 3000);
    SDL_JoystickSetVirtualAxis(two, SDL_CONTROLLER_AXIS_LEFTX, -32768);
    tick();
    ck_assert(qv_input_pressed(&input, QV_PAD_A) && qv_input_pressed(&input, QV_PAD_STICK_LEFT));
    ck_assert_float_eq(qv_input_axis(&input, QV_AXIS_STICK_X), -1);
    ck_assert_float_eq(qv_input_axis(&input, QV_AXIS_STICK_Y), 0);
    SDL_JoystickDetachVirtual(first);
    tick();
    ck_assert(qv_input_released(&input, QV_PAD_A) && qv_input_down(&input, QV_PAD_STICK_LEFT));
    ck_assert(!input.pads[first].connected && input.pads[first + 1].connected);
    plug_in();
    ck_assert(input.pads[first].connected);
    qv_devices_free(&devices);
}
END_TEST

static const struct {
    qv_viewport viewport;
    SDL_Rect place;
    SDL_Point mouse, in_picture;
} layouts[] = {
    {{{320, 180}, {1000, 700}, {1000, 700}}, {20, 80, 960, 540}, {22, 83}, {0, 1}},
    {{{320, 180}, {1000, 700}, {1000, 700}}, {20, 80, 960, 540}, {19, 620}, {-1, 180}},
    {{{320, 180}, {800, 600}, {800, 600}, QV_SCALING_FIT},
     {0, 75, 800, 450},
     {799, 524},
     {319, 179}},
    {{{320, 180}, {800, 600}, {800, 600}, QV_SCALING_STRETCH},
     {0, 0, 800, 600},
     {400, 300},
     {160, 90}},
    // High DPI, and a window smaller than the picture.
    {{{320, 180}, {500, 300}, {1000, 600}}, {20, 30, 960, 540}, {250, 150}, {160, 90}},
    {{{320, 180}, {160, 160}, {160, 160}}, {0, 35, 160, 90}, {80, 35}, {161, 1}},
};

START_TEST(the_mouse_is_right_in_every_layout) {
    SDL_Rect place = qv_viewport_place(&layouts[_i].viewport);
    ck_assert_mem_eq(&place, &layouts[_i].place, sizeof place);
    SDL_Point found = qv_viewport_to_picture(&layouts[_i].viewport, layouts[_i].mouse);
    ck_assert_mem_eq(&found, &layouts[_i].in_picture, sizeof found);
    SDL_Rect back =
        qv_viewport_to_window(&layouts[_i].viewport, (qv_rect){found.x - 1, found.y - 1, 3, 3});
    ck_assert(SDL_PointInRect(&layouts[_i].mouse, &back));
}
END_TEST

// On Windows the tests share one process.
static void start_afresh() {
    devices = (qv_devices){};
    input = (qv_input){};
}

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, start_afresh, nullptr);
    tcase_add_test(tests, a_tap_between_two_ticks_lasts_one_tick);
    tcase_add_test(tests, a_held_key_is_pressed_once_and_repeats);
    tcase_add_test(tests, ctrl_is_down_until_both_are_up);
    tcase_add_test(tests, media_keys_are_not_taken_for_controller_buttons);
    tcase_add_test(tests, names_lead_back_to_their_buttons);
    tcase_add_test(tests, clicks_and_the_wheel_are_in_the_picture_s_pixels);
    tcase_add_test(tests, long_text_spreads_over_ticks_in_whole_characters);
    tcase_add_test(tests, controllers_come_and_go);
    tcase_add_loop_test(tests, the_mouse_is_right_in_every_layout, 0, QV_COUNT(layouts));
}

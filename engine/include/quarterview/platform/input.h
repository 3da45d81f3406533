// All that the player did in one tick, as plain data with no pointers or padding. Copy it to record
// it, compare it with memcmp, or build it with qv_input_set to play without a player.
#pragma once
#include <quarterview/base/language.h>
QV_BEGIN_C

// Keys are named after their place on a US keyboard, so WASD is the same shape on every layout.
// Their numbers are USB usage codes, which SDL's scancodes are too.
// clang-format off
typedef enum qv_button {
    QV_BUTTON_NONE,
    QV_KEY_A = 4, QV_KEY_B, QV_KEY_C, QV_KEY_D, QV_KEY_E, QV_KEY_F, QV_KEY_G, QV_KEY_H, QV_KEY_I,
    QV_KEY_J, QV_KEY_K, QV_KEY_L, QV_KEY_M, QV_KEY_N, QV_KEY_O, QV_KEY_P, QV_KEY_Q, QV_KEY_R,
    QV_KEY_S, QV_KEY_T, QV_KEY_U, QV_KEY_V, QV_KEY_W, QV_KEY_X, QV_KEY_Y, QV_KEY_Z,
    QV_KEY_1, QV_KEY_2, QV_KEY_3, QV_KEY_4, QV_KEY_5, QV_KEY_6, QV_KEY_7, QV_KEY_8, QV_KEY_9,
    QV_KEY_0, QV_KEY_ENTER, QV_KEY_ESCAPE, QV_KEY_BACKSPACE, QV_KEY_TAB, QV_KEY_SPACE,
    QV_KEY_MINUS, QV_KEY_EQUALS, QV_KEY_LEFT_BRACKET, QV_KEY_RIGHT_BRACKET, QV_KEY_BACKSLASH,
    QV_KEY_SEMICOLON = 51, QV_KEY_APOSTROPHE, QV_KEY_GRAVE, QV_KEY_COMMA, QV_KEY_PERIOD,
    QV_KEY_SLASH, QV_KEY_CAPS_LOCK,
    QV_KEY_F1, QV_KEY_F2, QV_KEY_F3, QV_KEY_F4, QV_KEY_F5, QV_KEY_F6, QV_KEY_F7, QV_KEY_F8,
    QV_KEY_F9, QV_KEY_F10, QV_KEY_F11, QV_KEY_F12,
    QV_KEY_PRINT_SCREEN, QV_KEY_SCROLL_LOCK, QV_KEY_PAUSE, QV_KEY_INSERT, QV_KEY_HOME,
    QV_KEY_PAGE_UP, QV_KEY_DELETE, QV_KEY_END, QV_KEY_PAGE_DOWN,
    QV_KEY_RIGHT, QV_KEY_LEFT, QV_KEY_DOWN, QV_KEY_UP,
    QV_KEY_NUM_LOCK, QV_KEY_KEYPAD_DIVIDE, QV_KEY_KEYPAD_MULTIPLY, QV_KEY_KEYPAD_MINUS,
    QV_KEY_KEYPAD_PLUS, QV_KEY_KEYPAD_ENTER, QV_KEY_KEYPAD_1, QV_KEY_KEYPAD_2, QV_KEY_KEYPAD_3,
    QV_KEY_KEYPAD_4, QV_KEY_KEYPAD_5, QV_KEY_KEYPAD_6, QV_KEY_KEYPAD_7, QV_KEY_KEYPAD_8,
    QV_KEY_KEYPAD_9, QV_KEY_KEYPAD_0, QV_KEY_KEYPAD_PERIOD, QV_KEY_ISO_BACKSLASH, QV_KEY_MENU,
    QV_KEY_LEFT_CTRL = 224, QV_KEY_LEFT_SHIFT, QV_KEY_LEFT_ALT, QV_KEY_LEFT_SUPER,
    QV_KEY_RIGHT_CTRL, QV_KEY_RIGHT_SHIFT, QV_KEY_RIGHT_ALT, QV_KEY_RIGHT_SUPER,
    // Down while either of the pair is.
    QV_KEY_CTRL, QV_KEY_SHIFT, QV_KEY_ALT, QV_KEY_SUPER,

    QV_MOUSE_LEFT = 240, QV_MOUSE_MIDDLE, QV_MOUSE_RIGHT, QV_MOUSE_BACK, QV_MOUSE_FORWARD,

    // On any controller. A is the bottom face button. Triggers and sticks count past half way.
    QV_PAD_A = 256, QV_PAD_B, QV_PAD_X, QV_PAD_Y, QV_PAD_BACK, QV_PAD_GUIDE, QV_PAD_START,
    QV_PAD_LEFT_STICK, QV_PAD_RIGHT_STICK, QV_PAD_LEFT_SHOULDER, QV_PAD_RIGHT_SHOULDER,
    QV_PAD_UP, QV_PAD_DOWN, QV_PAD_LEFT, QV_PAD_RIGHT,
    QV_PAD_LEFT_TRIGGER, QV_PAD_RIGHT_TRIGGER,
    QV_PAD_STICK_LEFT, QV_PAD_STICK_RIGHT, QV_PAD_STICK_UP, QV_PAD_STICK_DOWN,
    QV_PAD_AIM_LEFT, QV_PAD_AIM_RIGHT, QV_PAD_AIM_UP, QV_PAD_AIM_DOWN, // the right stick
    QV_BUTTON_COUNT
} qv_button;
// clang-format on

typedef enum qv_axis {
    QV_AXIS_STICK_X, // the left stick
    QV_AXIS_STICK_Y, // positive downwards
    QV_AXIS_AIM_X,   // the right stick
    QV_AXIS_AIM_Y,
    QV_AXIS_LEFT_TRIGGER,
    QV_AXIS_RIGHT_TRIGGER,
    QV_AXIS_COUNT
} qv_axis;

enum { QV_PAD_COUNT = 4, QV_AXIS_MAX = 32767, QV_BUTTON_WORDS = (QV_BUTTON_COUNT + 31) / 32 };

// One controller, for a game with several players.
typedef struct qv_pad {
    uint32_t connected;
    uint32_t down, pressed;      // bit 0 is QV_PAD_A
    int16_t axes[QV_AXIS_COUNT]; // up to ±QV_AXIS_MAX, and 0 at rest
} qv_pad;

typedef struct qv_input {
    // One bit for each qv_button. Read them with the functions below.
    uint32_t down[QV_BUTTON_WORDS], pressed[QV_BUTTON_WORDS], released[QV_BUTTON_WORDS];
    uint32_t repeated[QV_BUTTON_WORDS];
    int32_t mouse_x, mouse_y; // in the picture's pixels; outside it over the window's margins
    int32_t wheel_x, wheel_y; // notches in this tick, to the right and away from the player
    qv_pad pads[QV_PAD_COUNT];
    // UTF-8, and only between qv_window_start_typing and qv_window_stop_typing.
    char text[64];              // typed in this tick; what doesn't fit comes in the next
    char composition[256];      // what an input method has not yet committed
    int32_t composition_cursor; // in characters
} qv_input;

// Also true in the tick of a press that has already ended, so that no tap is lost.
bool qv_input_down(const qv_input *input, qv_button button);
// In this tick.
bool qv_input_pressed(const qv_input *input, qv_button button);
bool qv_input_released(const qv_input *input, qv_button button);
// Pressed, or repeated by the keyboard while held: for menus and text fields.
bool qv_input_repeated(const qv_input *input, qv_button button);

// From −1 to 1, on whichever controller is pushed furthest.
float qv_input_axis(const qv_input *input, qv_axis axis);

// Presses or releases a button in this tick.
void qv_input_set(qv_input *input, qv_button button, bool down);
// Makes this the next tick's record: what is held stays held, and what happened is forgotten.
void qv_input_advance(qv_input *input);

// The enumerator in lower case, less "qv_" and "key_": "a", "left_ctrl", "mouse_left", "pad_a".
// nullptr for a number that has no name.
const char *qv_button_name(qv_button button);
// Takes any letter case, and usual other names such as "esc". QV_BUTTON_NONE if unknown.
qv_button qv_button_find(const char *name);

QV_END_C

#include "base/array.h"

#include <quarterview/platform/input.h>

#include <SDL_stdinc.h>

// clang-format off
static const char *const names[QV_BUTTON_COUNT] = {
    [QV_KEY_A] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p",
    "q", "r", "s", "t", "u", "v", "w", "x", "y", "z", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "0", "enter", "escape", "backspace", "tab", "space", "minus", "equals", "left_bracket",
    "right_bracket", "backslash",
    [QV_KEY_SEMICOLON] = "semicolon", "apostrophe", "grave", "comma", "period", "slash",
    "caps_lock", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "print_screen", "scroll_lock", "pause", "insert", "home", "page_up", "delete", "end",
    "page_down", "right", "left", "down", "up", "num_lock", "keypad_divide", "keypad_multiply",
    "keypad_minus", "keypad_plus", "keypad_enter", "keypad_1", "keypad_2", "keypad_3", "keypad_4",
    "keypad_5", "keypad_6", "keypad_7", "keypad_8", "keypad_9", "keypad_0", "keypad_period",
    "iso_backslash", "menu",
    [QV_KEY_LEFT_CTRL] = "left_ctrl", "left_shift", "left_alt", "left_super", "right_ctrl",
    "right_shift", "right_alt", "right_super", "ctrl", "shift", "alt", "super",
    [QV_MOUSE_LEFT] = "mouse_left", "mouse_middle", "mouse_right", "mouse_back", "mouse_forward",
    [QV_PAD_A] = "pad_a", "pad_b", "pad_x", "pad_y", "pad_back", "pad_guide", "pad_start",
    "pad_left_stick", "pad_right_stick", "pad_left_shoulder", "pad_right_shoulder", "pad_up",
    "pad_down", "pad_left", "pad_right", "pad_left_trigger", "pad_right_trigger", "pad_stick_left",
    "pad_stick_right", "pad_stick_up", "pad_stick_down", "pad_aim_left", "pad_aim_right",
    "pad_aim_up", "pad_aim_down",
};

static const struct {
    const char *name;
    qv_button button;
} other_names[] = {
    {"esc", QV_KEY_ESCAPE}, {"return", QV_KEY_ENTER}, {"control", QV_KEY_CTRL},
    {"del", QV_KEY_DELETE}, {"spacebar", QV_KEY_SPACE}, {"pageup", QV_KEY_PAGE_UP},
    {"pagedown", QV_KEY_PAGE_DOWN}, {"option", QV_KEY_ALT}, {"command", QV_KEY_SUPER},
    {"-", QV_KEY_MINUS}, {"=", QV_KEY_EQUALS}, {"[", QV_KEY_LEFT_BRACKET},
    {"]", QV_KEY_RIGHT_BRACKET}, {"\\", QV_KEY_BACKSLASH}, {";", QV_KEY_SEMICOLON},
    {"'", QV_KEY_APOSTROPHE}, {"`", QV_KEY_GRAVE}, {",", QV_KEY_COMMA}, {".", QV_KEY_PERIOD},
    {"/", QV_KEY_SLASH},
};
// clang-format on

const char *qv_button_name(qv_button button) {
    return (unsigned)button < QV_BUTTON_COUNT ? names[button] : nullptr;
}

qv_button qv_button_find(const char *name) {
    for (qv_button button = QV_BUTTON_NONE; button < QV_BUTTON_COUNT; button++) {
        if (names[button] && SDL_strcasecmp(names[button], name) == 0) {
            return button;
        }
    }
    for (size_t index = 0; index < QV_COUNT(other_names); index++) {
        if (SDL_strcasecmp(other_names[index].name, name) == 0) {
            return other_names[index].button;
        }
    }
    return QV_BUTTON_NONE;
}

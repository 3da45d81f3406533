#include <quarterview/platform/input.h>

#include <stdlib.h>
#include <string.h>

static bool is_button(qv_button button) {
    return button > QV_BUTTON_NONE && button < QV_BUTTON_COUNT;
}

static bool has(const uint32_t *bits, qv_button button) {
    return is_button(button) && (bits[button / 32] >> (button % 32) & 1);
}

bool qv_input_down(const qv_input *input, qv_button button) {
    return has(input->down, button) || has(input->pressed, button);
}

bool qv_input_pressed(const qv_input *input, qv_button button) {
    return has(input->pressed, button);
}

bool qv_input_released(const qv_input *input, qv_button button) {
    return has(input->released, button);
}

bool qv_input_repeated(const qv_input *input, qv_button button) {
    return has(input->repeated, button) || has(input->pressed, button);
}

float qv_input_axis(const qv_input *input, qv_axis axis) {
    int furthest = 0;
    for (int pad = 0; pad < QV_PAD_COUNT && (unsigned)axis < QV_AXIS_COUNT; pad++) {
        int value = input->pads[pad].axes[axis];
        furthest = abs(value) > abs(furthest) ? value : furthest;
    }
    return (float)furthest / QV_AXIS_MAX;
}

static void change(qv_input *input, qv_button button, bool down) {
    if (is_button(button) && has(input->down, button) != down) {
        uint32_t bit = 1U << (button % 32);
        input->down[button / 32] ^= bit;
        (down ? input->pressed : input->released)[button / 32] |= bit;
    }
}

void qv_input_set(qv_input *input, qv_button button, bool down) {
    change(input, button, down);
    if (button >= QV_KEY_LEFT_CTRL && button <= QV_KEY_RIGHT_SUPER) {
        int pair = (int)(button - QV_KEY_LEFT_CTRL) % 4;
        change(input, QV_KEY_CTRL + pair,
               has(input->down, QV_KEY_LEFT_CTRL + pair) ||
                   has(input->down, QV_KEY_RIGHT_CTRL + pair));
    }
}

void qv_input_advance(qv_input *input) {
    memset(input->pressed, 0, sizeof input->pressed);
    memset(input->released, 0, sizeof input->released);
    memset(input->repeated, 0, sizeof input->repeated);
    memset(input->text, 0, sizeof input->text);
    input->wheel_x = input->wheel_y = 0;
    for (int pad = 0; pad < QV_PAD_COUNT; pad++) {
        input->pads[pad].pressed = 0;
    }
}

#include "support/monkey.h"

#include "base/array.h"
#include "support/dice.h"

#include <SDL_stdinc.h>

void monkey_input(qv_input *input, uint64_t *dice, int period) {
    static const qv_button buttons[] = {QV_KEY_LEFT,  QV_KEY_RIGHT,     QV_KEY_UP,  QV_KEY_DOWN,
                                        QV_KEY_SPACE, QV_KEY_ENTER,     QV_KEY_E,   QV_KEY_X,
                                        QV_KEY_I,     QV_KEY_BACKSPACE, QV_KEY_TAB, QV_KEY_F4,
                                        QV_PAD_RIGHT, QV_MOUSE_LEFT,    QV_PAD_A,   QV_KEY_ESCAPE};
    qv_input_advance(input);
    if (roll(dice) % (uint32_t)period != 0) {
        return;
    }
    qv_button button = buttons[roll(dice) % QV_COUNT(buttons)];
    qv_input_set(input, button, !qv_input_down(input, button));
    if (button == QV_MOUSE_LEFT) {
        input->mouse_x = roll_between(dice, -8, 490);
        input->mouse_y = roll_between(dice, -8, 280);
        input->wheel_y = roll_between(dice, -1, 1);
    } else if (button == QV_KEY_X) {
        SDL_strlcpy(input->text, "{x[é한", sizeof input->text);
    }
}

// When a held button repeats. Unlike the keyboard's own repeat, this is the same on every machine
// and for every kind of button.
#pragma once
#include <quarterview/base/language.h>

// In ticks.
constexpr int QV_FIRST_REPEAT = 18;
constexpr int QV_NEXT_REPEAT = 5;

// The zero value is idle, and stays so until a press.
typedef struct qv_key_repeat {
    int ticks_left;
    bool due; // in this tick
} qv_key_repeat;

static inline void qv_key_repeat_tick(qv_key_repeat *repeat, bool down, bool pressed) {
    repeat->due = down && !pressed && repeat->ticks_left == 1;
    repeat->ticks_left = !down         ? 0
                         : pressed     ? QV_FIRST_REPEAT
                         : repeat->due ? QV_NEXT_REPEAT
                                       : repeat->ticks_left - (repeat->ticks_left > 0);
}

// A player who presses anything.
#pragma once
#include <quarterview/platform/input.h>

// Makes `input` the next tick's, with something new in about one tick of `period`.
void monkey_input(qv_input *input, uint64_t *dice, int period);

// Changes a file in the ways that find most: a number at an extreme, a value of another kind, a
// line that is lost, doubled or misplaced.
#pragma once
#include <stddef.h>
#include <stdint.h>

// Returns the new size, which is at most `room`.
size_t mutate(uint8_t *data, size_t size, size_t room, bool is_text, uint64_t *dice);

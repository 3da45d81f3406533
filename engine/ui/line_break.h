// Where a line of text may end.
#pragma once
#include <quarterview/base/language.h>

bool qv_may_break_between(uint32_t before, uint32_t after);
// A space, which may hang past the end of a line.
bool qv_character_is_space(uint32_t character);

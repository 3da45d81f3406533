#pragma once
#include "pack/contents.h"

// Adds the path of each installed font that draws a character in the game's text files. Adds none
// on Windows and macOS, whose fonts every player there has and nobody may pass on.
bool qv_fonts_to_carry(const qv_contents *contents, qv_listing *paths, qv_error *error);

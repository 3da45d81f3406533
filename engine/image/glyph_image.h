// Turns shapes of characters into white images. One with no ink has a zero image.
#pragma once
#include "image/pixel_font.h"

#include <SDL_ttf.h>
#include <quarterview/image/font.h>

// `baseline` is in pixels from the top of the line.
bool qv_glyph_from_pixels(qv_images *images, const qv_pixel_glyph *pixels, int scale, int baseline,
                          qv_glyph *glyph, qv_error *error);

// The character is centred in a cell of `cell_width` pixels. The face's hinting chooses its edges:
// hard for mono, sharpened for normal, soft for light.
bool qv_glyph_from_face(qv_images *images, TTF_Font *face, uint32_t character, int cell_width,
                        int baseline, qv_glyph *glyph, qv_error *error);

bool qv_glyph_outline(qv_images *images, qv_glyph plain, qv_glyph *glyph, qv_error *error);

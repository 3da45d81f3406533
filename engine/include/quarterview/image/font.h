// A font is a list of places to look for each character: its own TTF or OTF files in order, then
// the built-in Latin pixel font, then the fonts installed on the machine. Installed fonts draw into
// cells of a fixed width, so text measures the same on every machine.
#pragma once
#include <quarterview/base/file.h>
#include <quarterview/image/image.h>
QV_BEGIN_C

enum { QV_FONT_MAX_SIZE = 256 };

typedef struct qv_font qv_font;

typedef struct qv_font_desc {
    qv_files *files; // nullptr for the plain disk
    const char *const *paths;
    int path_count;
    int size;    // in pixels; 0 for 12, which is the built-in font's
    bool smooth; // soft edges, for large text
} qv_font_desc;

// A white image, to be tinted. Its top-left corner is at x, y from the pen at the top of the line.
typedef struct qv_glyph {
    qv_image image; // zero for a space
    int x, y;
} qv_glyph;

// `desc` may be nullptr, for the built-in font. `images` must outlive the font.
qv_font *qv_font_create(qv_images *images, const qv_font_desc *desc, qv_error *error);
void qv_font_destroy(qv_font *font);

// Pixels from one line to the next.
int qv_font_height(const qv_font *font);
// Pixels by which a character moves the pen.
int qv_font_advance(qv_font *font, uint32_t character);
// The width of one line of UTF-8.
int qv_font_measure(qv_font *font, const char *text);

// Made at first use, and kept. An outline is the glyph grown by a pixel on every side. A character
// that no font has is an empty box.
qv_glyph qv_font_glyph(qv_font *font, uint32_t character, bool outline);

// Whether the character can be drawn here. `installed_file` may be nullptr; it gets the path of the
// installed font that draws it, or nullptr when none is needed.
bool qv_font_has(qv_font *font, uint32_t character, const char **installed_file);

QV_END_C

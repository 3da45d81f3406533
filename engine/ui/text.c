#include <quarterview/ui/text.h>

#include "base/array.h"
#include "base/utf8.h"
#include "image/pixel_font.h"
#include "ui/line_break.h"

#include <SDL_stdinc.h>
#include <string.h>

constexpr int MAX_SPAN_DEPTH = 8;
constexpr int MAX_SCALE = 64;
constexpr int FAR_AWAY = 1 << 28;

// Those past the deepest keep its colour.
typedef struct spans {
    qv_color colors[MAX_SPAN_DEPTH + 1]; // the first is outside them all
    int depth;
} spans;

// `name` follows a span's first mark. Returns what follows its second.
static const char *open_span(spans *open, const char *name) {
    char copy[32];
    size_t length = strcspn(name, QV_SPAN_MARK);
    SDL_strlcpy(copy, name, SDL_min(length + 1, sizeof copy));
    qv_color color;
    if (!name[length] || !qv_color_parse(copy, &color)) {
        return name;
    }
    if (++open->depth <= MAX_SPAN_DEPTH) {
        open->colors[open->depth] = color;
    }
    return name + length + 1;
}

static bool add_letter(qv_text *text, uint32_t character, qv_color color) {
    if (character >= 0x300 && text->letters.count) {
        uint32_t last = text->letters.items[text->letters.count - 1].character;
        uint32_t joined = qv_compose_characters(last, character);
        text->letters.count -= joined != 0;
        character = joined ? joined : character;
    }
    character = character == '\t' ? ' ' : character;
    int advance = qv_font_advance(text->style.font, character) * text->style.scale;
    return QV_PUSH(text->letters, (qv_letter){character, .advance = advance, .color = color});
}

static bool read_letters(qv_text *text, const char *utf8) {
    spans open = {};
    while (*utf8) {
        if (*utf8 == *QV_SPAN_MARK) {
            utf8 = open_span(&open, utf8 + 1);
        } else if (*utf8 == *QV_SPAN_END) {
            open.depth -= open.depth > 0;
            utf8++;
        } else if (!add_letter(text, qv_utf8_next(&utf8),
                               open.colors[SDL_min(open.depth, MAX_SPAN_DEPTH)])) {
            return false;
        }
    }
    return true;
}

// The index of the first letter of the next line.
static size_t end_of_line(const qv_text *text, size_t first) {
    const qv_letter *letters = text->letters.items;
    int64_t width = 0;
    for (size_t at = first; at < text->letters.count; at++) {
        if (letters[at].character == '\n') {
            return at + 1;
        }
        width += letters[at].advance;
        if (text->style.width > 0 && width > text->style.width && at > first &&
            !qv_character_is_space(letters[at].character)) {
            size_t end = at;
            while (end > first &&
                   !qv_may_break_between(letters[end - 1].character, letters[end].character)) {
                end--;
            }
            return end > first ? end : at;
        }
    }
    return text->letters.count;
}

// Sets the line at the left, and gives its width less the spaces at its end.
static int set_line(qv_letter *letters, size_t count, int y) {
    int x = 0;
    int width = 0;
    for (size_t i = 0; i < count; i++) {
        letters[i].x = x;
        letters[i].y = y;
        x = SDL_min(x + letters[i].advance, FAR_AWAY);
        if (letters[i].advance && !qv_character_is_space(letters[i].character)) {
            width = x;
        }
    }
    return width;
}

static void align_lines(qv_text *text) {
    qv_letter *letters = text->letters.items;
    for (size_t first = 0, end = 0; first < text->letters.count; first = end) {
        end = end_of_line(text, first);
        int slack = text->width - set_line(letters + first, end - first, letters[first].y);
        for (size_t i = first; i < end; i++) {
            letters[i].x += text->style.align == QV_ALIGN_CENTER ? slack / 2 : slack;
        }
    }
}

bool qv_text_lay_out(qv_text *text, const char *utf8, const qv_text_style *style, qv_error *error) {
    text->style = *style;
    text->style.scale = SDL_clamp(style->scale, 1, MAX_SCALE);
    text->letters.count = 0;
    text->width = text->height = 0;
    if (!style->font) {
        return qv_fail(error, "a text's style needs a `font`");
    }
    if (!read_letters(text, utf8)) {
        text->letters.count = 0;
        return qv_fail_memory(error);
    }
    int line_height = qv_font_height(style->font) * text->style.scale;
    for (size_t first = 0, end = 0; first < text->letters.count; first = end) {
        end = end_of_line(text, first);
        int width = set_line(text->letters.items + first, end - first, text->height);
        text->width = SDL_max(text->width, width);
        text->height = SDL_min(text->height + line_height, FAR_AWAY);
    }
    text->height = SDL_max(text->height, line_height);
    if (style->align != QV_ALIGN_LEFT) {
        align_lines(text);
    }
    return true;
}

void qv_text_draw(const qv_text *text, qv_queue *queue, qv_point at, size_t shown,
                  const qv_text_paint *paint) {
    qv_text_paint base = paint ? *paint : (qv_text_paint){};
    base.scale = text->style.scale;
    for (int outline = base.outline.a > 0; outline >= 0; outline--) {
        for (size_t i = 0; i < text->letters.count && i < shown; i++) {
            const qv_letter *letter = &text->letters.items[i];
            qv_text_paint own = base;
            if (letter->color.a) {
                own.color = letter->color;
                own.color.a = (uint8_t)(own.color.a * (base.color.a ? base.color.a : 255) / 255);
            }
            qv_point pen = {at.x + (float)letter->x, at.y + (float)letter->y};
            qv_draw_character(queue, text->style.font, letter->character, pen, outline, &own);
        }
    }
}

void qv_text_free(qv_text *text) {
    SDL_free(text->letters.items);
    *text = (qv_text){};
}

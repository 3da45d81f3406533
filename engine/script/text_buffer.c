#include "script/text_buffer.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

static char *make_room(qv_text_buffer *buffer, size_t length) {
    if (buffer->failed || !QV_RESERVE(buffer->bytes, buffer->bytes.count + length + 1)) {
        buffer->failed = true;
        return nullptr;
    }
    char *room = buffer->bytes.items + buffer->bytes.count;
    buffer->bytes.count += length;
    room[length] = '\0';
    return room;
}

void qv_buffer_add(qv_text_buffer *buffer, const char *text, size_t length) {
    char *room = make_room(buffer, length);
    if (room) {
        memcpy(room, text, length);
    }
}

void qv_buffer_put(qv_text_buffer *buffer, const char *text) {
    qv_buffer_add(buffer, text, strlen(text));
}

void qv_buffer_print_list(qv_text_buffer *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(nullptr, 0, format, again);
    va_end(again);
    char *room = length > 0 ? make_room(buffer, (size_t)length) : nullptr;
    if (room) {
        (void)vsnprintf(room, (size_t)length + 1, format, arguments);
    }
}

void qv_buffer_print(qv_text_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    qv_buffer_print_list(buffer, format, arguments);
    va_end(arguments);
}

// The code of a character that YAML does not keep as it is between quotes, and its length.
static int escaped_code(const unsigned char *at, size_t left, size_t *length) {
    *length = 1;
    if (at[0] < 0x20 || at[0] == 0x7F) {
        return at[0];
    }
    if (left >= 2 && at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0) {
        *length = 2;
        return at[1];
    }
    if (left >= 3 && (at[0] == 0xE2 || at[0] == 0xEF)) {
        int code = (at[0] & 0x0F) << 12 | (at[1] & 0x3F) << 6 | (at[2] & 0x3F);
        if (code == 0x2028 || code == 0x2029 || code == 0xFEFF || code >= 0xFFFE) {
            *length = 3;
            return code;
        }
    }
    return -1;
}

void qv_buffer_quote(qv_text_buffer *buffer, const char *text, size_t length) {
    qv_buffer_put(buffer, "\"");
    size_t plain_from = 0;
    for (size_t at = 0, step; at < length; at += step) {
        int code = escaped_code((const unsigned char *)text + at, length - at, &step);
        if (code < 0 && text[at] != '"' && text[at] != '\\') {
            continue;
        }
        qv_buffer_add(buffer, text + plain_from, at - plain_from);
        plain_from = at + step;
        if (code < 0 || code == '\n') {
            qv_buffer_print(buffer, "\\%c", code < 0 ? text[at] : 'n');
        } else {
            qv_buffer_print(buffer, "\\u%04x", (unsigned)code);
        }
    }
    qv_buffer_add(buffer, text + plain_from, length - plain_from);
    qv_buffer_put(buffer, "\"");
}

const char *qv_buffer_text(const qv_text_buffer *buffer) {
    return buffer->bytes.count ? buffer->bytes.items : "";
}

void qv_buffer_cut(qv_text_buffer *buffer, size_t length) {
    if (length < buffer->bytes.count) {
        buffer->bytes.count = length;
        buffer->bytes.items[length] = '\0';
    }
}

void qv_buffer_free(qv_text_buffer *buffer) {
    SDL_free(buffer->bytes.items);
    *buffer = (qv_text_buffer){};
}

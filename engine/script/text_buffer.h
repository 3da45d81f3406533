// Text that grows. The zero value is empty. After memory runs out it stays as it was, and `failed`
// is set, so that a writer checks once at its end.
#pragma once
#include "base/array.h"

#include <stdarg.h>

typedef struct qv_text_buffer {
    QV_ARRAY(char) bytes; // terminated, past `count`
    bool failed;
} qv_text_buffer;

void qv_buffer_add(qv_text_buffer *buffer, const char *text, size_t length);
void qv_buffer_put(qv_text_buffer *buffer, const char *text);
void qv_buffer_print(qv_text_buffer *buffer, const char *format, ...) QV_PRINTF(2, 3);
void qv_buffer_print_list(qv_text_buffer *buffer, const char *format, va_list arguments)
    QV_PRINTF(2, 0);
// In double quotes, with the escapes that JSON and YAML share.
void qv_buffer_quote(qv_text_buffer *buffer, const char *text, size_t length);

// Never nullptr.
const char *qv_buffer_text(const qv_text_buffer *buffer);
void qv_buffer_cut(qv_text_buffer *buffer, size_t length);
void qv_buffer_free(qv_text_buffer *buffer);

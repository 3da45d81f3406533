// A call that can fail takes a qv_error last and returns false, nullptr or a zero handle.
// The qv_error may be nullptr.
#pragma once
#include <quarterview/base/language.h>
QV_BEGIN_C

typedef struct qv_error {
    char message[1024];
} qv_error;

// Sets the message and returns false. An argument may be the old message, to add context to it.
bool qv_fail(qv_error *error, const char *format, ...) QV_PRINTF(2, 3);

// Sets "out of memory" and returns false.
bool qv_fail_memory(qv_error *error);

QV_END_C

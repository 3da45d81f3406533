#include <quarterview/base/error.h>

#include <SDL_stdinc.h>
#include <stdarg.h>
#include <stdio.h>

bool qv_fail(qv_error *error, const char *format, ...) {
    if (error) {
        // Longer than the message, so that the cut below can fall between whole characters.
        char text[sizeof error->message + 4];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(text, sizeof text, format, arguments);
        va_end(arguments);
        SDL_utf8strlcpy(error->message, text, sizeof error->message);
    }
    return false;
}

bool qv_fail_memory(qv_error *error) {
    return qv_fail(error, "out of memory");
}

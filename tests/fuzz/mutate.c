#include "fuzz/mutate.h"

#include "base/array.h"
#include "support/dice.h"

#include <SDL_stdinc.h>
#include <string.h>

typedef struct file {
    uint8_t *data;
    size_t size, room;
} file;

typedef struct span {
    size_t start, end;
} span;

static void replace(file *in, span old, const void *text, size_t length) {
    if (in->size - (old.end - old.start) + length <= in->room) {
        memmove(in->data + old.start + length, in->data + old.end, in->size - old.end);
        memcpy(in->data + old.start, text, length);
        in->size += length - (old.end - old.start);
    }
}

static bool in_number(int byte) {
    return SDL_isdigit(byte) || byte == '.' || byte == '-';
}

static bool in_word(int byte) {
    return SDL_isalnum(byte) || in_number(byte) || byte == '_' || byte == '/';
}

static bool in_line(int byte) {
    return byte != '\n';
}

// The first run of such bytes at or after a random place.
static span find_run(const file *in, bool (*belongs)(int), uint64_t *dice) {
    size_t at = roll(dice) % in->size;
    while (at < in->size && !belongs(in->data[at])) {
        at++;
    }
    span run = {at, at};
    while (run.start > 0 && belongs(in->data[run.start - 1])) {
        run.start--;
    }
    while (run.end < in->size && belongs(in->data[run.end])) {
        run.end++;
    }
    return run;
}

static void copy_run(file *in, bool (*belongs)(int), uint64_t *dice) {
    uint8_t copy[256];
    span from = find_run(in, belongs, dice);
    size_t length = SDL_min(from.end - from.start, sizeof copy);
    memcpy(copy, in->data + from.start, length);
    replace(in, find_run(in, belongs, dice), copy, length);
}

static void change_text(file *in, uint64_t *dice) {
    static const char *const numbers[] = {
        "0",    "-1",    "1",     "2",          "255",        "0.001",       "1e-38",      "32767",
        "3e38", "-3e38", "1e300", "2147483647", "4294967295", "-2147483648", "1000000000", "-1e9"};
    static const char *const values[] = {"", "[]", "{}", "true", "null", "\"\"", "[[1]]", "nan"};
    const char *number = numbers[roll(dice) % QV_COUNT(numbers)];
    const char *value = values[roll(dice) % QV_COUNT(values)];
    unsigned way = roll(dice) % 10;
    if (way < 6) {
        replace(in, find_run(in, in_number, dice), number, strlen(number));
    } else if (way < 8) {
        copy_run(in, way == 6 ? in_word : in_line, dice);
    } else {
        replace(in, find_run(in, way == 8 ? in_word : in_line, dice), value, strlen(value));
    }
}

size_t mutate(uint8_t *data, size_t size, size_t room, bool is_text, uint64_t *dice) {
    file in = {data, size, room};
    for (int count = roll_between(dice, 1, 3); count > 0 && in.size > 0; count--) {
        if (is_text) {
            change_text(&in, dice);
        } else {
            data[roll(dice) % size] = (uint8_t)roll(dice);
        }
    }
    return in.size;
}

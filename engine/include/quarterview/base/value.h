// The one type in which a property's value travels between files, rules, tweens and saves.
#pragma once
#include <quarterview/base/color.h>
#include <quarterview/base/handle.h>
QV_BEGIN_C

typedef enum qv_value_kind {
    QV_VALUE_NIL,
    QV_VALUE_FLAG,
    QV_VALUE_NUMBER,
    QV_VALUE_VECTOR, // `count` numbers, at most four
    QV_VALUE_COLOR,
    QV_VALUE_TEXT,
    QV_VALUE_OBJECT,
    QV_VALUE_LIST, // `count` items
} qv_value_kind;

// A value borrows its text and its items.
typedef struct qv_value {
    qv_value_kind kind;
    int count;
    union {
        bool flag;
        double number;
        float vector[4];
        qv_color color;
        const char *text;
        qv_handle object;
        const struct qv_value *items;
    };
} qv_value;

// Initialisers, for tables. In an expression, write `(qv_value)QV_NUMBER(2)`.
// clang-format off
#define QV_FLAG(value) {.kind = QV_VALUE_FLAG, .flag = (value)}
#define QV_NUMBER(value) {.kind = QV_VALUE_NUMBER, .number = (value)}
#define QV_VECTOR(size, ...) {.kind = QV_VALUE_VECTOR, .count = (size), .vector = {__VA_ARGS__}}
#define QV_COLOR(...) {.kind = QV_VALUE_COLOR, .color = {__VA_ARGS__}}
#define QV_TEXT(value) {.kind = QV_VALUE_TEXT, .text = (value)}
// clang-format on

bool qv_value_equal(qv_value a, qv_value b);

QV_END_C

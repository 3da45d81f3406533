// Just enough of Lua's lexer to tell names from text and comments in code that is known to compile.
#pragma once
#include <quarterview/base/language.h>

typedef enum qv_token_kind {
    QV_TOKEN_END,
    QV_TOKEN_NAME, // or keyword
    QV_TOKEN_NUMBER,
    QV_TOKEN_TEXT, // with its quotes or brackets
    QV_TOKEN_SIGN
} qv_token_kind;

typedef struct qv_token {
    qv_token_kind kind;
    const char *text;
    size_t length;
    int line; // from 1
    const char *line_start;
    char sign_before;      // the token before it, if that is a sign
    bool follows_equality; // == or ~=
    int braces;            // that are open
} qv_token;

// The code must be terminated.
qv_token qv_token_first(const char *code);
qv_token qv_token_after(qv_token token);

bool qv_token_is(qv_token token, const char *text);
// `texts` has a space between each two.
bool qv_token_is_among(qv_token token, const char *texts);
bool qv_token_is_keyword(qv_token token);
// Whether a name is followed by = in a table's braces.
bool qv_token_is_key(qv_token token);
// Whether it stands beside == or ~=.
bool qv_token_is_compared(qv_token token);

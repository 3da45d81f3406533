#include "script/lua/tokens.h"

#include <string.h>

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static bool in_name(char letter) {
    return is_digit(letter) || letter == '_' || ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z');
}

// Past [==[ ... ]==], or nullptr if no such bracket opens here.
static const char *skip_long_bracket(const char *at) {
    size_t level = at[0] == '[' ? strspn(at + 1, "=") : 0;
    if (at[0] != '[' || at[level + 1] != '[') {
        return nullptr;
    }
    for (at += level + 2; *at; at++) {
        if (at[0] == ']' && strspn(at + 1, "=") == level && at[level + 1] == ']') {
            return at + level + 2;
        }
    }
    return at;
}

static const char *skip_quoted(const char *at) {
    char quote = *at++;
    while (*at && *at != quote) {
        at += at[0] == '\\' && at[1] ? 2 : 1;
    }
    return *at ? at + 1 : at;
}

static const char *skip_number(const char *at) {
    const char *exponents = at[0] == '0' && (at[1] | 0x20) == 'x' ? "pP" : "eE";
    while (in_name(*at) || *at == '.') {
        at += strchr(exponents, at[0]) && (at[1] == '-' || at[1] == '+') ? 2 : 1;
    }
    return at;
}

static const char *skip_blanks(const char *at) {
    for (;;) {
        while (*at == ' ' || (*at >= '\t' && *at <= '\r')) {
            at++;
        }
        if (at[0] != '-' || at[1] != '-') {
            return at;
        }
        const char *end = skip_long_bracket(at + 2);
        at = end ? end : at + strcspn(at, "\r\n");
    }
}

static const char *skip_token(const char *at, qv_token_kind *kind) {
    const char *end = skip_long_bracket(at);
    if (end || *at == '"' || *at == '\'') {
        *kind = QV_TOKEN_TEXT;
        return end ? end : skip_quoted(at);
    }
    if (is_digit(at[0]) || (at[0] == '.' && is_digit(at[1]))) {
        *kind = QV_TOKEN_NUMBER;
        return skip_number(at);
    }
    *kind = in_name(*at) ? QV_TOKEN_NAME : *at ? QV_TOKEN_SIGN : QV_TOKEN_END;
    if (*at && at[1] == '=' && strchr("=~<>", *at)) {
        return at + 2;
    }
    if (*kind != QV_TOKEN_NAME) {
        return at + (*at == '.' ? strspn(at, ".") : *at == ':' ? strspn(at, ":") : *at != '\0');
    }
    while (in_name(*at)) {
        at++;
    }
    return at;
}

static bool is_equality(qv_token token) {
    return qv_token_is(token, "==") || qv_token_is(token, "~=");
}

qv_token qv_token_after(qv_token token) {
    const char *start = skip_blanks(token.text + token.length);
    int line = token.line;
    const char *line_start = token.line_start;
    for (const char *at = token.text; at < start; at++) {
        if (*at == '\n') {
            line++;
            line_start = at + 1;
        }
    }
    char sign = token.kind == QV_TOKEN_SIGN ? token.text[0] : '\0';
    qv_token_kind kind;
    size_t length = (size_t)(skip_token(start, &kind) - start);
    return (qv_token){.kind = kind,
                      .text = start,
                      .length = length,
                      .line = line,
                      .line_start = line_start,
                      .sign_before = sign,
                      .follows_equality = is_equality(token),
                      .braces = token.braces + (sign == '{') - (sign == '}')};
}

qv_token qv_token_first(const char *code) {
    return qv_token_after((qv_token){.text = code, .line = 1, .line_start = code});
}

bool qv_token_is(qv_token token, const char *text) {
    return strlen(text) == token.length && memcmp(token.text, text, token.length) == 0;
}

bool qv_token_is_key(qv_token token) {
    const char *after = skip_blanks(token.text + token.length);
    return token.braces > 0 && (token.sign_before == '{' || token.sign_before == ',') &&
           after[0] == '=' && after[1] != '=';
}

bool qv_token_is_compared(qv_token token) {
    return token.follows_equality || is_equality(qv_token_after(token));
}

bool qv_token_is_among(qv_token token, const char *texts) {
    for (size_t length; *texts; texts += length + (texts[length] == ' ')) {
        for (length = 1; texts[length] > ' ';) {
            length++;
        }
        if (length == token.length && *texts == *token.text &&
            memcmp(token.text, texts, length) == 0) {
            return true;
        }
    }
    return false;
}

bool qv_token_is_keyword(qv_token token) {
    return qv_token_is_among(token, "and break do else elseif end false for function goto if in "
                                    "local nil not or repeat return then true until while");
}

// Lua's budget hook does not fire inside its pattern matcher, where "(.-)(.-)(.-)(.-)x" can run for
// years. So each search is first rehearsed here, with the same backtracking but no captures, and
// its steps are charged to the rule. Lua's own matcher then gives the result.
#include "script/game.h"

#include <ctype.h>
#include <lauxlib.h>
#include <string.h>

constexpr int STEPS_PER_CHARGE = 4096;
constexpr int MOST_DEPTH = 200;
constexpr int MOST_CAPTURES = 32;

typedef struct rehearsal {
    lua_State *lua;
    const char *text, *text_end, *pattern_end;
    int64_t steps;
    int depth, capture_count;
    struct {
        const char *start, *end;
    } captures[MOST_CAPTURES]; // for %1 to %9
} rehearsal;

static void spend(rehearsal *in, int64_t steps) {
    in->steps += steps;
    if (in->steps >= STEPS_PER_CHARGE) {
        qv_lua_charge(in->lua, in->steps);
        in->steps = 0;
    }
}

static bool in_class(unsigned char letter, unsigned char name) {
    static const char names[] = "acdglpsuwx";
    static int (*const tests[])(int) = {isalpha, iscntrl, isdigit, isgraph, islower,
                                        ispunct, isspace, isupper, isalnum, isxdigit};
    const char *known = isalpha(name) ? strchr(names, tolower(name)) : nullptr;
    return known ? (tests[known - names](letter) != 0) == (islower(name) != 0) : letter == name;
}

// The end of one letter, class or set. A malformed one runs to the end, for Lua to report.
static const char *item_end(const rehearsal *in, const char *item) {
    const char *at = item + 1;
    if (*item == '[') {
        at += *at == '^';
        do {
            at += *at == '%' ? 2 : 1;
        } while (at < in->pattern_end && *at != ']');
    }
    at += *item == '%' || *item == '[';
    return at < in->pattern_end ? at : in->pattern_end;
}

static bool in_set(unsigned char letter, const char *set, const char *close) {
    bool wanted = set[1] != '^';
    for (const char *at = set + 1 + !wanted; at < close; at++) {
        bool is_class = *at == '%';
        bool is_range = !is_class && at[1] == '-' && at + 2 < close;
        if (is_class   ? in_class(letter, (unsigned char)at[1])
            : is_range ? letter >= (unsigned char)at[0] && letter <= (unsigned char)at[2]
                       : letter == (unsigned char)*at) {
            return wanted;
        }
        at += is_class + 2 * is_range;
    }
    return !wanted;
}

static bool fits(rehearsal *in, const char *at, const char *item, const char *end) {
    spend(in, 1 + (end - item) / 2);
    if (at >= in->text_end) {
        return false;
    }
    unsigned char letter = (unsigned char)*at;
    return *item == '.' || (*item == '%'   ? in_class(letter, (unsigned char)item[1])
                            : *item == '[' ? in_set(letter, item, end - 1)
                                           : letter == (unsigned char)*item);
}

static const char *match(rehearsal *in, const char *at, const char *pattern);

static const char *match_repeated(rehearsal *in, const char *at, const char *item,
                                  const char *end) {
    const char *found = nullptr;
    if (*end == '-') {
        while (!(found = match(in, at, end + 1)) && fits(in, at, item, end)) {
            at++;
        }
        return found;
    }
    ptrdiff_t count = 0;
    while ((*end != '?' || count == 0) && fits(in, at + count, item, end)) {
        count++;
    }
    for (; !found && count >= (*end == '+'); count--) {
        found = match(in, at + count, end + 1);
    }
    return found;
}

static const char *match_capture(rehearsal *in, const char *at, const char *pattern) {
    int index = in->capture_count;
    bool opens = *pattern == '(';
    while (!opens && --index >= 0 && in->captures[index].end) {
    }
    if (index < 0 || index >= MOST_CAPTURES) {
        luaL_error(in->lua, opens ? "too many captures" : "invalid pattern capture");
        return nullptr;
    }
    in->captures[index].start = opens ? at : in->captures[index].start;
    in->captures[index].end = opens ? nullptr : at;
    in->capture_count += opens;
    const char *found = match(in, at, pattern + 1);
    if (!found) {
        in->captures[index].end = nullptr;
        in->capture_count -= opens;
    }
    return found;
}

static const char *skip_balanced(rehearsal *in, const char *at, char open, char close) {
    if (at >= in->text_end || *at != open) {
        return nullptr;
    }
    for (size_t depth = 1; ++at < in->text_end; depth += *at == open && *at != close) {
        spend(in, 1);
        if (*at == close && --depth == 0) {
            return at + 1;
        }
    }
    return nullptr;
}

static const char *skip_repeat(rehearsal *in, const char *at, int index) {
    if (index < 0 || index >= in->capture_count || !in->captures[index].end) {
        luaL_error(in->lua, "invalid capture index in pattern");
        return nullptr;
    }
    ptrdiff_t length = in->captures[index].end - in->captures[index].start;
    spend(in, length / 16);
    return in->text_end - at >= length && memcmp(at, in->captures[index].start, (size_t)length) == 0
               ? at + length
               : nullptr;
}

// Steps over %b, %f and %1 to %9. False if the pattern does not start with one.
static bool match_special(rehearsal *in, const char **at, const char **pattern) {
    const char *item = *pattern;
    if (item[0] == '%' && item[1] == 'b' && item + 3 < in->pattern_end) {
        *at = skip_balanced(in, *at, item[2], item[3]);
        *pattern += 4;
    } else if (item[0] == '%' && item[1] == 'f' && item[2] == '[') {
        *pattern = item_end(in, item + 2);
        spend(in, *pattern - item);
        unsigned char before = *at == in->text ? 0 : (unsigned char)(*at)[-1];
        bool edge = !in_set(before, item + 2, *pattern - 1) &&
                    in_set((unsigned char)**at, item + 2, *pattern - 1);
        *at = edge ? *at : nullptr;
    } else if (item[0] == '%' && isdigit((unsigned char)item[1])) {
        *at = skip_repeat(in, *at, item[1] - '1');
        *pattern += 2;
    } else {
        return false;
    }
    return true;
}

static const char *match_items(rehearsal *in, const char *at, const char *pattern) {
    while (at && pattern < in->pattern_end) {
        if (*pattern == '(' || *pattern == ')') {
            return match_capture(in, at, pattern);
        }
        if (*pattern == '$' && pattern + 1 == in->pattern_end) {
            return at == in->text_end ? at : nullptr;
        }
        if (match_special(in, &at, &pattern)) {
            continue;
        }
        const char *end = item_end(in, pattern);
        bool repeats = end < in->pattern_end && *end && strchr("*+-?", *end);
        bool first_fits = fits(in, at, pattern, end);
        if (repeats && first_fits) {
            return match_repeated(in, at, pattern, end);
        }
        at = first_fits ? at + 1 : repeats && *end != '+' ? at : nullptr;
        pattern = end + repeats;
    }
    return at;
}

static const char *match(rehearsal *in, const char *at, const char *pattern) {
    if (++in->depth > MOST_DEPTH) {
        luaL_error(in->lua, "pattern too complex");
    }
    spend(in, 1);
    const char *found = match_items(in, at, pattern);
    in->depth--;
    return found;
}

typedef enum search { FIND, MATCH, GMATCH, GSUB } search;

static void rehearse(rehearsal *in, const char *at, const char *pattern, search kind,
                     lua_Integer most) {
    bool anchored = *pattern == '^' && kind != GMATCH;
    for (const char *last = nullptr; at <= in->text_end && most > 0;) {
        in->capture_count = 0;
        const char *found = match(in, at, pattern + anchored);
        bool matched = found && found != last;
        most = anchored ? 0 : most - matched;
        last = matched ? found : last;
        at = matched ? found : at + 1;
    }
}

static void rehearse_plain(rehearsal *in, const char *at, const char *pattern) {
    ptrdiff_t length = in->pattern_end - pattern;
    for (; in->text_end - at >= length; at++) {
        ptrdiff_t same = 0;
        while (same < length && at[same] == pattern[same]) {
            same++;
        }
        spend(in, 1 + same);
        if (same == length) {
            return;
        }
    }
}

static int search_within_budget(lua_State *lua) {
    search kind = (search)lua_tointeger(lua, lua_upvalueindex(2));
    size_t length;
    size_t pattern_length;
    const char *text = luaL_checklstring(lua, 1, &length);
    const char *pattern = luaL_checklstring(lua, 2, &pattern_length);
    rehearsal in = {lua, text, text + length, pattern + pattern_length};
    lua_Integer start = kind == GSUB ? 1 : luaL_optinteger(lua, 3, 1);
    start = start > 0                                    ? start - 1
            : start == 0 || start < -(lua_Integer)length ? 0
                                                         : (lua_Integer)length + start;
    if (start <= (lua_Integer)length) {
        if (kind == FIND && (lua_toboolean(lua, 4) || (strlen(pattern) == pattern_length &&
                                                       !strpbrk(pattern, "^$*+?.([%-")))) {
            rehearse_plain(&in, text + start, pattern);
        } else {
            rehearse(&in, text + start, pattern, kind,
                     kind == GSUB     ? luaL_optinteger(lua, 4, LUA_MAXINTEGER)
                     : kind == GMATCH ? LUA_MAXINTEGER
                                      : 1);
        }
    }
    qv_lua_charge(lua, in.steps);
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

void qv_open_patterns(lua_State *lua) {
    static const char *const names[] = {"find", "match", "gmatch", "gsub"};
    lua_getglobal(lua, "string");
    for (int kind = FIND; kind <= GSUB; kind++) {
        lua_getfield(lua, -1, names[kind]);
        lua_pushinteger(lua, kind);
        lua_pushcclosure(lua, search_within_budget, 2);
        lua_setfield(lua, -2, names[kind]);
    }
    lua_pop(lua, 1);
}

// `say` and `ask`. Rules that speak at once take turns.
#include "script/lua/properties.h"
#include "script/text/text_module.h"
#include "script/ui/ui_state.h"

#include <lauxlib.h>
#include <string.h>

constexpr int TICKS_A_BLIP = 5;
constexpr int MOST_CHOICES = 1000;

static const qv_key option_keys[] = {{"name"},  {"portrait"}, {"animation"}, {"anchor"},
                                     {"sound"}, {"with"},     {"cancel"},    {}};

// The arguments, and then a table that keeps the speech's texts alive.
enum { TEXT = 1, CHOICES, OPTIONS, WITH, KEPT };

static void check_options(lua_State *lua) {
    lua_Integer count = qv_lua_push_keys(lua, OPTIONS);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, -1, i);
        qv_guess guess = {.word = qv_lua_push_text(lua, -1, nullptr)};
        if (!qv_keys_have(option_keys, guess.word)) {
            qv_error error;
            qv_keys_offer(option_keys, &guess);
            qv_fail_unknown(&error, "option", &guess);
            qv_lua_fail(lua, &error);
        }
        lua_pop(lua, 2);
    }
    lua_pop(lua, 1);
}

static void keep_top(lua_State *lua) {
    lua_rawseti(lua, KEPT, (lua_Integer)lua_rawlen(lua, KEPT) + 1);
}

static const char *keep_words(lua_State *lua, int index) {
    const char *words = qv_lua_words(lua, index, lua_istable(lua, WITH) ? WITH : 0);
    keep_top(lua);
    return words;
}

// Leaves it on the stack, just over KEPT.
static bool has_option(lua_State *lua, const char *key) {
    lua_settop(lua, KEPT);
    return lua_getfield(lua, OPTIONS, key) != LUA_TNIL;
}

static void read_options(lua_State *lua, qv_speech *speech) {
    static const char *const anchors[] = {"top", "center", "bottom", nullptr};
    qv_dialogue *dialogue = &speech->dialogue;
    if (has_option(lua, "name")) {
        dialogue->name = keep_words(lua, KEPT + 1);
    }
    if (has_option(lua, "portrait")) {
        dialogue->portrait = qv_lua_sheet(lua, KEPT + 1);
    }
    if (has_option(lua, "animation")) {
        dialogue->animation = luaL_checkstring(lua, KEPT + 1);
        keep_top(lua);
    }
    if (has_option(lua, "anchor")) {
        dialogue->anchor =
            (qv_side)(QV_SIDE_TOP + 3 * luaL_checkoption(lua, KEPT + 1, nullptr, anchors));
    }
    if (has_option(lua, "sound")) {
        speech->sound = lua_toboolean(lua, KEPT + 1) ? qv_lua_clip(lua, KEPT + 1) : nullptr;
    }
    if (has_option(lua, "cancel")) {
        lua_Integer cancel = lua_tointeger(lua, KEPT + 1);
        if (cancel < 1 || cancel > dialogue->choice_count) {
            luaL_error(lua, "`cancel` must be the number of one of the answers");
        }
        dialogue->cancel = (int)cancel;
    }
}

static void read_choices(lua_State *lua, qv_dialogue *dialogue) {
    lua_Integer count = luaL_len(lua, CHOICES);
    if (count < 1 || count > MOST_CHOICES) {
        luaL_error(lua, "`ask` takes a list of 1 to %d answers", MOST_CHOICES);
    }
    const char **choices = lua_newuserdatauv(lua, (size_t)count * sizeof *choices, 0);
    keep_top(lua);
    for (lua_Integer i = 0; i < count; i++) {
        lua_geti(lua, CHOICES, i + 1);
        choices[i] = keep_words(lua, KEPT + 1);
        lua_pop(lua, 1);
    }
    dialogue->choices = choices;
    dialogue->choice_count = (int)count;
}

static int speak(lua_State *lua) {
    qv_game_ui *data = qv_ui_data(qv_game_of(lua));
    luaL_argexpected(lua, lua_isstring(lua, TEXT), TEXT, "string");
    if (lua_isnil(lua, OPTIONS)) {
        lua_newtable(lua);
        lua_replace(lua, OPTIONS);
    } else if (!lua_istable(lua, OPTIONS)) {
        luaL_error(lua, "the options must be a table, as in {name = \"Mira\"}");
    }
    qv_lua_thaw(lua, OPTIONS);
    check_options(lua);
    lua_getfield(lua, OPTIONS, "with");
    lua_newtable(lua);
    qv_speech speech = {{++data->last_speech, keep_words(lua, TEXT)}, data->sounds[QV_SOUND_TALK]};
    if (!lua_isnil(lua, CHOICES)) {
        read_choices(lua, &speech.dialogue);
    }
    read_options(lua, &speech);
    if (!QV_RESERVE(data->speeches, data->speeches.count + 1)) {
        qv_lua_no_memory(lua);
    }
    speech.task = qv_task_suspend(lua);
    lua_settop(lua, KEPT);
    speech.kept = luaL_ref(lua, LUA_REGISTRYINDEX);
    data->speeches.items[data->speeches.count++] = speech;
    return lua_yield(lua, 0);
}

int qv_lua_say(lua_State *lua) {
    lua_settop(lua, 2);
    lua_pushnil(lua);
    lua_insert(lua, CHOICES);
    return speak(lua);
}

int qv_lua_ask(lua_State *lua) {
    luaL_checktype(lua, CHOICES, LUA_TTABLE);
    lua_settop(lua, OPTIONS);
    return speak(lua);
}

static void drop_first(qv_game *game) {
    qv_game_ui *data = qv_ui_data(game);
    luaL_unref(game->lua, LUA_REGISTRYINDEX, data->speeches.items[0].kept);
    data->speeches.count--;
    memmove(data->speeches.items, data->speeches.items + 1,
            data->speeches.count * sizeof(qv_speech));
}

void qv_speeches_clear(qv_game *game) {
    while (qv_ui_data(game)->speeches.count) {
        drop_first(game);
    }
}

// It outlasts its rule, so that a coin can destroy itself and then speak.
const qv_speech *qv_current_speech(const qv_game *game) {
    const qv_game_ui *data = qv_ui_data(game);
    return data->speeches.count ? data->speeches.items : nullptr;
}

bool qv_speech_act(qv_game *game, const qv_ui_event *event) {
    qv_game_ui *data = qv_ui_data(game);
    const qv_speech *speech = qv_current_speech(game);
    if (!speech) {
        return false;
    }
    game->paused = true;
    bool speaking = qv_dialogue_speaking(qv_top_ui(game), &speech->dialogue);
    if (speaking && data->talk_ticks % TICKS_A_BLIP == 0) {
        qv_clip_play(game, speech->sound);
    }
    data->talk_ticks = speaking ? data->talk_ticks + 1 : 0;
    int answer = qv_dialogue_answer(qv_top_ui(game), &speech->dialogue, event);
    if (answer) {
        lua_pushinteger(game->lua, answer);
        qv_task_wake(game->lua, speech->task, 1);
        drop_first(game);
    }
    return true;
}

// What the files of the UI module share.
#pragma once
#include "script/sound/sound_module.h"
#include "script/ui/ui_module.h"
#include "script/ui/widget_plan.h"

#include <quarterview/ui/dialogue.h>

enum { QV_UI_SHARED_GROUP, QV_UI_SCENE_GROUP };
constexpr int QV_MOST_WIDGETS = 100000;
constexpr int QV_MOST_WIDGET_BYTES = 4 << 20;

typedef enum qv_ui_sound {
    QV_SOUND_MOVE,
    QV_SOUND_PRESS,
    QV_SOUND_CANCEL,
    QV_SOUND_TALK,
    QV_SOUND_COUNT
} qv_ui_sound;

typedef struct qv_created_widget {
    lua_Integer number;
    const char *name;
    qv_widget_plan *plan;
    const qv_scene_plan *scene;
    int item;       // in Lua's registry
    int ticks_left; // 0 for ever
} qv_created_widget;

// A widget with a `key`, as it was last built.
typedef struct qv_keyed_widget {
    qv_widget_plan *plan;
    const qv_widget_plan *modal; // that it is inside
    int context;
} qv_keyed_widget;

// A widget's name that a rule quotes.
typedef struct qv_mention {
    const char *name;
    qv_place place;
    bool creates; // it is an entry of `widgets`
} qv_mention;

typedef struct qv_speech {
    qv_dialogue dialogue;
    const qv_clip *sound;
    qv_task task;
    int kept; // in Lua's registry: what its texts point into
} qv_speech;

typedef enum qv_pause_page {
    QV_UNPAUSED,
    QV_PAUSE_MAIN,
    QV_PAUSE_SETTINGS,
    QV_PAUSE_CONTROLS,
    QV_PAUSE_BINDING
} qv_pause_page;

typedef struct qv_pause {
    bool allowed;
    qv_widget_plan *entries; // the game's own
    qv_pause_page page, first_page;
    int action;        // being bound
    uint32_t relevant; // a bit for each built-in action that the game seems to use
} qv_pause;

typedef struct qv_game_ui {
    qv_theme theme;
    const qv_clip *sounds[QV_SOUND_COUNT];
    qv_widget_plan *shared;
    qv_name_table creatable, switches;
    qv_widget_switch *last_switch;
    uint64_t last_serial;
    QV_ARRAY(qv_mention) mentioned; // to check once all is loaded
    bool loaded;

    const qv_actor *player; // whose game the rest belongs to
    QV_ARRAY(qv_created_widget) created;
    lua_Integer last_number;
    QV_ARRAY(qv_speech) speeches; // the first is showing
    uint64_t last_speech;
    int talk_ticks;
    qv_pause pause;
    qv_rect typing_at; // zero unless a field has the focus

    // Of the last build.
    int contexts; // in Lua's registry: an item and an index for each widget's `user_number`
    int context_count, widget_count;
    size_t text_bytes;
    QV_ARRAY(qv_keyed_widget) keyed;
} qv_game_ui;

static inline qv_game_ui *qv_ui_data(const qv_game *game) {
    return qv_game_data(game, &qv_ui_module);
}

// The top scene's, which also holds what is over every scene.
static inline qv_ui *qv_top_ui(const qv_game *game) {
    return qv_stage_data(qv_game_stage(game), &qv_ui_module);
}

// build.c
// The top scene must be built last.
void qv_widgets_build(qv_game *game, const qv_stage *stage);
// Adds a list's widgets to what is open.
void qv_widgets_add(qv_game *game, qv_widget_plan *first);
// Pushes an item and an index.
void qv_push_context(qv_game *game, int context);

// events.c
void qv_widgets_tick(qv_game *game);
void qv_widget_act(qv_game *game, const qv_ui_event *event);

// speech.c
int qv_lua_say(lua_State *lua);
int qv_lua_ask(lua_State *lua);
// nullptr when no one is speaking.
const qv_speech *qv_current_speech(const qv_game *game);
void qv_speeches_clear(qv_game *game);
// True if the dialogue had the input.
bool qv_speech_act(qv_game *game, const qv_ui_event *event);

// pause_menu.c
void qv_pause_open(qv_game *game, qv_pause_page page);
void qv_pause_add(qv_game *game);
void qv_pause_act(qv_game *game, const qv_ui_event *event);
// Takes the next button that is pressed as the action's own.
void qv_pause_listen(qv_game *game);

// functions.c
extern const qv_function qv_ui_functions[];
// nullptr, with a message, for an unknown name.
qv_widget_switch *qv_switch_named(const qv_game *game, const char *name, qv_error *error);
void qv_note_focus(qv_game *game);

// created.c
// nullptr, with a message, for an unknown name.
qv_widget_plan *qv_creatable_named(const qv_game *game, const char *name, qv_error *error);
int qv_lua_create_widget(lua_State *lua);
int qv_lua_remove_widget(lua_State *lua);
void qv_created_age(qv_game *game);
// Those of one scene; with nullptr, all.
void qv_created_clear(qv_game *game, const qv_scene_plan *scene);
void qv_created_write(qv_game *game, qv_text_buffer *json);
void qv_created_read(qv_game *game, const qv_node *list);

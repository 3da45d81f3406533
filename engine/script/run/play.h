// The state of playing a game: its scenes, its rules in progress, and what is due at the tick's
// end.
#pragma once
#include "base/slots.h"
#include "script/load/catalog.h"
#include "script/lua/half_done.h"
#include "script/lua/tasks.h"

typedef struct qv_actor qv_actor;

typedef struct qv_task_record {
    lua_State *thread; // kept for the slot's next task if this one ends cleanly
    int thread_ref;
    qv_actor *owner;
    qv_rule *rule; // nullptr for a module's, or a function's
    enum {
        QV_TASK_GIVING_WAY,
        QV_TASK_RUNNING,
        QV_TASK_TIMED,
        QV_TASK_SUSPENDED,
        QV_TASK_WOKEN
    } status;
    int ticks;          // left to wait
    uint64_t slept_at;  // that tick does not count
    int values;         // on its stack, to be resumed with
    const char *signal; // that it waits for, from `game->names`
    int state;          // of its owner, with which it ends; 0 for none
    unsigned state_changes;
    qv_task_kind kind;
    bool has_read;        // a property
    bool through_pause;   // started by a module
    bool may_have_paused; // it has shown a widget, and the world has not moved since
} qv_task_record;

// nullptr once it has ended.
qv_task_record *qv_task_record_of(const qv_game *game, qv_task task);

// The running rule has shown a widget. If that pauses the world, its own waits still go on.
void qv_task_note_showing(qv_game *game);

// An event that waits for the end of the step that caused it.
typedef struct qv_due_event {
    qv_actor *actor; // nullptr for a signal to all
    qv_on event;
    int state; // for QV_ON_ENTER and QV_ON_EXIT
    const char *name;
    int value_ref; // in Lua's registry; 0 for nil
} qv_due_event;

typedef struct qv_change {
    enum { QV_GO, QV_PUSH_SCENE, QV_POP_SCENE, QV_RESTART } kind;
    qv_scene_plan *to;
    uint8_t transition; // as a portal's
    float seconds;
    qv_color color;
    const char *entrance;
    int carried_ref, value_ref; // in Lua's registry; 0 for none
    qv_place asked_at;
} qv_change;

typedef struct qv_play {
    qv_actor *self;   // owns the game's rules; nullptr until it begins
    qv_stage *top;    // has the input
    qv_stage *acting; // what `scene` is: the top one, except while another is drawn or restored
    const qv_stage *published; // the one that Lua's globals were last set to
    qv_random random, drawing_random;
    int64_t last_id;

    qv_slots task_slots;
    QV_ARRAY(qv_task_record) tasks; // by slot
    QV_ARRAY(qv_task) waiting;      // oldest first
    qv_name_table awaited;          // a signal has a value here while a task may be waiting for it
    qv_task running;
    bool save_wanted;
    int save_delay; // see qv_tasks_count_delay
    QV_ARRAY(qv_due_event) due;
    QV_ARRAY(qv_change) changes;

    struct {
        qv_stage *leaving; // still on the stack if it was only covered
        qv_change how;
        int ticks, length;
    } transition;
    struct {
        qv_handle hovered, held;
        qv_vec3 grip; // from the pointer to the held object
        qv_point last;
        bool dragging;
    } pointer;

    QV_ARRAY(const char *) wanted_checkpoints;
    qv_arena loading_arena, loaded_arena; // of that state, and of the last one read
    qv_arena recalled_arena; // of a remembered scene, which reading a state may call for
    const qv_node *loading;  // a state to take on when the tick ends
    bool loading_checkpoint; // and not a save
    qv_queue *queue;         // while `draw` rules run
    qv_color fade;           // over the frame that is being queued; its alpha says how far
    bool is_fade_queued;     // by a module, so that something shows over it
    qv_queue *canvas;        // while a rule paints an image
    qv_image capture;        // to become a copy of the screen when the tick ends
    qv_text_buffer scratch;
    qv_world *unchanged; // while state is being written: a scene as it would be made
    bool idle;           // the world did not move in the last tick
} qv_play;

// Starts the first scene or, with `state`, carries on from that. These run under qv_game_protect.
void qv_play_begin(qv_game *game, qv_scene_plan *first, const qv_node *state);
void qv_play_tick(qv_game *game, const qv_input *input);
// Fills a frame's queues, of which the second is used in a transition.
qv_frame qv_play_draw(qv_game *game, qv_queue *queues[2], float between, bool outlines);

// Fills the image that a rule asked for with the top scene's picture.
void qv_play_capture(qv_game *game);

// Where the player is steering, as on the screen.
qv_point qv_play_direction(const qv_game *game);
// Whether the game or its top scene has a rule for Esc, which then does not quit.
bool qv_play_hears_escape(const qv_game *game);

void qv_play_free(qv_game *game);

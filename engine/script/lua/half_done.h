// Which waiting rules a save waits for. An event's rule always holds it up, and a `live` one never.
// One that recurs starts again after a load, so it does only once that would do something twice.
#pragma once
#include "script/module.h"

struct qv_actor;

typedef enum qv_task_kind {
    QV_TASK_EVENT,
    QV_TASK_LIFELONG,
    QV_TASK_REPEATABLE, // it recurs, and so far has at most moved or animated its own object
    QV_TASK_COMMITTED,  // it recurs, and has done more
} qv_task_kind;

// What the running task does. This is something that must be neither lost nor done twice.
void qv_task_commit(qv_game *game);
// It tells an object where to go or what to play.
void qv_task_note_directing(qv_game *game, const struct qv_actor *actor);
// It reads or sets a property. What it sets after reading may differ a second time.
void qv_task_note_reading(qv_game *game);
void qv_task_note_setting(qv_game *game, const struct qv_actor *actor);

// The thread of the oldest rule that is half done, or nullptr.
lua_State *qv_tasks_half_done(const qv_game *game);

// Rules that recur may overlap for ever. So when nothing else has held up a save for a while, they
// are kept from starting again until it is taken. This counts a tick of that while.
void qv_tasks_count_delay(qv_game *game);
bool qv_tasks_give_way(const qv_game *game);

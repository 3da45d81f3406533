#include "script/run/stage.h"

#include <lauxlib.h>

qv_task_record *qv_task_record_of(const qv_game *game, qv_task task) {
    return qv_slots_holds(&game->play.task_slots, task) ? &game->play.tasks.items[task.slot]
                                                        : nullptr;
}

static bool has_owner(const qv_task_record *record) {
    const qv_actor *owner = record->owner;
    return !owner->ended && !(owner->stage && owner->stage->left) &&
           (!record->state ||
            (owner->state == record->state && owner->state_changes == record->state_changes));
}

bool qv_task_alive(const qv_game *game, qv_task task) {
    const qv_task_record *record = qv_task_record_of(game, task);
    return record && has_owner(record);
}

static void end(qv_game *game, qv_task task, bool cleanly) {
    qv_task_record *record = &game->play.tasks.items[task.slot];
    if (cleanly) {
        lua_settop(record->thread, 0);
    } else {
        // Closing it would run the game's code, so it is left to the collector.
        luaL_unref(game->lua, LUA_REGISTRYINDEX, record->thread_ref);
        record->thread = nullptr;
    }
    qv_actor_release(record->owner);
    qv_slots_release(&game->play.task_slots, task);
}

static void resume(lua_State *from, qv_task task, int values) {
    qv_game *game = qv_game_of(from);
    qv_task_record *record = qv_task_record_of(game, task);
    lua_State *thread = record->thread;
    qv_task outer = game->play.running;
    int results;
    record->status = QV_TASK_RUNNING;
    record->signal = nullptr;
    game->play.running = task;
    qv_guard guard = qv_guard_begin(game, false);
    qv_rule_begin(game);
    int status = game->faults.count ? LUA_ERRRUN : lua_resume(thread, from, values, &results);
    qv_rule_end(game);
    qv_guard_end(game, guard);
    game->play.running = outer;
    record = qv_task_record_of(game, task);
    if (status != LUA_YIELD) {
        if (status != LUA_OK) {
            qv_lua_report(thread, status);
        }
        end(game, task, status == LUA_OK);
        return;
    }
    lua_pop(thread, results);
    if (record->status == QV_TASK_RUNNING) { // a bare coroutine.yield
        record->status = QV_TASK_TIMED;
        record->ticks = 1;
    }
    record->slept_at = game->tick;
    if (record->kind == QV_TASK_COMMITTED) {
        record->rule->holds_up_saves = true;
    }
}

static qv_task start(lua_State *from, int arguments, qv_task_record wanted) {
    qv_game *game = qv_game_of(from);
    qv_play *play = &game->play;
    if (play->task_slots.first_free == 0 && play->tasks.count == play->task_slots.all.count &&
        !QV_PUSH(play->tasks, (qv_task_record){})) {
        qv_lua_no_memory(from);
    }
    uint32_t slot = play->task_slots.first_free ? play->task_slots.first_free - 1
                                                : (uint32_t)play->task_slots.all.count;
    qv_task_record *record = &play->tasks.items[slot];
    if (!record->thread) {
        lua_State *thread = lua_newthread(from);
        record->thread_ref = luaL_ref(from, LUA_REGISTRYINDEX);
        record->thread = thread;
    }
    wanted.thread = record->thread;
    wanted.thread_ref = record->thread_ref;
    bool has_room = lua_checkstack(wanted.thread, arguments + 1);
    qv_task task = has_room ? qv_slots_take(&play->task_slots) : (qv_task){};
    if (!task.generation) {
        qv_lua_no_memory(from);
    }
    *record = wanted;
    record->state_changes = wanted.owner->state_changes;
    wanted.owner->holds++;
    lua_xmove(from, wanted.thread, arguments + 1);
    if (wanted.rule && wanted.rule->holds_up_saves && qv_tasks_give_way(game)) {
        record->status = QV_TASK_GIVING_WAY;
        record->values = arguments;
    } else {
        resume(from, task, arguments);
    }
    if (qv_task_record_of(game, task) && !QV_PUSH(play->waiting, task)) {
        end(game, task, false);
        qv_lua_no_memory(from);
    }
    return task;
}

qv_task qv_task_start(lua_State *from, int arguments, qv_stage *stage) {
    qv_actor *owner = stage ? stage->self : qv_game_of(from)->play.self;
    return start(from, arguments, (qv_task_record){.owner = owner, .through_pause = true});
}

qv_task qv_task_start_rule(lua_State *from, int arguments, qv_actor *owner, qv_rule *rule) {
    qv_task_kind kind = rule->event == QV_ON_LIVE ? QV_TASK_LIFELONG
                        : qv_rule_recurs(rule)    ? QV_TASK_REPEATABLE
                                                  : QV_TASK_EVENT;
    // What a state does on its way out outlasts it.
    int state = rule->event == QV_ON_EXIT ? 0 : rule->state;
    return start(from, arguments,
                 (qv_task_record){.owner = owner, .rule = rule, .state = state, .kind = kind});
}

void qv_task_run(lua_State *from, int arguments, qv_actor *owner) {
    const qv_play *play = &qv_game_of(from)->play;
    bool lifelong = qv_slots_holds(&play->task_slots, play->running) &&
                    play->tasks.items[play->running.slot].kind == QV_TASK_LIFELONG;
    qv_task_kind kind = lifelong ? QV_TASK_LIFELONG : QV_TASK_EVENT;
    start(from, arguments, (qv_task_record){.owner = owner, .kind = kind});
}

static qv_task_record *suspend(lua_State *lua) {
    qv_game *game = qv_game_of(lua);
    qv_task_record *record = qv_task_record_of(game, game->play.running);
    if (!record) {
        luaL_error(
            lua, "`tick`, `draw`, conditions and a test's steps cannot wait; start what waits with "
                 "self:run(function() ... end)");
    } else if (record->thread != lua || !lua_isyieldable(lua)) {
        luaL_error(lua, "a rule cannot wait inside a coroutine of its own, a sort or a `require`");
    } else {
        record->status = QV_TASK_SUSPENDED;
    }
    return record;
}

qv_task qv_task_suspend(lua_State *lua) {
    suspend(lua);
    return qv_game_of(lua)->play.running;
}

void qv_task_sleep(lua_State *lua, int ticks) {
    qv_task_record *record = suspend(lua);
    record->status = QV_TASK_TIMED;
    record->ticks = ticks;
}

void qv_task_wake(lua_State *from, qv_task task, int count) {
    qv_task_record *record = qv_task_record_of(qv_game_of(from), task);
    if (!record || record->status != QV_TASK_SUSPENDED) {
        lua_pop(from, count);
        return;
    }
    if (!lua_checkstack(record->thread, count)) {
        qv_lua_no_memory(from);
    }
    lua_xmove(from, record->thread, count);
    record->status = QV_TASK_WOKEN;
    record->values = count;
}

// Those of a scene that another covers stand still.
static qv_task_record *active_record(const qv_game *game, size_t index) {
    qv_task_record *record = qv_task_record_of(game, game->play.waiting.items[index]);
    bool active = record && has_owner(record) &&
                  (!record->owner->stage || record->owner->stage == game->play.top);
    return active ? record : nullptr;
}

static void note_awaited(lua_State *lua, const char *signal, bool awaited) {
    qv_game *game = qv_game_of(lua);
    if (!qv_name_put(&game->play.awaited, &game->arena, signal, awaited ? game : nullptr)) {
        qv_lua_no_memory(lua);
    }
}

void qv_task_await(lua_State *lua, const char *signal) {
    note_awaited(lua, signal, true);
    suspend(lua)->signal = signal;
}

void qv_tasks_signal(qv_game *game, const char *signal) {
    if (!qv_name_find(&game->play.awaited, signal)) {
        return;
    }
    note_awaited(game->lua, signal, false);
    for (size_t i = 0, count = game->play.waiting.count; i < count; i++) {
        qv_task task = game->play.waiting.items[i];
        const qv_task_record *record = qv_task_record_of(game, task);
        if (!record || record->signal != signal) {
            continue;
        }
        if (active_record(game, i)) {
            lua_pushvalue(game->lua, -1);
            qv_task_wake(game->lua, task, 1);
            resume(game->lua, task, 1);
        } else {
            note_awaited(game->lua, signal, true);
        }
    }
}

void qv_tasks_resume_woken(qv_game *game) {
    for (size_t i = 0, count = game->play.waiting.count; i < count; i++) {
        qv_task_record *record = active_record(game, i);
        if (record &&
            (record->status == QV_TASK_WOKEN || (record->status == QV_TASK_GIVING_WAY &&
                                                 !game->play.idle && !qv_tasks_give_way(game)))) {
            resume(game->lua, game->play.waiting.items[i], record->values);
        }
    }
}

void qv_task_note_showing(qv_game *game) {
    qv_task_record *record = qv_task_record_of(game, game->play.running);
    if (record) {
        record->may_have_paused = true;
    }
}

static void drop_ended(qv_game *game, bool all) {
    size_t kept = 0;
    for (size_t i = 0; i < game->play.waiting.count; i++) {
        qv_task task = game->play.waiting.items[i];
        const qv_task_record *record = qv_task_record_of(game, task);
        if (record && (all || !has_owner(record))) {
            end(game, task, false);
        } else if (record) {
            game->play.waiting.items[kept++] = task;
        }
    }
    game->play.waiting.count = kept;
}

void qv_tasks_advance(qv_game *game) {
    for (size_t i = 0, count = game->play.waiting.count; i < count; i++) {
        qv_task_record *record = active_record(game, i);
        if (!record || record->slept_at == game->tick) {
            continue;
        }
        record->may_have_paused &= game->play.idle;
        if (record->status == QV_TASK_TIMED &&
            (!game->play.idle || record->through_pause || record->may_have_paused) &&
            --record->ticks <= 0) {
            resume(game->lua, game->play.waiting.items[i], 0);
        }
    }
    drop_ended(game, false);
}

void qv_tasks_end_all(qv_game *game) {
    drop_ended(game, true);
}

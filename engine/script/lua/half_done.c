#include "script/run/stage.h"

// They give way only for a part of each round, in case one of them is waiting for another.
constexpr int GIVING_WAY_FROM = 2 * QV_TICKS_PER_SECOND;
constexpr int GIVING_WAY_UNTIL = 12 * QV_TICKS_PER_SECOND;
constexpr int ROUND = 40 * QV_TICKS_PER_SECOND;

static qv_task_record *repeatable_task(const qv_game *game) {
    qv_task_record *record =
        game->play.running.generation ? qv_task_record_of(game, game->play.running) : nullptr;
    return record && record->kind == QV_TASK_REPEATABLE ? record : nullptr;
}

void qv_task_commit(qv_game *game) {
    qv_task_record *record = repeatable_task(game);
    if (record) {
        record->kind = QV_TASK_COMMITTED;
    }
}

void qv_task_note_directing(qv_game *game, const qv_actor *actor) {
    qv_task_record *record = repeatable_task(game);
    if (record && (record->owner != actor || !qv_actor_object(actor))) {
        record->kind = QV_TASK_COMMITTED;
    }
}

void qv_task_note_reading(qv_game *game) {
    qv_task_record *record = repeatable_task(game);
    if (record) {
        record->has_read = true;
    }
}

void qv_task_note_setting(qv_game *game, const qv_actor *actor) {
    const qv_task_record *record = repeatable_task(game);
    if (record) {
        qv_task_note_directing(game, record->has_read ? nullptr : actor);
    }
}

static lua_State *oldest_waiting(const qv_game *game, uint32_t kinds) {
    for (size_t i = 0; i < game->play.waiting.count; i++) {
        const qv_task_record *record = qv_task_record_of(game, game->play.waiting.items[i]);
        if (record && kinds >> record->kind & 1 &&
            qv_task_alive(game, game->play.waiting.items[i])) {
            return record->thread;
        }
    }
    return nullptr;
}

lua_State *qv_tasks_half_done(const qv_game *game) {
    return oldest_waiting(game, 1U << QV_TASK_EVENT | 1U << QV_TASK_COMMITTED);
}

void qv_tasks_count_delay(qv_game *game) {
    qv_play *play = &game->play;
    if (!play->save_wanted && play->wanted_checkpoints.count == 0) {
        play->save_delay = 0;
    } else if (!play->idle && (play->save_delay >= GIVING_WAY_FROM ||
                               !oldest_waiting(game, 1U << QV_TASK_EVENT))) {
        play->save_delay = (play->save_delay + 1) % ROUND;
    }
}

bool qv_tasks_give_way(const qv_game *game) {
    return game->play.save_delay >= GIVING_WAY_FROM && game->play.save_delay < GIVING_WAY_UNTIL;
}

#include "world/state.h"

#include <quarterview/world/actions.h>

static void tick(qv_world *world, qv_object *object, void *part) {
    qv_timer *timer = part;
    if (timer->paused || ++timer->ticks < qv_ticks_in(timer->seconds)) {
        return;
    }
    timer->ticks = 0;
    qv_world_report(world, QV_EVENT_TIMER, object, nullptr, timer->name);
    if (!timer->loop) {
        qv_part_remove(world, part);
    }
}

#define ROW(...) QV_ROW(qv_timer, __VA_ARGS__)
static const qv_property rows[] = {
    ROW(name, TEXT, "What its event is called.", .initial = QV_TEXT("timer")),
    ROW(seconds, NUMBER, "How long it runs.", .initial = QV_NUMBER(1), .high = QV_LONGEST),
    ROW(loop, FLAG, "Starts again each time."),
    ROW(paused, FLAG, "Holds it."),
    ROW(ticks, INT, "The ticks that it has run.", QV_STATE, .high = QV_NO_LIMIT),
};

const qv_behavior qv_timer_behavior = {
    QV_TABLE("timer", qv_timer, rows, "Raises an event after a time."), .many = true, .tick = tick};

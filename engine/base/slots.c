#include "base/slots.h"

#include <SDL_stdinc.h>

qv_handle qv_slots_take(qv_slots *slots) {
    if (!slots->first_free) {
        if (!QV_PUSH(slots->all, (qv_slot){})) {
            return (qv_handle){};
        }
        slots->first_free = (uint32_t)slots->all.count;
    }
    uint32_t index = slots->first_free - 1;
    qv_slot *slot = &slots->all.items[index];
    slots->first_free = slot->next_free;
    return (qv_handle){index, ++slot->generation};
}

void qv_slots_release(qv_slots *slots, qv_handle handle) {
    if (!qv_slots_holds(slots, handle)) {
        return;
    }
    qv_slot *slot = &slots->all.items[handle.slot];
    // A slot whose generations have run out is never used again.
    if (++slot->generation != 0) {
        slot->next_free = slots->first_free;
        slots->first_free = handle.slot + 1;
    }
}

void qv_slots_free(qv_slots *slots) {
    SDL_free(slots->all.items);
    *slots = (qv_slots){};
}

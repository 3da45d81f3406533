// Thousands of rules may each ask for "hero" in one tick, so a stage keeps its last few answers.
#include "script/run/stage.h"

#include <SDL_stdinc.h>
#include <string.h>

void qv_stage_forget_finds(qv_stage *stage) {
    stage->find_count = 0;
}

static qv_find *entry_for(qv_stage *stage, const char *match) {
    for (size_t i = 0; i < SDL_min(stage->find_count, QV_RECENT_ANSWERS); i++) {
        if (strcmp(stage->finds[i].match, match) == 0) {
            return &stage->finds[i];
        }
    }
    qv_find *entry = &stage->finds[stage->find_count++ % QV_RECENT_ANSWERS];
    *entry = (qv_find){.arrivals = -1};
    // One that does not fit is left nameless, and is looked up anew each time.
    if (strlen(match) < sizeof entry->match && *match) {
        SDL_strlcpy(entry->match, match, sizeof entry->match);
    } else {
        stage->find_count = 0;
    }
    return entry;
}

static const qv_find *look_up(qv_stage *stage, qv_find *entry, const char *match) {
    size_t objects = qv_world_count(stage->world);
    if (entry->arrivals == stage->arrivals && entry->objects == objects) {
        return entry;
    }
    entry->arrivals = stage->arrivals;
    entry->objects = objects;
    entry->count = 0;
    entry->first = (qv_handle){0};
    const qv_object *object;
    for (size_t i = 0; (object = qv_world_next(stage->world, &i));) {
        if (qv_object_matches(object, match) && entry->count++ == 0) {
            entry->first = object->handle;
        }
    }
    return entry;
}

qv_object *qv_stage_find(qv_stage *stage, const char *match) {
    qv_find *entry = entry_for(stage, match);
    qv_object *object = qv_world_object(stage->world, entry->first);
    bool known_absent = entry->arrivals == stage->arrivals && entry->count == 0;
    if (object || known_absent) {
        return object;
    }
    object = qv_world_find(stage->world, match);
    if (object) {
        entry->first = object->handle;
    } else {
        look_up(stage, entry, match);
    }
    return object;
}

size_t qv_stage_count(qv_stage *stage, const char *match) {
    return look_up(stage, entry_for(stage, match), match)->count;
}

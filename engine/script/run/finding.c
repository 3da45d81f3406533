// Thousands of rules may each ask for "hero" in one tick, so a stage keeps its last few answers. Or
// each may ask for another name, and then it indexes them all.
#include "base/hash.h"
#include "script/run/stage.h"

#include <SDL_stdinc.h>
#include <string.h>

#define NOT_COUNTED SIZE_MAX

void qv_stage_forget_finds(qv_stage *stage) {
    stage->find_count = stage->labels.count = 0;
}

void qv_stage_count_in(qv_stage *stage, const qv_object *object, int change) {
    for (size_t i = 0; i < SDL_min(stage->find_count, QV_RECENT_ANSWERS); i++) {
        qv_find *entry = &stage->finds[i];
        if (entry->objects != NOT_COUNTED) {
            entry->objects += (size_t)change;
            entry->count += qv_object_matches(object, entry->match) ? (size_t)change : 0;
        }
    }
}

static qv_find *entry_for(qv_stage *stage, const char *match) {
    for (size_t i = 0; i < SDL_min(stage->find_count, QV_RECENT_ANSWERS); i++) {
        if (*match && strcmp(stage->finds[i].match, match) == 0) {
            return &stage->finds[i];
        }
    }
    qv_find *entry = &stage->finds[stage->find_count++ % QV_RECENT_ANSWERS];
    *entry = (qv_find){.objects = NOT_COUNTED};
    // One that does not fit is left nameless, and is looked up anew each time.
    if (strlen(match) < sizeof entry->match) {
        SDL_strlcpy(entry->match, match, sizeof entry->match);
    }
    return entry;
}

static const qv_find *count(qv_stage *stage, qv_find *entry, const char *match) {
    if (entry->objects == qv_world_count(stage->world)) {
        return entry;
    }
    entry->objects = qv_world_count(stage->world);
    entry->count = 0;
    const qv_object *object;
    for (size_t i = 0; (object = qv_world_next(stage->world, &i));) {
        entry->count += qv_object_matches(object, match);
    }
    return entry;
}

// The label's place in the table, or the empty one where it would go.
static qv_label *place_of(const qv_stage *stage, const char *text) {
    size_t last = stage->labels.count - 1;
    size_t at = (size_t)(qv_hash_word(0, qv_hash_bytes(QV_HASH_START, text, strlen(text))) & last);
    while (stage->labels.items[at].text && strcmp(stage->labels.items[at].text, text) != 0) {
        at = (at + 1) & last;
    }
    return &stage->labels.items[at];
}

static void add_label(qv_stage *stage, const char *text, const qv_object *object) {
    qv_label *label = text ? place_of(stage, text) : NULL;
    if (label && !label->text) {
        *label = (qv_label){text, object->handle};
    }
}

// Without the memory for it, there is no index.
static void index_labels(qv_stage *stage) {
    const qv_object *object;
    size_t labels = 0;
    for (size_t i = 0; (object = qv_world_next(stage->world, &i));) {
        labels += 1 + (size_t)object->kinds.count + (size_t)object->tags.count;
    }
    size_t size = 16;
    while (size < 2 * labels) {
        size *= 2;
    }
    if (!QV_RESERVE(stage->labels, size)) {
        return;
    }
    stage->labels.count = size;
    memset(stage->labels.items, 0, size * sizeof(qv_label));
    for (size_t i = 0; (object = qv_world_next(stage->world, &i));) {
        add_label(stage, object->name, object);
        for (int j = 0; j < object->kinds.count; j++) {
            add_label(stage, object->kinds.items[j].text, object);
        }
        for (int j = 0; j < object->tags.count; j++) {
            add_label(stage, object->tags.items[j].text, object);
        }
    }
}

qv_object *qv_stage_find(qv_stage *stage, const char *match) {
    qv_find *entry = entry_for(stage, match);
    if (stage->find_count >= (size_t)4 * QV_RECENT_ANSWERS && !stage->labels.count) {
        index_labels(stage);
    }
    if (!entry->first.generation && stage->labels.count) {
        entry->first = place_of(stage, match)->oldest;
    }
    qv_object *object = qv_world_object(stage->world, entry->first);
    if (object || (entry->objects == qv_world_count(stage->world) && entry->count == 0)) {
        return object;
    }
    object = qv_world_find(stage->world, match);
    entry->first = object ? object->handle : (qv_handle){0};
    entry->objects = object ? entry->objects : qv_world_count(stage->world);
    entry->count = object ? entry->count : 0;
    return object;
}

size_t qv_stage_count(qv_stage *stage, const char *match) {
    return count(stage, entry_for(stage, match), match)->count;
}

#include "world/state.h"

#include <string.h>

// Indexing an object costs about as much as trying it so many times.
constexpr int TRIES_TO_INDEX = 8;
constexpr int MOST_ASKED_BYTES = 1 << 20;

// Its matches lie from `first` on, but none from `end` up to the labels' `indexed`.
typedef struct label {
    size_t first, end;
    size_t count, counted; // of the matches before this place
    size_t relabellings;   // when that was so
    uint64_t left;         // the serial of the last to leave, which may have had it twice
} label;

static bool same_text(const char *a, const char *b) {
    return a == b || (a && a[0] == b[0] && strcmp(a, b) == 0);
}

static bool lists(qv_list list, const char *name) {
    for (int i = 0; i < list.count; i++) {
        if (same_text(list.items[i].text, name)) {
            return true;
        }
    }
    return false;
}

bool qv_object_matches(const qv_object *object, const char *name) {
    return same_text(object->name, name) || lists(object->kinds, name) || lists(object->tags, name);
}

bool qv_object_matches_any(const qv_object *object, qv_list names) {
    for (int i = 0; i < names.count; i++) {
        const char *name = names.items[i].text;
        if (same_text(name, "any") || qv_object_matches(object, name)) {
            return true;
        }
    }
    return false;
}

qv_object *qv_world_find(const qv_world *world, const char *name) {
    qv_object *object;
    for (size_t i = 0; (object = qv_world_next(world, &i));) {
        if (qv_object_matches(object, name)) {
            break;
        }
    }
    return object;
}

// Its kinds, tags and name in turn, and then nullptr.
static const char *text_of(const qv_object *object, int index) {
    int tag = index - object->kinds.count;
    return tag < 0                     ? object->kinds.items[index].text
           : tag < object->tags.count  ? object->tags.items[tag].text
           : tag == object->tags.count ? object->name
                                       : nullptr;
}

// nullptr when memory runs out.
static label *add_label(qv_world *world, const char *text) {
    qv_labels *labels = &world->labels;
    label *added = QV_NEW(&labels->arena, label, 1);
    const char *copy = qv_arena_text(&labels->arena, text, strlen(text));
    if (!added || !copy || !qv_name_put(&labels->known, &labels->arena, copy, added)) {
        qv_world_check_memory(world, false);
        return nullptr;
    }
    added->first = labels->indexed;
    return added;
}

static bool index_object(qv_world *world, const qv_object *object, size_t place) {
    const char *text;
    for (int i = 0; object->alive && (text = text_of(object, i)); i++) {
        label *known = qv_name_find(&world->labels.known, text);
        known = known ? known : add_label(world, text);
        if (!known) {
            return false;
        }
        known->first = known->first < known->end ? known->first : place;
        known->end = SDL_max(known->end, place + 1);
    }
    return true;
}

static void index_if_cheaper(qv_world *world) {
    qv_labels *labels = &world->labels;
    if (labels->tried / TRIES_TO_INDEX <= world->objects.count - labels->indexed) {
        return;
    }
    while (labels->indexed < world->objects.count &&
           index_object(world, world->objects.items[labels->indexed], labels->indexed)) {
        labels->indexed++;
    }
    labels->tried = 0;
}

// Gives `spare` for a label that is not worth keeping.
static label *ask_for(qv_world *world, const char *text, label *spare) {
    qv_labels *labels = &world->labels;
    index_if_cheaper(world);
    label *known = qv_name_find(&labels->known, text);
    if (!known && labels->asked < MOST_ASKED_BYTES) {
        labels->asked += sizeof(label) + strlen(text);
        known = add_label(world, text);
    }
    *spare = (label){.first = labels->indexed};
    return known ? known : spare;
}

// The place of the next match, or the number of places.
static size_t search(qv_world *world, const label *known, const char *text, size_t place) {
    qv_labels *labels = &world->labels;
    for (;; place++, labels->tried++) {
        place = place < known->end ? place : SDL_max(place, labels->indexed);
        const qv_object *object =
            place < world->objects.count ? world->objects.items[place] : nullptr;
        if (!object || (object->alive && qv_object_matches(object, text))) {
            return place;
        }
    }
}

qv_object *qv_labels_find(qv_world *world, const char *text) {
    label spare;
    label *known = ask_for(world, text, &spare);
    known->first = search(world, known, text, known->first);
    return known->first < world->objects.count ? world->objects.items[known->first] : nullptr;
}

size_t qv_labels_count(qv_world *world, const char *text) {
    qv_labels *labels = &world->labels;
    label spare;
    label *known = ask_for(world, text, &spare);
    if (known->relabellings != labels->relabellings) {
        known->count = known->counted = 0;
        known->relabellings = labels->relabellings;
    }
    size_t place = SDL_max(known->first, known->counted);
    while ((place = search(world, known, text, place)) < world->objects.count) {
        known->count++;
        place++;
    }
    known->counted = labels->counted = world->objects.count;
    return known->count;
}

qv_object *qv_world_resolve(qv_world *world, qv_reference *reference) {
    qv_object *object = qv_world_object(world, reference->object);
    if (reference->name && !(object && qv_object_matches(object, reference->name))) {
        object = qv_labels_find(world, reference->name);
        reference->object = object ? object->handle : (qv_handle){};
    }
    return object;
}

void qv_labels_changed(qv_world *world, const qv_object *object) {
    qv_labels *labels = &world->labels;
    size_t place = qv_world_cursor_after(world, object) - 1;
    labels->relabellings += place < labels->counted;
    const char *text;
    for (int i = 0; object->alive && (text = text_of(object, i)); i++) {
        label *known = qv_name_find(&labels->known, text);
        known = known || place >= labels->indexed ? known : add_label(world, text);
        if (known) {
            known->first = SDL_min(known->first, place);
            known->end = place < labels->indexed ? SDL_max(known->end, place + 1) : known->end;
        }
    }
}

void qv_labels_leave(qv_world *world, const qv_object *object) {
    if (!world->labels.counted) {
        return;
    }
    size_t place = qv_world_cursor_after(world, object) - 1;
    uint64_t serial = qv_object_inner(object)->serial;
    const char *text;
    for (int i = 0; (text = text_of(object, i)); i++) {
        label *known = qv_name_find(&world->labels.known, text);
        if (known && place < known->counted && known->left != serial) {
            known->left = serial;
            known->count--;
        }
    }
}

void qv_labels_forget(qv_world *world) {
    qv_arena_rewind(&world->labels.arena);
    world->labels = (qv_labels){.arena = world->labels.arena};
}

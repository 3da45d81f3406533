#include "world/collision/matching.h"

#include "world/state.h"

// Noting a list's matches reads every body, which pays once this share of them have asked.
constexpr int ASKERS_IN = 64;

// When all places are taken, the least asked about gives way.
static qv_shortlist *shortlist_for(qv_shortlists *all, qv_list names) {
    qv_shortlist *spare = all->lists;
    for (size_t i = 0; i < all->count; i++) {
        if (all->lists[i].names == names.items) {
            return &all->lists[i];
        }
        spare = all->lists[i].asked < spare->asked ? &all->lists[i] : spare;
    }
    spare = all->count < QV_SHORTLISTS ? &all->lists[all->count++] : spare;
    spare->names = names.items;
    spare->asked = 0;
    spare->count = QV_SHORTLIST_LENGTH + 1;
    return spare;
}

static void note_matches(const qv_index *index, qv_shortlist *list, qv_list names) {
    list->count = 0;
    for (uint32_t i = 0; i < index->entries.count && list->count <= QV_SHORTLIST_LENGTH; i++) {
        const qv_object *object = index->entries.items[i].object;
        if (object && qv_object_matches_any(object, names) && list->count++ < QV_SHORTLIST_LENGTH) {
            list->entries[list->count - 1] = i;
        }
    }
}

size_t qv_search_matching(qv_world *world, const qv_box3 *area, qv_list names) {
    qv_index *index = &world->index;
    qv_shortlist *list = shortlist_for(&world->shortlists, names);
    if (++list->asked == index->entries.count / ASKERS_IN + QV_SHORTLISTS) {
        note_matches(index, list, names);
    }
    if (list->count <= QV_SHORTLIST_LENGTH) {
        index->found.count = 0;
        for (size_t i = 0; i < list->count; i++) {
            qv_index_consider(index, &index->entries.items[list->entries[i]], area);
        }
        return index->found.count;
    }
    size_t near = qv_index_search(index, area, false);
    index->found.count = 0;
    for (size_t i = 0; i < near; i++) {
        if (qv_object_matches_any(index->found.items[i]->object, names)) {
            index->found.items[index->found.count++] = index->found.items[i];
        }
    }
    return index->found.count;
}

// Finds what each sensing body met in this tick, and reports the differences from the last.
#include "world/collision/body.h"

// Touches grow as the square of the bodies in one heap.
constexpr int MOST_TOUCHES = 4000000;

// Solid bodies stop just short of each other, and that counts as touching.
static qv_box3 feeler(const qv_world *world, qv_box3 box) {
    return qv_box3_grown(box, 2 * qv_world_space(world)->skin);
}

bool qv_object_touches(const qv_world *world, const qv_object *a, const qv_object *b) {
    qv_box3 first = feeler(world, qv_object_box(world, a));
    qv_box3 second = qv_object_box(world, b);
    return qv_box3_meets(&first, &second);
}

bool qv_entry_met(const qv_entry *entry, const qv_box3 *box, qv_vec3 moved, float *when) {
    // Runs the tick backwards, as the entry saw it.
    qv_crossing crossing;
    bool met = qv_box3_cross(box, qv_vec3_less(entry->moved, moved), &entry->box, &crossing);
    *when = 1 - crossing.leave;
    // What met only as the tick began, and has parted since, belongs to the tick before.
    return met && (crossing.axis < 0 || crossing.leave < 1);
}

static bool fired(const qv_world *world, const qv_object *gun, const qv_object *object) {
    const qv_projectile *shot = qv_object_part(object, &qv_projectile_behavior);
    return shot && qv_object_carries(world, gun, shot->owner.object);
}

static void sense(qv_world *world, qv_object *object) {
    const qv_entry *entry = qv_body_entry(world, object->body);
    if (!entry) {
        return;
    }
    qv_box3 box = feeler(world, entry->box);
    qv_box3 area = qv_box3_swept(box, qv_vec3_times(entry->moved, -1));
    size_t count = qv_search_matching(world, &area, object->body->senses);
    for (size_t i = 0; i < count; i++) {
        const qv_entry *other = world->index.found.items[i];
        float when;
        if (qv_entries_interact(entry, other) && qv_entry_met(other, &box, entry->moved, &when) &&
            !fired(world, object, other->object) && !fired(world, other->object, object)) {
            qv_contact contact = {qv_object_inner(object)->serial,
                                  qv_object_inner(other->object)->serial, object->handle,
                                  other->object->handle};
            qv_world_check_memory(world, QV_PUSH(world->contacts, contact));
        }
    }
}

static int compare(const void *first, const void *second) {
    const qv_contact *a = first;
    const qv_contact *b = second;
    if (a->self_serial != b->self_serial) {
        return a->self_serial < b->self_serial ? -1 : 1;
    }
    return (a->other_serial > b->other_serial) - (a->other_serial < b->other_serial);
}

// Reports each contact that is in one sorted list and not the other.
static void report_missing(qv_world *world, const qv_contacts *from, const qv_contacts *others,
                           qv_event_kind kind) {
    size_t at = 0;
    for (size_t i = 0; i < from->count; i++) {
        const qv_contact *contact = &from->items[i];
        while (at < others->count && compare(&others->items[at], contact) < 0) {
            at++;
        }
        if ((at == others->count || compare(&others->items[at], contact) != 0) &&
            qv_world_object(world, contact->self)) {
            qv_world_emit(world, (qv_event){kind, contact->self, contact->other});
        }
    }
}

static void sort_contacts(qv_contacts *contacts, size_t first) {
    for (size_t i = first + 1; i < contacts->count; i++) {
        if (compare(&contacts->items[i - 1], &contacts->items[i]) > 0) {
            SDL_qsort(contacts->items + first, contacts->count - first, sizeof(qv_contact),
                      compare);
            return;
        }
    }
}

void qv_bodies_touch(qv_world *world) {
    qv_contacts spare = world->old_contacts;
    world->old_contacts = world->contacts;
    world->contacts = spare;
    world->contacts.count = world->shortlists.count = 0;
    for (size_t i = 0; i < world->sensors.count; i++) {
        size_t first = world->contacts.count;
        sense(world, world->sensors.items[i]);
        if (world->contacts.count > MOST_TOUCHES) {
            world->contacts.count = 0;
            qv_world_check(world, qv_fail(&world->error, "a scene can have at most four million "
                                                         "touches at once"));
            return;
        }
        sort_contacts(&world->contacts, first);
    }
    // They are in order already, unless an old object got its body late.
    sort_contacts(&world->contacts, 0);
    report_missing(world, &world->old_contacts, &world->contacts, QV_EVENT_LEAVE);
    report_missing(world, &world->contacts, &world->old_contacts, QV_EVENT_TOUCH);
}

#include "world/behaviors/gait.h"
#include "world/choices.h"

#include <quarterview/world/actions.h>

static void start(qv_world *world, qv_object *object, void *) {
    qv_world_check(world, qv_object_sense(world, object, "any", &world->error));
}

static void move_within_scene(qv_world *world, const qv_portal *portal, qv_object *traveller) {
    const qv_object *entrance = qv_labels_find(world, portal->entrance);
    if (entrance) {
        qv_object_teleport(world, traveller, entrance->at);
    } else {
        qv_world_check(world, qv_fail(&world->error,
                                      "a portal leads to `%s`, which is not in this "
                                      "scene",
                                      portal->entrance));
    }
}

static void admit(qv_world *world, qv_object *door, qv_object *other) {
    const qv_portal *portal = qv_object_part(door, &qv_portal_behavior);
    // One who arrives on a portal must step off it before it works.
    if (!portal || !portal->open || world->scene.ticks <= qv_object_inner(other)->placed + 1 ||
        !(portal->who ? qv_object_matches(other, portal->who) : qv_object_is_player(other))) {
        return;
    }
    qv_world_report(world, QV_EVENT_PORTAL, door, other, nullptr);
    if (!portal->to.name && portal->entrance) {
        move_within_scene(world, portal, other);
    }
}

void qv_portals_admit(qv_world *world) {
    bool any = qv_world_kind(world, &qv_portal_behavior)->parts.count > 0;
    for (size_t i = 0; any && i < world->events.count; i++) {
        qv_event event = world->events.items[i];
        qv_object *door =
            event.kind == QV_EVENT_TOUCH ? qv_world_object(world, event.self) : nullptr;
        qv_object *other = qv_world_object(world, event.other);
        if (door && other) {
            admit(world, door, other);
        }
    }
}

#define ROW(...) QV_ROW(qv_portal, __VA_ARGS__)
static const qv_property rows[] = {
    ROW(to, ASSET, "The scene that it leads to; by default this one.", .asset = "scene"),
    ROW(entrance, TEXT, "The name of the object there at which the traveller appears."),
    ROW(transition, CHOICE, "How the picture changes.", .choices = qv_transition_names),
    ROW(seconds, NUMBER, "How long that takes.", .initial = QV_NUMBER(0.6), .high = 60),
    ROW(color, COLOR, "What a fade passes through.", .initial = QV_COLOR(0, 0, 0, 255)),
    ROW(who, TEXT, "The name, prefab or tag that may enter; by default what the player steers."),
    ROW(carry, FLAG, "The traveller itself goes to the other scene.", .initial = QV_FLAG(true)),
    ROW(open, FLAG, "Whether it works.", .initial = QV_FLAG(true)),
};

const qv_behavior qv_portal_behavior = {
    QV_TABLE("portal", qv_portal, rows, "Leads to another scene, or another place in this one."),
    .start = start};

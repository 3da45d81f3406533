// Finds an object's children without going through the whole scene for each question.
#include "script/run/stage.h"
#include "world/inner.h"

// Those that it was made with come right after it.
static qv_object *find_nearby(qv_stage *stage, const qv_object *parent, const char *match) {
    constexpr int NEARBY = 16;
    size_t cursor = qv_world_cursor_after(stage->world, parent);
    qv_object *object;
    for (int i = 0; i < NEARBY && (object = qv_world_next(stage->world, &cursor)); i++) {
        if (qv_object_inner(object)->attached && qv_object_parent(stage->world, object) == parent &&
            qv_object_matches(object, match)) {
            return object;
        }
    }
    return nullptr;
}

// Links each actor to its oldest child, and each child to the next.
static void link_children(lua_State *lua, qv_stage *stage) {
    qv_lua_charge(lua, (int64_t)qv_world_count(stage->world));
    qv_object *object;
    for (size_t i = 0; (object = qv_world_next(stage->world, &i));) {
        qv_actor_of(stage, object)->family = (qv_family){};
    }
    for (size_t i = 0; (object = qv_world_next(stage->world, &i));) {
        qv_object *parent = qv_object_parent(stage->world, object);
        if (parent) {
            qv_family *family = &qv_actor_of(stage, parent)->family;
            qv_actor *last = qv_actor_find(stage, family->last_child);
            *(last ? &last->family.next_sibling : &family->first_child) = object->handle;
            family->last_child = object->handle;
        }
    }
    stage->children_linked = true;
}

qv_object *qv_actor_child(lua_State *lua, const qv_actor *parent, const char *match) {
    qv_stage *stage = parent->stage;
    qv_object *nearby = find_nearby(stage, parent->record, match);
    if (nearby || parent->ended) {
        return nearby;
    }
    if (!stage->children_linked) {
        link_children(lua, stage);
    }
    const qv_actor *child = qv_actor_find(stage, parent->family.first_child);
    for (; child; child = qv_actor_find(stage, child->family.next_sibling)) {
        qv_lua_charge(lua, 1);
        if (!child->ended && qv_object_matches(child->record, match)) {
            return child->record;
        }
    }
    return nullptr;
}

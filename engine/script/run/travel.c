// Objects that go from one scene to another.
#include "script/lua/actor_proxy.h"
#include "script/run/changes.h"
#include "world/labels.h"

#include <lauxlib.h>
#include <quarterview/world/movers.h>
#include <stdlib.h>

static void mark(qv_stage *stage, qv_object *object) {
    if (object && object->alive) {
        qv_actor_of(stage, object)->travelling = true;
    }
}

qv_object *qv_stage_followed(const qv_stage *stage) {
    qv_reference follow = qv_world_scene(stage->world)->camera.follow;
    return follow.name ? qv_labels_find(stage->world, follow.name)
                       : qv_world_object(stage->world, follow.object);
}

static bool is_travelling(const qv_stage *stage, const qv_object *object) {
    const qv_actor *actor = object ? qv_actor_find(stage, object->handle) : nullptr;
    return actor && actor->travelling;
}

// Repeats a step for every object until it says of none that it did anything.
static void spread(qv_stage *stage, bool (*step)(qv_stage *, qv_object *)) {
    for (bool more = true; more;) {
        more = false;
        qv_object *object;
        for (size_t i = 0; (object = qv_world_next(stage->world, &i));) {
            more |= step(stage, object);
        }
    }
}

static bool mark_child(qv_stage *from, qv_object *object) {
    bool follows =
        !is_travelling(from, object) && is_travelling(from, qv_object_parent(from->world, object));
    mark(from, follows ? object : nullptr);
    return follows;
}

void qv_choose_travellers(qv_stage *from, const qv_change *change) {
    lua_State *lua = from->game->lua;
    if (change->carried_ref) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, change->carried_ref);
        for (lua_Integer i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++) {
            const qv_actor *actor = qv_lua_to_proxy(lua, -1)->actor;
            mark(from, actor && actor->stage == from ? qv_actor_object(actor) : nullptr);
            lua_pop(lua, 1);
        }
        lua_pop(lua, 2);
    } else if (change->entrance && change->kind != QV_RESTART) {
        mark(from, qv_stage_followed(from));
    }
    spread(from, mark_child);
    const qv_object *followed = qv_stage_followed(from);
    from->departure.happened = is_travelling(from, followed);
    from->departure.at = from->departure.happened ? followed->at : (qv_vec3){};
}

// A scene that its hero left gets the hero back, even if the change names no entrance.
static bool bring_back(qv_stage *from, const qv_stage *to, const qv_change *change) {
    qv_object *followed = qv_stage_followed(from);
    const char *wanted = qv_world_scene(to->world)->camera.follow.name;
    bool returns = to->departure.happened && !change->entrance && !change->carried_ref &&
                   followed && wanted && !qv_stage_followed(to) &&
                   qv_object_matches(followed, wanted);
    if (returns) {
        mark(from, followed);
        spread(from, mark_child);
    }
    return returns;
}

static void remove_quietly(qv_stage *stage, qv_object *object) {
    qv_actor_of(stage, object)->silent = true;
    qv_object_destroy(stage->world, object);
}

// The children of those that travellers have replaced go too, with no `destroy` rules.
static bool remove_orphan(qv_stage *stage, qv_object *object) {
    const qv_attach *attach = qv_object_part(object, &qv_attach_behavior);
    const qv_actor *parent = attach ? qv_actor_find(stage, attach->parent.object) : nullptr;
    bool orphaned = parent && parent->ended && parent->silent;
    if (orphaned) {
        remove_quietly(stage, object);
    }
    return orphaned;
}

// A table of the stage's objects by name. Each name has a list, the oldest first.
static void push_named(lua_State *lua, const qv_stage *stage) {
    lua_newtable(lua);
    qv_object *object;
    for (size_t i = 0; (object = qv_world_next(stage->world, &i));) {
        if (object->name) {
            luaL_getsubtable(lua, -1, object->name);
            lua_pushlightuserdata(lua, object);
            lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
            lua_pop(lua, 1);
        }
    }
}

// Takes the oldest of a name that has not been taken, from that table on top of the stack.
static qv_object *take_named(lua_State *lua, const char *name) {
    int top = lua_gettop(lua);
    qv_object *found = nullptr;
    if (name && lua_getfield(lua, top, name) == LUA_TTABLE) {
        lua_getfield(lua, top + 1, "taken");
        lua_Integer taken = lua_tointeger(lua, -1) + 1;
        lua_rawgeti(lua, top + 1, taken);
        found = lua_touserdata(lua, -1);
        lua_pushinteger(lua, taken);
        lua_setfield(lua, top + 1, "taken");
    }
    lua_settop(lua, top);
    return found;
}

typedef struct move {
    qv_handle from, to;
} move;

static int compare_moves(const void *left, const void *right) {
    const qv_handle *a = &((const move *)left)->from;
    const qv_handle *b = &((const move *)right)->from;
    return a->slot != b->slot ? (a->slot > b->slot) - (a->slot < b->slot)
                              : (a->generation > b->generation) - (a->generation < b->generation);
}

// A handle of the old world would name a stranger in the new one.
static void mend_references(void *record, const qv_table *table, const move *moves, size_t count) {
    for (size_t i = 0; i < table->count; i++) {
        const qv_property *property = &table->properties[i];
        if (property->type != QV_TYPE_OBJECT || property->flags & QV_LIST) {
            continue;
        }
        qv_reference *reference = (qv_reference *)((char *)record + property->offset);
        const move *found =
            bsearch(&(move){reference->object}, moves, count, sizeof *moves, compare_moves);
        reference->object = found ? found->to : (qv_handle){};
    }
}

// The old scene shows it until the transition ends, with a copy of its variables for its rules.
static void leave_double(qv_stage *from, qv_object *object, qv_actor *original) {
    lua_State *lua = from->game->lua;
    qv_actor *twin = qv_actor_adopt(from, object, original->prefab, 0);
    if (!twin) {
        qv_lua_no_memory(lua);
    }
    twin->state = original->state;
    qv_lua_push_actor(lua, twin);
    qv_lua_push_actor(lua, original);
    if (lua_getiuservalue(lua, -1, 1) == LUA_TTABLE) {
        lua_newtable(lua);
        for (lua_pushnil(lua); lua_next(lua, -3);) {
            lua_pushvalue(lua, -2);
            lua_insert(lua, -2);
            lua_rawset(lua, -4);
        }
        lua_setiuservalue(lua, -4, 1);
    }
    lua_pop(lua, 3);
}

// The hero that a scene places for itself, if that has no name and its camera would follow this one
// as well.
static qv_object *unnamed_hero(const qv_stage *stage, const qv_object *traveller) {
    const char *wanted = qv_world_scene(stage->world)->camera.follow.name;
    qv_object *own =
        wanted && qv_object_matches(traveller, wanted) ? qv_stage_followed(stage) : nullptr;
    return own && !own->name && !is_travelling(stage, own) ? own : nullptr;
}

static move carry(qv_stage *from, qv_stage *to, qv_object *object) {
    qv_error error = {"out of memory"};
    qv_actor *actor = qv_actor_find(from, object->handle);
    bool is_child = qv_object_part(object, &qv_attach_behavior) != nullptr;
    qv_object *namesake = nullptr;
    if (!is_child) {
        namesake = take_named(to->game->lua, object->name);
        namesake = namesake ? namesake : unnamed_hero(to, object);
    }
    qv_object *copy = qv_object_copy(to->world, object, &error);
    if (!copy || !qv_actor_attach(actor, to, copy)) {
        qv_lua_fail(to->game->lua, &error);
    }
    from->by_slot.items[object->handle.slot] = nullptr;
    from->live_actors--;
    copy->velocity = (qv_vec3){};
    if (namesake) {
        copy->at = namesake->at;
        remove_quietly(to, namesake);
    }
    if (from->left) {
        leave_double(from, object, actor);
    } else {
        qv_object_destroy(from->world, object);
    }
    return (move){object->handle, copy->handle};
}

static const qv_object *find_entrance(qv_stage *stage, const qv_change *change) {
    const qv_object *entrance =
        change->entrance ? qv_world_find(stage->world, change->entrance) : nullptr;
    if (change->entrance && !entrance) {
        qv_fault(&stage->game->faults, change->asked_at,
                 "the scene \"%s\" has no object named \"%s\" to be the entrance",
                 stage->plan->name, change->entrance);
    }
    return entrance;
}

void qv_move_travellers(qv_stage *from, const qv_change *change) {
    qv_stage *to = from->game->play.top;
    const qv_object *entrance = find_entrance(to, change);
    bool returns = bring_back(from, to, change);
    to->departure.happened = false;
    size_t count = 0;
    qv_object *object;
    for (size_t i = 0; (object = qv_world_next(from->world, &i));) {
        count += is_travelling(from, object);
    }
    move *moves = lua_newuserdatauv(from->game->lua, count * sizeof *moves, 0);
    push_named(from->game->lua, to);
    for (size_t i = 0, done = 0; done < count && (object = qv_world_next(from->world, &i));) {
        if (is_travelling(from, object)) {
            moves[done++] = carry(from, to, object);
        }
    }
    qsort(moves, count, sizeof *moves, compare_moves);
    for (size_t i = 0; i < count; i++) {
        object = qv_world_object(to->world, moves[i].to);
        qv_actor_find(to, moves[i].to)->travelling = false;
        for (void *part = nullptr; (part = qv_object_next_part(object, part));) {
            mend_references(part, &qv_part_behavior(part)->table, moves, count);
        }
        object->at = entrance ? entrance->at : returns ? to->departure.at : object->at;
    }
    spread(to, remove_orphan);
    object = count == 0 && entrance ? qv_stage_followed(to) : nullptr;
    if (object) {
        qv_object_teleport(to->world, object, entrance->at);
    } else if (count == 0 && entrance && change->kind == QV_GO && from->below) {
        qv_fault(&from->game->faults, change->asked_at,
                 "the pushed scene \"%s\" has no one to take to the entrance", from->plan->name);
        qv_fault_hint(&from->game->faults,
                      "to leave from the scene beneath it, call pop() before go()");
    }
    qv_world_scene(to->world)->camera.placed &= count == 0;
    lua_pop(from->game->lua, 2);
    qv_stage_sweep(from);
}

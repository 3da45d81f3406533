// An actor is what owns rules and variables: an object, a running scene or the game.
#pragma once
#include "script/game.h"

typedef struct qv_rule_memory {
    qv_task task;
    bool was_true;  // of a `when` rule
    bool cut_short; // by a load, and due to start again
} qv_rule_memory;

// Good while its stage's `children_linked` holds.
typedef struct qv_family {
    qv_handle first_child, last_child, next_sibling;
} qv_family;

struct qv_actor {
    const qv_prefab *prefab;
    qv_stage *stage; // nullptr for the game's
    void *record;    // its qv_object or qv_scene; for a tick after its destruction, a copy
    qv_handle handle;
    qv_family family;
    int64_t id;                // the same across scenes and saves
    struct qv_proxy *proxy;    // what rules hold, once any has asked
    int holds;                 // by its scene, its tasks and its due events; the last one frees it
    int state, age, state_age; // the ages are in ticks, and kept up only for `every` rules
    unsigned state_changes;
    bool silent; // it goes with no `destroy` rule
    bool started, ended, travelling, owns_record;
    qv_rule_memory memory[]; // one for each rule
};

// These report failure by `error`, since the world calls them.

// An object as a prefab describes it, with no actor or children.
qv_object *qv_make_object(qv_game *game, qv_world *world, const qv_prefab *prefab, qv_error *error);
// One with an actor. `id` is 0 for a new one.
qv_actor *qv_actor_create(qv_stage *stage, const qv_prefab *prefab, int64_t id, qv_error *error);
// The same with its children, and with its `start` rules due. `parent` may be nullptr.
qv_actor *qv_actor_spawn(qv_stage *stage, const qv_prefab *prefab, const qv_actor *parent,
                         qv_error *error);
// For a scene or the game.
qv_actor *qv_actor_alone(qv_game *game, const qv_prefab *prefab, int64_t id);
// For an object that has none. nullptr when memory runs out.
qv_actor *qv_actor_adopt(qv_stage *stage, qv_object *object, const qv_prefab *prefab, int64_t id);
// Makes an actor that of an object in a stage.
bool qv_actor_attach(qv_actor *actor, qv_stage *stage, qv_object *object);

// Gives it the place, extent, path and picture that its map object has.
bool qv_place_from_map(qv_world *world, qv_object *object, const qv_prefab *prefab,
                       qv_error *error);
// Gives an object a body if a `touch` or `leave` rule concerns it.
bool qv_object_listen(qv_game *game, qv_world *world, const qv_prefab *prefab, qv_object *object,
                      qv_error *error);

// An object's, even if it was destroyed in this tick or the last. nullptr if it has none.
qv_actor *qv_actor_find(const qv_stage *stage, qv_handle handle);
// The same for a live object, making one for an object that C code created. May raise.
qv_actor *qv_actor_of(qv_stage *stage, qv_object *object);

void qv_actor_release(qv_actor *actor);
// Parts an actor from its proxy. The proxy stays known by its id if the object may come back.
void qv_actor_retire(qv_game *game, qv_actor *actor, bool may_return);

void qv_actor_set_state(lua_State *lua, qv_actor *actor, int state);

static inline qv_object *qv_actor_object(const qv_actor *actor) {
    return actor && actor->prefab->owner == QV_OWNER_OBJECT ? actor->record : nullptr;
}

// The object that this one is attached to, or nullptr.
qv_object *qv_object_parent(const qv_world *world, const qv_object *object);
// A child that matches, or nullptr.
qv_object *qv_actor_child(lua_State *lua, const qv_actor *parent, const char *match);

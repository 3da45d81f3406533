// A stage is a scene that is running.
#pragma once
#include "script/run/actor.h"

typedef struct qv_tile_edit {
    int layer;
    qv_cell cell;
    uint32_t original;
    size_t order; // the first edit of a cell knows its original
} qv_tile_edit;

struct qv_stage {
    qv_game *game;
    qv_scene_plan *plan;
    qv_world *world;
    uint64_t seed;
    struct {
        bool happened; // the followed object has travelled to another scene
        qv_vec3 at;    // from here
    } departure;
    qv_actor *self;
    qv_stage *below;

    QV_ARRAY(qv_actor *) by_slot;   // of their objects' handles
    QV_ARRAY(qv_actor *) listeners; // objects with rules that no event of the world's starts
    QV_ARRAY(qv_actor *) fallen;    // destroyed in the last tick, and then in this one
    size_t fallen_before, live_actors;
    uint32_t events; // a bit for each qv_on that some object here has had a rule for
    QV_ARRAY(qv_tile_edit) tile_edits;
    size_t distinct_edits; // how many there were when repeats were last dropped
    qv_image backdrop;     // of an overlay: a picture of the scene beneath

    size_t events_done;   // of the world's, in this tick
    bool children_linked; // cleared whenever an object may have gained or lost a parent
    bool opened;          // the modules know of it
    bool forgotten;       // it will not be remembered this time
    bool left;            // only its `draw` and `tick` rules run, until it has faded
    bool resumed;         // made from saved state, and has not yet ticked
    bool out_of_memory;   // in a call from the world
    void *module_data[QV_MODULE_MAX];
};

// All of these but the last three may raise an error.

// A world with a scene's properties and map, and no objects. The stage may be nullptr.
qv_world *qv_make_world(qv_game *game, const qv_scene_plan *plan, uint64_t seed, qv_stage *stage,
                        qv_error *error);

// Puts a stage with no objects on top of the stack.
qv_stage *qv_stage_push(qv_game *game, qv_scene_plan *plan, uint64_t seed, int64_t id);
// Places the objects that its files describe.
void qv_stage_fill(qv_stage *stage);
// Tells the modules of it, once it has its objects.
void qv_stage_open(qv_stage *stage);
void qv_stage_settle(qv_stage *stage);
// Makes it what `scene` and `camera` are.
void qv_stage_act(qv_stage *stage);

// The object that its camera follows, or nullptr.
qv_object *qv_stage_followed(const qv_stage *stage);

// Clears away old actors, and gives one to each object that has none.
void qv_stage_sweep(qv_stage *stage);

bool qv_stage_set_tile(qv_stage *stage, int layer, qv_cell cell, uint32_t tile);
// Leaves one edit for each cell, in order.
void qv_stage_tidy_tiles(qv_stage *stage);
void qv_stage_undo_tiles(qv_stage *stage);
// Stops its rules and undoes its changes to the map.
void qv_stage_leave(qv_stage *stage);
void qv_stage_free(qv_stage *stage);

// Tells a path search where one body can stand, and how it can get from square to square.
#pragma once
#include "world/collision/body.h"

// A square of the ground, and the height of a surface in it.
typedef struct qv_foothold {
    int x, y;
    float z;
    bool on_ramp;

    // The search's own.
    bool closed;
    float cost;
    uint32_t parent; // one more than an index
} qv_foothold;

typedef struct qv_scout {
    qv_world *world;
    const qv_space *space;
    const qv_object *object;
    qv_inner_body shape;
    float step, jump;
    size_t first; // its obstacles are the world's from here on, until the caller pops them
    // Whether a body is held up there, by y and x about the square that it last looked around.
    bool is_crowded[3][3];
} qv_scout;

// Returns where the object is now.
qv_foothold qv_scout_begin(qv_scout *self, qv_world *world, const qv_object *object);

// Of the surfaces with room to stand in a place's square, gives the nearest to its elevation.
// False, with only the square given, if there is none.
bool qv_scout_find_footing(qv_scout *self, qv_vec3 goal, qv_foothold *best);

// Where the object is when its body is in the middle of a square.
qv_vec3 qv_scout_place(const qv_scout *self, int x, int y, float z);

// Takes in a square and its neighbours, for the two below. Bodies on the move, or held up,
// are left out.
void qv_scout_look_around(qv_scout *self, const qv_foothold *here);
// Fills in the height that a move leads to, and the move's cost. False if it cannot be made.
bool qv_scout_try_move(const qv_scout *self, const qv_foothold *from, qv_foothold *to);
// Whether the body has room all the way.
bool qv_scout_fits(const qv_scout *self, qv_vec3 from, qv_vec3 to);

// Small 3D models built of rounded solids. z is up, and a figure faces along +y.
#pragma once
#include "kit/palette.h"
#include <cglm/struct/vec3.h>

#define V(x, y, z) ((vec3s){{(x), (y), (z)}})

constexpr int MOST_PARTS = 400;
constexpr int MOST_DECALS = 48;
typedef enum axis { X_AXIS, Y_AXIS, Z_AXIS } axis;

// A point of a surface on its way to becoming a pixel. A pattern may change `ramp` and `level`.
typedef struct spot {
    vec3s at, normal; // in the part's own space
    int x, y;         // the pixel
    int ramp;
    float level; // the tone that the light gave it
} spot;

typedef struct material {
    int ramp;
    float lift; // tones added to the lighting
    void (*pattern)(spot *here);
    bool glows; // lit from within: brightest where it faces the camera
} material;

typedef struct pose {
    vec3s origin, axes[3];
} pose;

typedef enum shape { BALL, BOX, ROD, DRUM, RING, WEDGE } shape;

typedef struct part {
    shape kind;
    pose place;
    vec3s size;
    float rounding, reach;
    material skin;
    bool carves;
} part;

// Pixels pinned to a point, for details that must stay crisp, such as eyes.
typedef struct decal {
    vec3s at;
    const char *rows; // as for stamp()
    int ramp;
} decal;

typedef struct model {
    pose place; // where the next part goes; copy it to come back to it
    int part_count, decal_count;
    part parts[MOST_PARTS];
    decal decals[MOST_DECALS];
} model;

void reset_model(model *body);
void move(model *body, vec3s by);
void turn(model *body, axis about, float degrees);

void ball(model *body, vec3s centre, vec3s radii, material skin);
void sphere(model *body, vec3s centre, float radius, material skin);
void box(model *body, vec3s low, vec3s high, float rounding, material skin);
// A limb with round ends.
void rod(model *body, vec3s from, vec3s to, float from_radius, float to_radius, material skin);
// An upright cylinder or cone with flat ends.
void drum(model *body, vec3s base, float height, float base_radius, float top_radius,
          material skin);
// A torus that lies flat.
void ring(model *body, vec3s centre, float radius, float thickness, material skin);
// A gable whose ridge runs along x; `size` is its half length, half width and height.
void wedge(model *body, vec3s base, vec3s size, material skin);
// Makes the latest part cut into those before it.
void carve(model *body);
void pin(model *body, vec3s at, const char *rows, int ramp);

vec3s direction_in(const pose *place, vec3s direction);
vec3s point_in(const pose *place, vec3s point);
// Negative inside the part.
float distance_to(const part *solid, vec3s point);

// The isle's people: one small body, dressed in different ways and posed for each frame.
#pragma once
#include "kit/model.h"

typedef struct stance {
    float stride; // −1 to 1: which leg is forward, and how far
    float lift;   // −1 to 1: which foot is off the ground
    float bob;    // how far the body has risen
    float reach;  // 0 to 1: arms thrown up
    bool blinks;
    bool close; // for a portrait, whose face has room for more
} stance;

typedef struct outfit {
    const char *name;
    int coat;                               // a ramp
    float girth, stature;                   // of the body, added to the hero's
    void (*head)(model *body);              // hair and hat, about the middle of the head
    void (*hand)(model *body, float swing); // what the right hand holds
} outfit;

extern const outfit hero_outfit, keeper_outfit, trader_outfit, ferryman_outfit, child_outfit;

void build_figure(model *body, const outfit *dress, stance posture);
stance walking(int frame, int frames);

void build_ghost(model *body, int ramp, float phase, bool close);
void build_nanny(model *body, float phase, bool close);
void build_gale(model *body, float phase);
void build_hen(model *body, float stride, float peck);
void build_cat(model *body, float phase, bool close);

// Screen directions, anticlockwise from the one that faces the viewer.
extern const char *const facing_names[8];

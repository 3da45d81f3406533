// Turns a model into pixel art: one ray a pixel, light cut into a ramp's tones, and outlines.
#pragma once
#include "kit/canvas.h"
#include "kit/model.h"

typedef struct camera {
    vec3s right, down; // the step in the model for one pixel
    vec3s forward, light;
    bool bare; // no outline
} camera;

// The games' own projection, for things that must fit the grid: a tile is 16 units on each side.
camera grid_camera();

// A true view from `pitch` degrees above the horizon, at `zoom` pixels to the unit.
camera free_camera(float pitch, float zoom);

// Draws the model with its origin at the pixel corner x, y.
void render(canvas picture, const model *body, camera view, float x, float y);

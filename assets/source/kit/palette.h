// The one palette. A ramp is six tones from dark to light, cooler in shadow and warmer in light;
// a colour is a ramp plus a tone, as in `GRASS + 3`.
#pragma once
#include <stdint.h>

constexpr int TONES = 6;
constexpr int CYCLE_LENGTH = 8;
constexpr int VEIL_STEPS = 16;

enum {
    CLEAR,
    INK,
    GRASS,
    HAY = GRASS + TONES,
    PINE = HAY + TONES,
    AMBER = PINE + TONES,
    ROSE = AMBER + TONES,
    EARTH = ROSE + TONES,
    SAND = EARTH + TONES,
    STONE = SAND + TONES,
    ROCK = STONE + TONES,
    WOOD = ROCK + TONES,
    RED = WOOD + TONES,
    GOLD = RED + TONES,
    BLUE = GOLD + TONES,
    SKIN = BLUE + TONES,
    CREAM = SKIN + TONES,
    SPIRIT = CREAM + TONES,
    VIOLET = SPIRIT + TONES,
    NIGHT = VIOLET + TONES, // NIGHT runs on into DUSK, for the sky
    DUSK = NIGHT + TONES,
    RIPPLE = DUSK + TONES,        // 116 to 123, cycled by the games
    FALL = RIPPLE + CYCLE_LENGTH, // 124 to 131, likewise
    VEIL = FALL + CYCLE_LENGTH,   // white, from faint to solid
    SHADE = VEIL + VEIL_STEPS,    // translucent ink
    GLASS,                        // nearly solid ink, for panels
    COLORS
};

// Red, green, blue and alpha. Each is exact in RGB565, so both renderers show the same colour.
void palette_rgba(int color, uint8_t rgba[4]);

// The ramp's tone that holds `level`, clamped to its ends.
int tone(int ramp, float level);

// The colour some steps along its own ramp; colours outside the ramps stay as they are.
int shift(int color, int steps);

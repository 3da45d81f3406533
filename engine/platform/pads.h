// Game controllers, which may come and go at any time.
#pragma once
#include <quarterview/platform/input.h>

#include <SDL_events.h>

// The zero value has not started.
typedef struct qv_pads {
    struct {
        SDL_GameController *controller;
        SDL_JoystickID id;
        int16_t axes[QV_AXIS_COUNT]; // before the dead zone
    } slots[QV_PAD_COUNT];
    bool tried, started;
} qv_pads;

// Does nothing the second time.
void qv_pads_start(qv_pads *pads);
void qv_pads_stop(qv_pads *pads);

// Ignores events that are not about controllers.
void qv_pads_take(qv_pads *pads, const SDL_Event *event, qv_input *input);

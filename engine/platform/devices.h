// Gathers the events of the keyboard, the mouse and the controllers into input records.
#pragma once
#include "base/array.h"
#include "platform/pads.h"
#include "platform/viewport.h"

// The zero value has seen nothing.
typedef struct qv_devices {
    qv_input gathering; // for the next tick
    SDL_Point mouse;    // in the window
    QV_ARRAY(char) typed;
    qv_pads pads;
} qv_devices;

// Frees what the event owns.
void qv_devices_take(qv_devices *devices, SDL_Event *event);

// Hands over all that was gathered since the last call.
void qv_devices_tick(qv_devices *devices, const qv_viewport *viewport, qv_input *input);

void qv_devices_set_composition(qv_devices *devices, const char *text, int cursor);

void qv_devices_free(qv_devices *devices);

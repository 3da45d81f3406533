#include "platform/pads.h"

#include "base/array.h"

#include <SDL.h>
#include <math.h>

static_assert(QV_PAD_RIGHT - QV_PAD_A == SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "SDL's order");
static_assert(QV_AXIS_RIGHT_TRIGGER == (int)SDL_CONTROLLER_AXIS_TRIGGERRIGHT, "SDL's order");

// A button lets go lower than it presses, so that a trembling stick does not chatter.
constexpr int DEAD_ZONE = 7000;
constexpr int PRESS_AT = 16384;
constexpr int RELEASE_AT = 12288;

static const struct {
    qv_button button;
    qv_axis axis;
    int sign;
} axis_buttons[] = {
    {QV_PAD_LEFT_TRIGGER, QV_AXIS_LEFT_TRIGGER, 1},
    {QV_PAD_RIGHT_TRIGGER, QV_AXIS_RIGHT_TRIGGER, 1},
    {QV_PAD_STICK_LEFT, QV_AXIS_STICK_X, -1},
    {QV_PAD_STICK_RIGHT, QV_AXIS_STICK_X, 1},
    {QV_PAD_STICK_UP, QV_AXIS_STICK_Y, -1},
    {QV_PAD_STICK_DOWN, QV_AXIS_STICK_Y, 1},
    {QV_PAD_AIM_LEFT, QV_AXIS_AIM_X, -1},
    {QV_PAD_AIM_RIGHT, QV_AXIS_AIM_X, 1},
    {QV_PAD_AIM_UP, QV_AXIS_AIM_Y, -1},
    {QV_PAD_AIM_DOWN, QV_AXIS_AIM_Y, 1},
};

void qv_pads_start(qv_pads *pads) {
    if (!pads->tried) {
        pads->tried = true;
        pads->started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }
}

void qv_pads_stop(qv_pads *pads) {
    for (int slot = 0; slot < QV_PAD_COUNT; slot++) {
        if (pads->slots[slot].controller) {
            SDL_GameControllerClose(pads->slots[slot].controller);
        }
    }
    if (pads->started) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    *pads = (qv_pads){};
}

static uint32_t bit_of(qv_button button) {
    return 1U << (button - QV_PAD_A);
}

static void set_button(qv_input *input, int slot, qv_button button, bool down) {
    qv_pad *pad = &input->pads[slot];
    pad->pressed |= down ? bit_of(button) & ~pad->down : 0;
    pad->down = down ? pad->down | bit_of(button) : pad->down & ~bit_of(button);
    uint32_t on_any = 0;
    for (int other = 0; other < QV_PAD_COUNT; other++) {
        on_any |= input->pads[other].down;
    }
    qv_input_set(input, button, on_any & bit_of(button));
}

// The dead zone is round, so that it does not pull a stick towards the axes.
static void set_stick(int16_t *stick, const int16_t *raw) {
    float length = hypotf(raw[0], raw[1]);
    float live = fminf((length - DEAD_ZONE) / (QV_AXIS_MAX - DEAD_ZONE), 1);
    for (int axis = 0; axis < 2; axis++) {
        stick[axis] =
            (int16_t)(live > 0 ? lroundf((float)raw[axis] / length * live * QV_AXIS_MAX) : 0);
    }
}

static void set_axes(qv_input *input, int slot, const int16_t *raw) {
    qv_pad *pad = &input->pads[slot];
    SDL_memcpy(pad->axes, raw, sizeof pad->axes);
    set_stick(&pad->axes[QV_AXIS_STICK_X], &raw[QV_AXIS_STICK_X]);
    set_stick(&pad->axes[QV_AXIS_AIM_X], &raw[QV_AXIS_AIM_X]);
    for (size_t row = 0; row < QV_COUNT(axis_buttons); row++) {
        qv_button button = axis_buttons[row].button;
        int threshold = pad->down & bit_of(button) ? RELEASE_AT : PRESS_AT;
        set_button(input, slot, button,
                   raw[axis_buttons[row].axis] * axis_buttons[row].sign > threshold);
    }
}

static int slot_of(const qv_pads *pads, SDL_JoystickID id) {
    for (int slot = 0; slot < QV_PAD_COUNT; slot++) {
        if (pads->slots[slot].controller && pads->slots[slot].id == id) {
            return slot;
        }
    }
    return -1;
}

// Fills free slots, so a controller that found none gets the next to open.
static void connect_all(qv_pads *pads, qv_input *input) {
    int slot = 0;
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        while (slot < QV_PAD_COUNT && pads->slots[slot].controller) {
            slot++;
        }
        SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        if (slot < QV_PAD_COUNT && SDL_IsGameController(device) && slot_of(pads, id) < 0) {
            pads->slots[slot].controller = SDL_GameControllerOpen(device);
            pads->slots[slot].id = id;
            input->pads[slot].connected = pads->slots[slot].controller != nullptr;
        }
    }
}

static void disconnect(qv_pads *pads, int slot, qv_input *input) {
    for (qv_button button = QV_PAD_A; button < QV_BUTTON_COUNT; button++) {
        set_button(input, slot, button, false);
    }
    input->pads[slot] = (qv_pad){};
    SDL_GameControllerClose(pads->slots[slot].controller);
    SDL_zero(pads->slots[slot]);
}

void qv_pads_take(qv_pads *pads, const SDL_Event *event, qv_input *input) {
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        connect_all(pads, input);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        int slot = slot_of(pads, event->cdevice.which);
        if (slot >= 0) {
            disconnect(pads, slot, input);
            connect_all(pads, input);
        }
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) {
        int slot = slot_of(pads, event->cbutton.which);
        if (slot >= 0 && event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
            set_button(input, slot, QV_PAD_A + event->cbutton.button, event->cbutton.state);
        }
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        int slot = slot_of(pads, event->caxis.which);
        if (slot >= 0 && event->caxis.axis < QV_AXIS_COUNT) {
            pads->slots[slot].axes[event->caxis.axis] = event->caxis.value;
            set_axes(input, slot, pads->slots[slot].axes);
        }
    }
}

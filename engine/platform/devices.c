#include "platform/devices.h"

static_assert(QV_KEY_MENU == (int)SDL_SCANCODE_APPLICATION, "USB usage codes");
static_assert(QV_KEY_RIGHT_SUPER == (int)SDL_SCANCODE_RGUI, "USB usage codes");

static void take_key(qv_input *input, const SDL_KeyboardEvent *event) {
    qv_button key = (qv_button)event->keysym.scancode;
    if (key > QV_KEY_RIGHT_SUPER || !qv_button_name(key)) {
        return;
    }
    if (!event->repeat) {
        qv_input_set(input, key, event->state == SDL_PRESSED);
    } else if (qv_input_down(input, key)) {
        input->repeated[key / 32] |= 1U << (key % 32);
    }
}

static void take_mouse_button(qv_devices *devices, const SDL_MouseButtonEvent *event) {
    devices->mouse = (SDL_Point){event->x, event->y};
    if (event->button >= SDL_BUTTON_LEFT && event->button <= SDL_BUTTON_X2) {
        qv_input_set(&devices->gathering, QV_MOUSE_LEFT + event->button - SDL_BUTTON_LEFT,
                     event->state == SDL_PRESSED);
    }
}

// Keeps the terminator after `count`, so that the text can be read as a string.
static void take_text(qv_devices *devices, const char *text) {
    size_t length = SDL_strlen(text);
    if (QV_RESERVE(devices->typed, devices->typed.count + length + 1)) {
        SDL_memcpy(devices->typed.items + devices->typed.count, text, length + 1);
        devices->typed.count += length;
    }
    qv_devices_set_composition(devices, "", 0);
}

void qv_devices_set_composition(qv_devices *devices, const char *text, int cursor) {
    qv_input *input = &devices->gathering;
    SDL_zeroa(input->composition);
    SDL_utf8strlcpy(input->composition, text, sizeof input->composition);
    input->composition_cursor = SDL_clamp(cursor, 0, (int)SDL_utf8strlen(input->composition));
}

void qv_devices_take(qv_devices *devices, SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(&devices->gathering, &event->key);
        break;
    case SDL_MOUSEMOTION:
        devices->mouse = (SDL_Point){event->motion.x, event->motion.y};
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        take_mouse_button(devices, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        devices->gathering.wheel_x += event->wheel.x;
        devices->gathering.wheel_y += event->wheel.y;
        break;
    case SDL_TEXTINPUT:
        take_text(devices, event->text.text);
        break;
    case SDL_TEXTEDITING:
        qv_devices_set_composition(devices, event->edit.text, event->edit.start);
        break;
    case SDL_TEXTEDITING_EXT:
        qv_devices_set_composition(devices, event->editExt.text, event->editExt.start);
        SDL_free(event->editExt.text);
        break;
    default:
        qv_pads_take(&devices->pads, event, &devices->gathering);
    }
}

void qv_devices_tick(qv_devices *devices, const qv_viewport *viewport, qv_input *input) {
    *input = devices->gathering;
    qv_input_advance(&devices->gathering);
    SDL_Point mouse = qv_viewport_to_picture(viewport, devices->mouse);
    input->mouse_x = mouse.x;
    input->mouse_y = mouse.y;
    if (devices->typed.count > 0) {
        char *typed = devices->typed.items;
        size_t taken = SDL_utf8strlcpy(input->text, typed, sizeof input->text);
        devices->typed.count -= taken;
        SDL_memmove(typed, typed + taken, devices->typed.count + 1);
    }
}

void qv_devices_free(qv_devices *devices) {
    qv_pads_stop(&devices->pads);
    SDL_free(devices->typed.items);
}

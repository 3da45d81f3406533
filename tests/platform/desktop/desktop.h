// The player's side of an X display: keys, the mouse and the window manager, through xdotool.
#pragma once
#include "support/suite.h"

#include <quarterview/platform/clock.h>

#include <SDL_rect.h>

constexpr int DESKTOP_WIDTH = 1024;
constexpr int DESKTOP_HEIGHT = 600;

// Runs xdotool with these arguments. Returns what it printed, good until the next call, or nullptr
// if it failed.
const char *xdotool(const char *arguments, ...) QV_PRINTF(1, 2);

// The place of the window that has the focus; all zero while there is none.
SDL_Rect active_window();

// Does `step` until the condition holds. The limit is for a fault, not for a slow machine.
#define AWAIT(condition, step)                                                                     \
    for (double began = qv_seconds(); !(condition); step) {                                        \
        ck_assert_msg(qv_seconds() - began < 60, "never came: %s", #condition);                    \
    }

void add_own_window_tests(TCase *tests);
void add_demo_tests(TCase *tests);

// A window with a streaming texture, to time frames through upload and present.
#pragma once
#include <quarterview/render/software.h>

// nullptr, with a message, if there is no video driver.
void *display_open(int width, int height);
void display_present(void *window, const qv_target *pixels);
void display_close(void *window);

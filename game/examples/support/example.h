// What the examples share, so that each shows only its own topic. hello.c needs none of it.
#pragma once
#include <quarterview/quarterview.h>

#include <math.h>

constexpr int WIDTH = 480;
constexpr int HEIGHT = 270;
constexpr int MOST_SHEETS = 8;

typedef struct example {
    qv_window *window;
    qv_images *images;
    qv_queue *queue;
    qv_font *font;
    qv_sheet *sheets[MOST_SHEETS];
    int sheet_count, ticks;
    float seconds; // since the start, as of this frame
    qv_error error;
} example;

// These end the program with a message if they fail.
example example_open(const char *title);
void example_check(const example *app, bool succeeded);

// The first frame of an animation, placed by its feet; with no animation, a whole image.
qv_sprite example_sprite(example *app, const char *path, const char *animation);

// Begins a frame of an example that takes no input. False on Esc, or when the window is closed.
bool example_next(example *app);

// Outlined text in front of everything, centred on x.
void example_label(const example *app, qv_queue *queue, const char *text, float x, float y);

// A nullptr frame is the example's queue.
void example_show(example *app, const qv_frame *frame);

// Returns main's status.
int example_close(example *app);

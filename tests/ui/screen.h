// A UI on a screen of 320 × 180, and a player to work it.
#pragma once
#include <quarterview/ui/dialogue.h>

extern qv_images *images;
extern qv_ui *ui;
extern qv_input input;

void open_screen();
void close_screen();

// From now on, this describes the widgets after each tick.
void show(void (*describe)());

// What a tick's event said, kept past the widgets that it was about.
typedef struct outcome {
    qv_ui_event_kind kind;
    int number;
    float value;
    bool took_keys, took_pointer;
} outcome;

// May be set to see each event as it happens.
extern void (*listener)(const qv_ui_event *);

outcome tick();
// Presses a button for one tick.
outcome tap(qv_button button);
outcome click(int x, int y);

// The focused widget's `user_number`, or -1.
int focus_number();
// One pixel of the picture over black, as 0xRRGGBB.
uint32_t pixel_at(int x, int y);

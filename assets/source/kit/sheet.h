// Collects frames and writes them as Aseprite would: one trimmed, packed PNG and its JSON.
#pragma once
#include "kit/canvas.h"

constexpr int MOST_FRAMES = 256;

typedef struct sheet {
    int width, height;    // of every frame before trimming
    int pivot_x, pivot_y; // the point that stands on the ground
    bool indexed;
    int frame_count, tag_count;
    struct {
        canvas picture;
        int milliseconds;
    } frames[MOST_FRAMES];
    struct {
        char name[32];
        int first;
    } tags[MOST_FRAMES];
} sheet;

// Names the frames that are added from now on.
void add_tag(sheet *frames, const char *name);

// Adds a blank frame to draw on.
canvas add_frame(sheet *frames, int milliseconds);

// A tag of one frame.
canvas add_still(sheet *frames, const char *name);

// A frame by its tag and its place within that.
canvas find_frame(const sheet *frames, const char *tag, int place);

void clear_sheet(sheet *frames);

// Writes NAME.png and NAME.json, and empties the sheet.
void save_sheet(sheet *frames, const char *name);

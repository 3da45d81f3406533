// What a sheet holds, for the code that fills one.
#pragma once
#include "base/arena.h"
#include "base/array.h"

#include <quarterview/image/sheet.h>

// Frames may share pixels in their file, so a small sheet could otherwise ask for any amount.
enum {
    QV_SHEET_MAX_FRAMES = 1 << 18,
    QV_SHEET_MAX_STEPS = 1 << 22,
    QV_SHEET_MAX_PIXELS = 4 * QV_IMAGE_MAX_PIXELS,
    QV_DEFAULT_MILLISECONDS = 100,
};

typedef struct qv_timeline {
    qv_animation animation;
    const int64_t *ends; // the millisecond at which each of its frames ends
} qv_timeline;

struct qv_sheet {
    qv_images *images;
    qv_arena arena;
    QV_ARRAY(qv_sheet_frame) frames;
    QV_ARRAY(qv_timeline) timelines;
    QV_ARRAY(qv_slice) slices;
    qv_timeline every_frame;
    const qv_sheet_frame **by_name; // sorted
    int64_t pixel_count, step_count;
};

qv_sheet *qv_sheet_create(qv_images *images, qv_error *error);

// Fills in `frame.image` from `part` of a page, turned a quarter anticlockwise if `turned`.
bool qv_sheet_cut_frame(qv_sheet *sheet, qv_sheet_frame frame, qv_image page, qv_rect part,
                        bool turned, qv_error *error);

// Call it once after the last frame.
bool qv_sheet_finish_frames(qv_sheet *sheet, qv_error *error);

qv_sheet *qv_sheet_load_json(qv_images *images, qv_files *files, const char *path,
                             const qv_image_options *options, qv_error *error);

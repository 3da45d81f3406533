// What a sheet holds, for the code that fills one.
#pragma once
#include "base/array.h"
#include "base/name_table.h"

#include <quarterview/image/sheet.h>

constexpr int QV_SHEET_MAX_FRAMES = 1 << 18;
constexpr int QV_SHEET_MAX_STEPS = 1 << 22;
constexpr int QV_DEFAULT_MILLISECONDS = 100;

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
    const qv_slice **slices_in_order; // by name, and then by frame
    qv_timeline every_frame;
    qv_name_table frames_by_name, timelines_by_name; // the second gives an int, which is an index
    int64_t step_count;
    size_t held; // of the store's room
};

qv_sheet *qv_sheet_create(qv_images *images, qv_error *error);

// Fills in `frame.image` from `part` of a page, turned a quarter anticlockwise if `turned`.
bool qv_sheet_cut_frame(qv_sheet *sheet, qv_sheet_frame frame, qv_image page, qv_rect part,
                        bool turned, qv_error *error);

// Call each once, after the last frame and after the last slice.
bool qv_sheet_finish_frames(qv_sheet *sheet, qv_error *error);
bool qv_sheet_finish_slices(qv_sheet *sheet, qv_error *error);

qv_sheet *qv_sheet_load_json(qv_images *images, qv_files *files, const char *path,
                             const qv_image_options *options, qv_error *error);

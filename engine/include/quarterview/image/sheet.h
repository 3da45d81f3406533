// A sheet is a set of frames and the named animations that play them. It comes from an Aseprite or
// TexturePacker export, from a grid over an image, or from one plain image.
#pragma once
#include <quarterview/image/image_file.h>
QV_BEGIN_C

typedef struct qv_sheet qv_sheet;

// Points are in pixels from the top-left corner of the frame as it was before any trimming. To put
// its point p at a sprite's x and y, draw `image` with QV_ORIGIN_PIVOT and a pivot of p − offset.
typedef struct qv_sheet_frame {
    const char *name;
    qv_image image;
    int width, height; // before trimming
    qv_point offset;   // of the image's top-left corner
    qv_point pivot;
    bool has_pivot;
    int milliseconds;
} qv_sheet_frame;

typedef struct qv_animation {
    const char *name;
    const int *frames; // in playing order, with any reversing and ping-pong spelt out
    int count;
    int plays;        // how often it runs before it rests on its last frame; 0 for ever
    int milliseconds; // of each frame; 0 for the frames' own durations
} qv_animation;

// A named rectangle of an Aseprite sheet, such as a hit box or a nine-slice panel.
typedef struct qv_slice {
    const char *name;
    int frame; // it holds from this frame on
    qv_rect bounds;
    qv_rect center; // the stretching part, relative to `bounds`; zero if there is none
    qv_point pivot; // relative to `bounds`
    bool has_pivot;
} qv_slice;

// Frames are numbered from 0 along each row.
typedef struct qv_sheet_grid {
    int frame_width, frame_height; // 0 for the image's
    int margin, spacing;           // around the frames, and between them
    int count;                     // 0 for as many as fit
    int milliseconds;              // of each frame; 0 for 100
} qv_sheet_grid;

typedef struct qv_sheet_options {
    qv_image_options image;
    qv_sheet_grid grid; // for an image file
} qv_sheet_options;

// Loads a .json export or an image file. `files` and `options` may be nullptr.
qv_sheet *qv_sheet_load(qv_images *images, qv_files *files, const char *path,
                        const qv_sheet_options *options, qv_error *error);

// Copies frames out of an image, which stays the caller's.
qv_sheet *qv_sheet_from_grid(qv_images *images, qv_image image, const qv_sheet_grid *grid,
                             qv_error *error);

// Destroys its frames' images too.
void qv_sheet_destroy(qv_sheet *sheet);

// Copies the animation in. It takes the place of one with the same name.
bool qv_sheet_add_animation(qv_sheet *sheet, const qv_animation *animation, qv_error *error);

// A sheet has at least one frame.
int qv_sheet_frame_count(const qv_sheet *sheet);
int qv_sheet_animation_count(const qv_sheet *sheet);

// nullptr for an index out of range.
const qv_sheet_frame *qv_sheet_get_frame(const qv_sheet *sheet, int index);
const qv_animation *qv_sheet_get_animation(const qv_sheet *sheet, int index);

// An index, or -1.
int qv_sheet_find_frame(const qv_sheet *sheet, const char *name);
int qv_sheet_find_animation(const qv_sheet *sheet, const char *name);

// The slice as it is in a frame, or nullptr.
const qv_slice *qv_sheet_find_slice(const qv_sheet *sheet, const char *name, int frame);

// The index of the frame that shows `seconds` into an animation. For an animation index out of
// range, such as -1, all the frames loop.
int qv_sheet_frame_at(const qv_sheet *sheet, int animation, double seconds);

// The seconds that one run takes. An animation ends after `plays` of them.
double qv_sheet_duration(const qv_sheet *sheet, int animation);

QV_END_C

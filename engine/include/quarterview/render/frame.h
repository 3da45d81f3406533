// A frame is all that a renderer needs to make one picture.
#pragma once
#include <quarterview/render/queue.h>
QV_BEGIN_C

// Applied to the finished picture in this order. None feeds on an earlier frame.
typedef struct qv_effects {
    qv_point shake;       // pixels by which the picture moves; its edge pixels fill the gap
    float rgb_split;      // pixels by which the colour channels spread
    float grey;           // 0 to 1
    float flash;          // 0 to 1, towards flash_color
    qv_color flash_color; // zero for white
    float fade;           // 0 to 1, towards fade_color
    qv_color fade_color;  // zero for black
} qv_effects;

typedef enum qv_transition_kind {
    QV_TRANSITION_FADE, // out to a colour, then in
    QV_TRANSITION_CROSS_FADE,
    QV_TRANSITION_WIPE, // from the left
    QV_TRANSITION_RGB_SPLIT,
} qv_transition_kind;

typedef struct qv_transition {
    qv_queue *leaving; // the old scene, of the same size and image store; nullptr for no transition
    qv_transition_kind kind;
    float progress;  // 0 shows the old scene, 1 the new
    qv_color color;  // of a fade; zero for black
    float rgb_split; // the widest spread of an RGB split, in pixels; 0 for 6
} qv_transition;

typedef struct qv_frame {
    qv_queue *scene;
    qv_transition transition;
    qv_effects effects;
} qv_frame;

QV_END_C

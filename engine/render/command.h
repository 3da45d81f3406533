// What a queue hands to a renderer. The camera, snapping, clipping and scan conversion are already
// applied, so that both renderers start from the same pixels.
#pragma once
#include "base/array.h"

#include <quarterview/render/draw.h>

typedef enum qv_command_kind {
    QV_COMMAND_BLIT,   // texels 1:1 over the box
    QV_COMMAND_FILL,   // the box in one colour
    QV_COMMAND_SPANS,  // runs of pixels in one colour
    QV_COMMAND_WARP,   // a rectangle of texels on a parallelogram
    QV_COMMAND_QUAD,   // two triangles with a colour at each corner, and perhaps an image
    QV_COMMAND_RADIAL, // a light: colour × (1 − distance²/radius²)², only in the light layer
} qv_command_kind;

// After QV_FLIP_X and QV_FLIP_Y, which only a blit has.
constexpr int QV_COMMAND_SMOOTH = 4;
constexpr int QV_COMMAND_DITHER = 8;
constexpr int QV_COMMAND_WHOLE = 16; // a blit of all of its image, upright and untinted

// Pixels from left and top up to, but not including, right and bottom.
typedef struct qv_box {
    int16_t left, top, right, bottom;
} qv_box;

static inline bool qv_box_holds(qv_box outer, qv_box inner) {
    return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

// left + (top << 16), for a box on the screen.
static inline uint32_t qv_box_corner_pair(const qv_box *box) {
    return (uint16_t)box->left | (uint32_t)(uint16_t)box->top << 16;
}

// width + (height << 16)
static inline uint32_t qv_box_size_pair(const qv_box *box) {
    return ((uint16_t)box->right | (uint32_t)(uint16_t)box->bottom << 16) - qv_box_corner_pair(box);
}

constexpr int QV_TONE_ONE = 255;

// Multiplies a texel, or white where there is no image. Colour goes past one with brightness, and
// the product is cut off at one. Not premultiplied.
typedef struct qv_tone {
    uint16_t r, g, b, a;
} qv_tone;

typedef struct qv_command {
    uint8_t kind;  // a qv_command_kind
    uint8_t blend; // a qv_blend; always add in the light layer
    uint8_t flags;
    uint8_t grey; // 0 to 255, applied to the texel before the tone
    union {
        // A blit's texel at the box's top-left pixel. A flip walks backwards from it.
        struct {
            int16_t u, v;
        };
        uint32_t detail; // any other kind's index in the queue's `figures`
    };
    qv_box box; // never empty; nothing is drawn outside it
    qv_tone tone;
    qv_image image; // may be stale by now, or smaller than it was; zero for none
} qv_command;

typedef struct qv_span {
    int16_t y, left, right;
} qv_span;

typedef union qv_figure {
    // In the queue's `spans`: sorted by y, apart from each other and inside the box.
    struct {
        uint32_t first, count;
    } spans;
    // Where the top-left, top-right and bottom-left corners of `source` land. Sampling stays inside
    // `source`. A pixel centre that falls exactly between two texels takes the later one.
    struct {
        qv_point corner, across, down;
        qv_rect source;
    } warp;
    // Colours are premultiplied and then interpolated. Sampling stays inside the image.
    qv_corner quad[4];
    struct {
        qv_point center;
        float radius;
    } radial;
} qv_figure;

constexpr int QV_LAYER_COUNT = QV_LAYER_UI + 1;

typedef struct qv_draw_list {
    QV_ARRAY(qv_command) commands; // as they were submitted
    float *depths;                 // each command's z
    size_t capacity;               // of both
    // After qv_queue_sort, the commands' indices from back to front, or none if they are in order.
    QV_ARRAY(uint32_t) order;
    size_t sorted_count;
} qv_draw_list;

static inline const qv_command *qv_command_in_order(const qv_draw_list *list, size_t place) {
    return &list->commands.items[list->order.count ? list->order.items[place] : place];
}

struct qv_queue {
    qv_images *images;
    int width, height;
    qv_color background, ambient;
    qv_draw_list layers[QV_LAYER_COUNT];
    QV_ARRAY(qv_figure) figures;
    QV_ARRAY(qv_span) spans;
    struct qv_ground *ground; // what the software renderer remembers of the last frame

    // The rest is the queue's own.
    qv_layer layer;
    qv_camera camera;
    struct {
        double x, y, zoom;     // screen = snap(world × zoom) − x, y
        double snap_x, snap_y; // QV_SNAP_BIAS − x, y
        uint32_t is_unusual;   // zoomed, or in the light layer
        qv_draw_list *list;
    } view;
    QV_ARRAY(uint64_t) scratch;
    qv_box clip;
    bool out_of_memory;
};

// Puts each layer in drawing order. Fails if a draw was lost for lack of memory.
bool qv_queue_sort(qv_queue *queue, qv_error *error);

// Whether the world is multiplied by ambient + min(1, lights).
static inline bool qv_queue_is_lit(const qv_queue *queue) {
    return queue->layers[QV_LAYER_LIGHT].commands.count > 0 ||
           (queue->ambient.r & queue->ambient.g & queue->ambient.b) != 255;
}

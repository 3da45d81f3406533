// A queue holds one scene's draws for one frame. There is no limit on their number. Higher z is in
// front, and equal z keeps the order of the calls. A queue can be rendered any number of times.
#pragma once
#include <quarterview/image/image.h>
QV_BEGIN_C

typedef struct qv_queue qv_queue;

// Drawn in this order, whatever their z.
typedef enum qv_layer {
    QV_LAYER_WORLD,
    QV_LAYER_LIGHT, // draws here add up to a light map: world × (ambient + lights)
    QV_LAYER_UI,    // unlit, and not moved by the camera
} qv_layer;

typedef struct qv_camera {
    float x, y; // the world pixel at the screen's top-left corner
    float zoom; // 0 means 1
} qv_camera;

// A queue for a picture of this size. `images` must outlive it.
qv_queue *qv_queue_create(qv_images *images, int width, int height, qv_error *error);
void qv_queue_destroy(qv_queue *queue);

// Starts a frame: no draws, the world layer, no camera or clip, white ambient light.
// The background is opaque on a screen; its alpha counts when drawing into an image.
void qv_queue_clear(qv_queue *queue, qv_color background);

// Each of these holds for the draws that follow it.
void qv_queue_set_layer(qv_queue *queue, qv_layer layer);
void qv_queue_set_camera(qv_queue *queue, qv_camera camera);
// In screen pixels; nullptr for the whole screen.
void qv_queue_set_clip(qv_queue *queue, const qv_rect *clip);

// The light that reaches the world layer where no other does.
void qv_queue_set_ambient(qv_queue *queue, qv_color ambient);

qv_images *qv_queue_images(const qv_queue *queue);
// The whole picture, at 0, 0.
qv_rect qv_queue_screen(const qv_queue *queue);
// How many draws touch the screen.
size_t qv_queue_count(const qv_queue *queue);

QV_END_C

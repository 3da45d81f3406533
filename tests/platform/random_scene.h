// Seeded scenes that between them use every feature of the queue and the frame.
#pragma once
#include "platform/rig.h"

constexpr int STOCK_SIZE = 8;

typedef struct image_stock {
    qv_image images[STOCK_SIZE];
} image_stock;

image_stock make_stock(render_rig *rig, uint64_t *dice);

// Changes a palette and draws into an image, as a game does between frames.
void stir_stock(render_rig *rig, const image_stock *stock, uint64_t *dice);

// One draw of any kind, perhaps through a camera and a clip rectangle.
void random_draw(qv_queue *queue, const image_stock *stock, uint64_t *dice);

// Fills the rig's queues with this many draws on all layers, and picks effects and a transition.
qv_frame random_frame(render_rig *rig, const image_stock *stock, uint64_t *dice, int draws);

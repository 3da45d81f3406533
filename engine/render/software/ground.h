// Keeps the picture of a world's backmost draws from frame to frame, so that only its newly shown
// edges are drawn. The bits are the same either way.
#pragma once
#include "pixel/kernels.h"
#include "render/command.h"
#include "render/passes.h"

// The zero value keeps nothing.
typedef struct qv_ground_plan {
    size_t draws; // how many of the world's are ground
    qv_box kept;  // the part of the screen that the picture has already; all zero for none
    qv_raster picture;
} qv_ground_plan;

// For a sorted queue, whose frame is about to be drawn. Keeps nothing if memory runs out.
qv_ground_plan qv_ground_plan_for(qv_queue *queue);
// Says that every band has been through the plan.
void qv_ground_done(qv_queue *queue, const qv_ground_plan *plan);
void qv_ground_destroy(struct qv_ground *ground);

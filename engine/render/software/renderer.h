#pragma once
#include "render/passes.h"
#include "render/software/band.h"
#include "render/software/crew.h"

#include <quarterview/render/software.h>

// One thread's memory, in one block.
typedef struct qv_workspace {
    void *memory;
    qv_band band;
    uint16_t *pixels[2]; // for the scene, and for the one that is leaving
    uint16_t *spare;     // for the next band's ground
} qv_workspace;

struct qv_software {
    const qv_kernels *kernels;
    qv_crew *crew;
    int threads;
    qv_workspace *workspaces;
    qv_bins bins[2];
    QV_ARRAY(uint16_t) backgrounds[2]; // a row of each scene's
    QV_ARRAY(uint16_t) whole;          // the picture, when a pass reads more than its own pixel
    QV_ARRAY(uint16_t) image_planes;   // for drawing into an image
    QV_ARRAY(qv_command) silhouettes;
};

typedef struct qv_render_job {
    qv_passes passes;
    qv_target target;
    const qv_raster *backdrop; // nullptr for the queue's background

    // Set by qv_software_run.
    qv_software *software;
    int band_shift, helpers;
    qv_scene scenes[2]; // the second is the one that is leaving
    int scene_count;
    qv_raster whole; // no pixels unless they are needed
} qv_render_job;

bool qv_software_run(qv_software *software, qv_render_job *job, qv_error *error);

// Sizes the workspaces for bands of this shape.
bool qv_software_prepare(qv_software *software, int width, int rows);

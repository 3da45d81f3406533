// Finds the backmost draws of a world that are the last frame's again, all moved by one amount.
#pragma once
#include "render/command.h"
#include "render/passes.h"

// Fewer draws are as quick to draw as to copy.
constexpr int QV_FEWEST_TILES = 32;
constexpr int QV_FARTHEST_MOVE = 64;

// The zero value has seen no frame.
typedef struct qv_tiling {
    QV_ARRAY(struct qv_laid_tile) now, before;
    qv_offset move;
    bool is_whole; // none of the last frame's tiles that would still show is missing
} qv_tiling;

// Lists the tiles of a sorted queue in `now`; with no frame before, all that could be tiles. False,
// with none listed, if they are not worth keeping or memory runs out.
bool qv_tiling_advance(qv_tiling *tiling, const qv_queue *queue);
void qv_tiling_free(qv_tiling *tiling);

// The part of the screen that also showed before its picture moved by this much.
qv_box qv_still_shown(const qv_queue *queue, qv_offset move);

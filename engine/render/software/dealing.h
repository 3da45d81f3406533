// Deals a queue's draws into the bins, as stamps where it can.
#pragma once
#include "render/software/bins.h"
#include "render/software/ground.h"

// For strips of this pitch. The bins must be empty. False when memory runs out.
bool qv_deal(qv_bins *bins, const qv_queue *queue, const qv_ground_plan *ground, int pitch);

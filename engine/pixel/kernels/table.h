// Every kernel, compiled over the lane primitives that were included before this file.
#pragma once
#include "pixel/kernels/blit.h"
#include "pixel/kernels/compose.h"
#include "pixel/kernels/light.h"
#include "pixel/kernels/sample.h"
#include "pixel/kernels/screen.h"
#include "pixel/kernels/stamp.h"
#include "pixel/kernels/sums.h"

#define DEFINE_TIER(tier)                                                                          \
    const qv_kernels qv_tier_##tier = {                                                            \
        .name = #tier,                                                                             \
                                                                                                   \
        .sample = sample,                                                                          \
        .stretch = stretch,                                                                        \
        .blit = {EACH_BLIT(LIST_BLIT)},                                                            \
        .stamp = {EACH_STAMP(LIST_STAMP)},                                                         \
        .compose = {EACH_COMPOSE(LIST_COMPOSE)},                                                   \
        .sum = sum,                                                                                \
        .add_sums = add_sums,                                                                      \
        .light = light,                                                                            \
        .recolor = recolor,                                                                        \
        .shine = shine,                                                                            \
        .fill = fill,                                                                              \
        .veil = veil,                                                                              \
        .split = split,                                                                            \
        .finish = finish,                                                                          \
    }

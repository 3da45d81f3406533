// Round lights, as the tables that the `shine` kernel reads.
#pragma once
#include "base/arena.h"
#include "pixel/kernels.h"
#include "render/command.h"

// nullptr when memory runs out.
const qv_lamp_tables *qv_lamp_tables_of(qv_arena *arena, const qv_queue *queue,
                                        const qv_command *command);

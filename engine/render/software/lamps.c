#include "render/software/lamps.h"

#include <SDL_stdinc.h>

// Lamps that overlap then work on the same vectors, so a load can follow a store at once.
constexpr int COLUMN_GRID = 16;

// (pixel centre − middle)² / radius², with 65535 as one.
static void square_distances(uint16_t *to, int first, int count, float middle, float radius) {
    float per_pixel = 256 / radius;
    for (int i = 0; i < count; i++) {
        float distance = ((float)(first + i) + 0.5F - middle) * per_pixel;
        int squared = (int)(distance * distance);
        to[i] = (uint16_t)SDL_min(squared, 65535);
    }
}

static uint16_t level_of(unsigned channel, unsigned opacity) {
    return (uint16_t)(channel * opacity * 32767 / 65025);
}

const qv_lamp_tables *qv_lamp_tables_of(qv_arena *arena, const qv_queue *queue,
                                        const qv_command *command) {
    const qv_figure *figure = &queue->figures.items[command->detail];
    qv_box box = command->box;
    qv_tone tone = command->tone;
    int left = box.left & -COLUMN_GRID, width = box.right - left, height = box.bottom - box.top;
    qv_lamp_tables *lamp = QV_NEW(arena, qv_lamp_tables, 1);
    uint16_t *columns = QV_NEW(arena, uint16_t, (size_t)width + QV_ROW_SLACK + height);
    if (!lamp || !columns) {
        return nullptr;
    }
    uint16_t *rows = columns + width + QV_ROW_SLACK;
    SDL_memset(columns, 0xFF, (size_t)(rows - columns) * sizeof *columns);
    square_distances(columns + box.left - left, box.left, box.right - box.left,
                     figure->radial.center.x, figure->radial.radius);
    square_distances(rows, box.top, height, figure->radial.center.y, figure->radial.radius);
    *lamp = (qv_lamp_tables){
        columns,
        rows,
        left,
        box.top,
        width,
        height,
        {level_of(tone.r, tone.a), level_of(tone.g, tone.a), level_of(tone.b, tone.a)}};
    return lamp;
}

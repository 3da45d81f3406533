// Walks a layer's commands, and draws those that are plain boxes.
#include "render/hardware/state.h"

static qv_box source_of(const qv_command *command) {
    int width = command->box.right - command->box.left;
    int height = command->box.bottom - command->box.top;
    int left = command->flags & QV_FLIP_X ? command->u + 1 - width : command->u;
    int top = command->flags & QV_FLIP_Y ? command->v + 1 - height : command->v;
    return (qv_box){(int16_t)left, (int16_t)top, (int16_t)(left + width), (int16_t)(top + height)};
}

bool qv_hardware_remember_piece(qv_hardware *hardware, qv_image image, qv_box source) {
    const qv_bitmap *bitmap = qv_bitmap_of(hardware->atlas.images, image);
    if (!bitmap) {
        return false;
    }
    qv_piece_key key = {image.slot,
                        qv_piece_around(bitmap, source.left, source.top),
                        {QV_TONE_ONE, QV_TONE_ONE, QV_TONE_ONE}};
    const qv_piece *piece = qv_box_holds(key.part, source)
                                ? qv_atlas_find(&hardware->atlas, image, &key, nullptr)
                                : nullptr;
    if (piece) {
        hardware->recent.items[image.slot] = (qv_recent_piece){
            hardware->atlas.era,
            image.generation,
            key.part,
            piece->page,
            {(float)(piece->x - key.part.left), (float)(piece->y - key.part.top)}};
    }
    return piece;
}

static inline void draw_blit(qv_hardware *hardware, const qv_command *command) {
    qv_box source = source_of(command);
    const qv_recent_piece *piece = qv_hardware_plain_piece(hardware, command, source);
    if (!piece) {
        qv_hardware_blit_slowly(hardware, command, source);
        return;
    }
    const float texel = 1.0F / QV_PAGE_SIDE;
    const float u[2] = {(piece->origin.x + source.left) * texel,
                        (piece->origin.x + source.right) * texel};
    const float v[2] = {(piece->origin.y + source.top) * texel,
                        (piece->origin.y + source.bottom) * texel};
    bool flip_x = command->flags & QV_FLIP_X, flip_y = command->flags & QV_FLIP_Y;
    qv_batch_begin(&hardware->batch, command->blend, command->box);
    qv_batch_box(&hardware->batch, piece->page, command->box,
                 qv_tone_color(command->tone, command->blend), (SDL_FPoint){u[flip_x], v[flip_y]},
                 (SDL_FPoint){u[!flip_x], v[!flip_y]});
}

static void draw_spans(qv_batch *batch, const qv_command *command, const qv_queue *queue) {
    const qv_figure *figure = &queue->figures.items[command->detail];
    const qv_span *span = &queue->spans.items[figure->spans.first],
                  *end = span + figure->spans.count;
    SDL_Color color = qv_tone_color(command->tone, command->blend);
    qv_batch_begin(batch, command->blend, command->box);
    while (span < end) {
        qv_box box = {span->left, span->y, span->right, span->y};
        for (; span < end && span->y == box.bottom && span->left == box.left &&
               span->right == box.right;
             span++) {
            box.bottom++;
        }
        qv_batch_fill(batch, box, color);
    }
}

void qv_hardware_draw_layer(qv_hardware *hardware, const qv_queue *queue, qv_layer layer) {
    const qv_draw_list *list = &queue->layers[layer];
    qv_batch *batch = &hardware->batch;
    for (size_t i = 0; i < list->commands.count; i++) {
        const qv_command *command = qv_command_in_order(list, i);
        if (command->kind == QV_COMMAND_BLIT) {
            draw_blit(hardware, command);
        } else if (command->kind == QV_COMMAND_FILL) {
            qv_batch_begin(batch, command->blend, command->box);
            qv_batch_fill(batch, command->box, qv_tone_color(command->tone, command->blend));
        } else if (command->kind == QV_COMMAND_SPANS) {
            draw_spans(batch, command, queue);
        } else if (command->kind == QV_COMMAND_WARP) {
            qv_hardware_warp(hardware, command, &queue->figures.items[command->detail]);
        } else if (command->kind == QV_COMMAND_QUAD) {
            qv_hardware_quad(hardware, command, &queue->figures.items[command->detail]);
        }
    }
    qv_batch_flush(batch);
}

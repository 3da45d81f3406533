#include "render/software/figures.h"

#include "render/software/blits.h"

// 65536 divided by the golden ratio: any run of its multiples is spread evenly.
constexpr int DITHER_STRIDE = 40503;

qv_patch qv_band_patch(const qv_band *band, const qv_command *command, qv_extent extent,
                       unsigned peak_alpha) {
    const qv_strip *strip = &band->strip;
    ptrdiff_t offset = (extent.top - strip->top) * strip->pitch + extent.left;
    bool is_faint = qv_is_faint(command, peak_alpha);
    return (qv_patch){
        .to = command->blend == QV_BLEND_ADD ? (void *)(strip->sums + offset)
                                             : strip->pixels + offset,
        .to_pitch = strip->pitch,
        .width = extent.right - extent.left,
        .height = extent.bottom - extent.top,
        .tone = {command->tone.r, command->tone.g, command->tone.b, command->tone.a},
        .dither = is_faint || (command->flags & QV_COMMAND_DITHER),
        .phase = (uint16_t)(is_faint ? (unsigned)band->faint_draws * DITHER_STRIDE : 0),
        .x = extent.left,
        .y = extent.top,
    };
}

static qv_patch_kernel *kernel_for(const qv_kernels *kernels, qv_blend blend) {
    static const qv_compose_kind kinds[QV_BLEND_COUNT] = {
        [QV_BLEND_NORMAL] = QV_COMPOSE_NORMAL,     [QV_BLEND_SUBTRACT] = QV_COMPOSE_SUBTRACT,
        [QV_BLEND_MULTIPLY] = QV_COMPOSE_MULTIPLY, [QV_BLEND_SCREEN] = QV_COMPOSE_SCREEN,
        [QV_BLEND_MAX] = QV_COMPOSE_MAX,           [QV_BLEND_SHADOW] = QV_COMPOSE_SHADOW,
    };
    return blend == QV_BLEND_ADD ? kernels->sum : kernels->compose[kinds[blend]];
}

// Grey and brightness go through the scratch, a rectangle or a run at a time.
static void compose_recolored(const qv_band *band, const qv_command *command,
                              const qv_patch *patch) {
    for (int i = 0; i < (patch->runs ? patch->height : 1); i++) {
        qv_patch source = *patch, toned = *patch;
        qv_run run;
        if (patch->runs) {
            run = patch->runs[i];
            source.from = run.from;
            source.width = run.width;
            source.height = toned.height = 1;
            run.from = band->scratch[1];
            toned.runs = &run;
        }
        toned.from = source.to = band->scratch[1];
        toned.from_pitch = source.to_pitch;
        toned.tone[0] = toned.tone[1] = toned.tone[2] = QV_TONE_ONE;
        band->kernels->recolor(&source, command->grey);
        kernel_for(band->kernels, command->blend)(&toned);
    }
}

void qv_band_compose(const qv_band *band, const qv_command *command, const qv_patch *patch) {
    if (command->grey || (command->tone.r | command->tone.g | command->tone.b) > QV_TONE_ONE) {
        compose_recolored(band, command, patch);
    } else {
        kernel_for(band->kernels, command->blend)(patch);
    }
}

static void draw_blit(const qv_band *band, const qv_command *command) {
    const qv_bitmap *bitmap = qv_bitmap_of(band->queue->images, command->image);
    qv_blit blit;
    qv_blit_kind kind = qv_plan_blit(command, bitmap, &band->strip, &blit);
    if (kind != QV_BLIT_KINDS) {
        band->kernels->blit[kind](&blit, &band->strip);
    } else if (blit.height) {
        int top = band->strip.top + blit.top;
        qv_extent extent = {blit.left, top, blit.left + blit.width, top + blit.height};
        qv_patch patch = qv_band_patch(band, command, extent, bitmap->peak_alpha);
        patch.from = blit.from;
        patch.from_pitch = blit.pitch;
        qv_band_compose(band, command, &patch);
    }
}

static void draw_fill(const qv_band *band, const qv_command *command, qv_extent extent) {
    qv_patch patch = qv_band_patch(band, command, extent, 255);
    qv_raster area = {patch.to, patch.to_pitch, patch.width, patch.height};
    qv_tone tone = command->tone;
    if (command->blend != QV_BLEND_NORMAL || patch.dither) {
        patch.from = band->white;
        qv_band_compose(band, command, &patch);
    } else if (tone.a == QV_TONE_ONE) {
        band->kernels->fill(&area, qv_pack565((uint8_t)tone.r, (uint8_t)tone.g, (uint8_t)tone.b));
    } else {
        unsigned alpha = tone.a * 257U;
        uint16_t veil[3] = {(uint16_t)(tone.r * alpha / 255), (uint16_t)(tone.g * alpha / 255),
                            (uint16_t)(tone.b * alpha / 255)};
        band->kernels->veil(&area, (uint16_t)alpha, veil);
    }
}

static const qv_span *first_span_from(const qv_span *span, const qv_span *end, int y) {
    while (span < end) {
        const qv_span *middle = span + (end - span) / 2;
        if (middle->y < y) {
            span = middle + 1;
        } else {
            end = middle;
        }
    }
    return span;
}

static void draw_spans(const qv_band *band, const qv_command *command, qv_extent extent) {
    const qv_figure *figure = &band->queue->figures.items[command->detail];
    const qv_span *first = band->queue->spans.items + figure->spans.first,
                  *end = first + figure->spans.count;
    qv_run runs[QV_MOST_BAND_ROWS];
    qv_patch patch = qv_band_patch(band, command, extent, 255);
    patch.runs = runs;
    for (const qv_span *span = first_span_from(first, end, extent.top);
         span < end && span->y < extent.bottom;) {
        for (patch.height = 0;
             patch.height < QV_MOST_BAND_ROWS && span < end && span->y < extent.bottom; span++) {
            runs[patch.height++] =
                (qv_run){band->white, (int16_t)(span->left - extent.left),
                         (int16_t)(span->y - extent.top), span->right - span->left};
        }
        qv_band_compose(band, command, &patch);
    }
}

void qv_band_draw_command(const qv_band *band, const qv_command *command) {
    qv_box box = command->box;
    qv_extent extent = {box.left, SDL_max(box.top, band->strip.top), box.right,
                        SDL_min(box.bottom, band->strip.top + band->strip.height)};
    switch (command->kind) {
    case QV_COMMAND_BLIT:
        draw_blit(band, command);
        break;
    case QV_COMMAND_FILL:
        draw_fill(band, command, extent);
        break;
    case QV_COMMAND_SPANS:
        draw_spans(band, command, extent);
        break;
    case QV_COMMAND_WARP:
        qv_band_warp(band, command, extent);
        break;
    default:
        qv_band_quad(band, command, extent);
    }
}

// Draws a band's commands, choosing for each the cheapest kernel that gives the right picture.
#include "render/software/band.h"

#include "render/software/planes.h"

#include <SDL_stdinc.h>
#include <string.h>

// 65536 divided by the golden ratio: any run of its multiples is spread evenly.
enum { DITHER_STRIDE = 40503 };

static qv_area area_of(const qv_band *band, qv_extent extent) {
    return (qv_area){band->pixels + qv_band_offset(band, extent.left, extent.top), band->pitch,
                     extent.right - extent.left, extent.bottom - extent.top};
}

static qv_patch sums_patch(const qv_band *band, int left, int right) {
    return (qv_patch){band->pixels + left, band->sums + left,        band->pitch, band->pitch,
                      right - left,        band->bottom - band->top, .x = left,   .y = band->top};
}

static void settle_sums(qv_band *band, int left, int right) {
    int last = (right - 1) >> QV_CELL_SHIFT;
    for (int cell = left >> QV_CELL_SHIFT; cell <= last; cell++) {
        int first = cell;
        for (; cell <= last && band->cell_has_sums[cell]; cell++) {
            band->cell_has_sums[cell] = false;
        }
        if (cell > first) {
            qv_patch patch = sums_patch(band, first << QV_CELL_SHIFT, cell << QV_CELL_SHIFT);
            band->kernels->add_sums(&patch);
        }
    }
}

static void expect_sums(qv_band *band, int left, int right) {
    band->has_sums = true;
    for (int cell = left >> QV_CELL_SHIFT; cell <= (right - 1) >> QV_CELL_SHIFT; cell++) {
        band->cell_has_sums[cell] = true;
    }
}

void qv_band_compose(qv_band *band, const qv_command *command, qv_extent extent,
                     const uint32_t *from, ptrdiff_t from_pitch, bool is_faint) {
    static const qv_compose_kind kinds[QV_BLEND_COUNT] = {
        [QV_BLEND_NORMAL] = QV_COMPOSE_NORMAL,     [QV_BLEND_SUBTRACT] = QV_COMPOSE_SUBTRACT,
        [QV_BLEND_MULTIPLY] = QV_COMPOSE_MULTIPLY, [QV_BLEND_SCREEN] = QV_COMPOSE_SCREEN,
        [QV_BLEND_MAX] = QV_COMPOSE_MAX,           [QV_BLEND_SHADOW] = QV_COMPOSE_SHADOW,
    };
    ptrdiff_t offset = qv_band_offset(band, extent.left, extent.top);
    qv_tone tone = command->tone;
    qv_patch patch = {
        .from = from,
        .to_pitch = band->pitch,
        .from_pitch = from_pitch,
        .width = extent.right - extent.left,
        .height = extent.bottom - extent.top,
        .tone = {tone.r, tone.g, tone.b, tone.a},
        .dither = is_faint || (command->flags & QV_COMMAND_DITHER),
        .phase = (uint16_t)(is_faint ? (unsigned)band->faint_draws * DITHER_STRIDE : 0),
        .x = extent.left,
        .y = extent.top,
    };
    if (command->grey || (tone.r | tone.g | tone.b) > QV_TONE_ONE) {
        patch.to = band->scratch + offset;
        band->kernels->recolor(&patch, command->grey);
        patch.from = patch.to;
        patch.from_pitch = band->pitch;
        patch.tone[0] = patch.tone[1] = patch.tone[2] = QV_TONE_ONE;
    }
    if (command->blend == QV_BLEND_ADD) {
        patch.to = band->sums + offset;
        band->kernels->sum(&patch);
    } else {
        patch.to = band->pixels + offset;
        band->kernels->compose[kinds[command->blend]](&patch);
    }
}

static bool is_untinted(const qv_command *command) {
    qv_tone tone = command->tone;
    return !((tone.r ^ QV_TONE_ONE) | (tone.g ^ QV_TONE_ONE) | (tone.b ^ QV_TONE_ONE) |
             command->grey);
}

// QV_BLIT_KINDS if no blit kernel will do.
static qv_blit_kind blit_kind(const qv_command *command, qv_coverage coverage) {
    unsigned opacity = command->tone.a;
    if (command->blend == QV_BLEND_NORMAL && is_untinted(command)) {
        qv_blit_kind opaque = opacity == QV_TONE_ONE                  ? QV_BLIT_OPAQUE
                              : opacity == 128 && coverage != QV_SOFT ? QV_BLIT_OPAQUE_HALF
                                                                      : QV_BLIT_OPAQUE_MIX;
        return (qv_blit_kind)(opaque + coverage);
    }
    if (command->blend == QV_BLEND_MAX && is_untinted(command) && opacity == QV_TONE_ONE) {
        return QV_BLIT_MAX;
    }
    return command->blend == QV_BLEND_SHADOW && coverage != QV_OPAQUE ? QV_BLIT_SHADOW
                                                                      : QV_BLIT_KINDS;
}

// Where the top-left pixel of a blit's inked rectangle lands.
static void ink_position(const qv_command *command, qv_rect ink, int *x, int *y) {
    *x = command->box.left +
         (command->flags & QV_FLIP_X ? command->u - (ink.x + ink.width - 1) : ink.x - command->u);
    *y = command->box.top +
         (command->flags & QV_FLIP_Y ? command->v - (ink.y + ink.height - 1) : ink.y - command->v);
}

static void draw_blit(qv_band *band, const qv_command *command, qv_extent extent) {
    const qv_bitmap *bitmap = qv_bitmap_of(band->queue->images, command->image);
    if (!bitmap) {
        return;
    }
    qv_rect ink = bitmap->ink;
    int x, y;
    ink_position(command, ink, &x, &y);
    extent =
        (qv_extent){SDL_max(extent.left, x), SDL_max(extent.top, y),
                    SDL_min(extent.right, x + ink.width), SDL_min(extent.bottom, y + ink.height)};
    if (extent.left >= extent.right || extent.top >= extent.bottom) {
        return;
    }
    const qv_planes *planes = bitmap->planes[command->flags & QV_FLIP_X];
    ptrdiff_t down = command->flags & QV_FLIP_Y ? -1 : 1;
    ptrdiff_t column = extent.left - x,
              row = down > 0 ? extent.top - y : ink.height - 1 - (extent.top - y);
    ptrdiff_t start = row * planes->pitch + column;
    bool is_faint = qv_band_count_faint(band, command, bitmap->peak_alpha);
    qv_blit_kind kind = is_faint ? QV_BLIT_KINDS : blit_kind(command, bitmap->coverage);
    if (kind != QV_BLIT_KINDS) {
        qv_area area = area_of(band, extent);
        qv_blit blit = {
            area.pixels, planes->color + start, planes->keep ? planes->keep + start : NULL,
            area.pitch,  planes->pitch * down,  area.width,
            area.height, command->tone.a};
        band->kernels->blit[kind](&blit);
    } else if (planes->texels) {
        qv_band_compose(band, command, extent, planes->texels + start, planes->pitch * down,
                        is_faint);
    } else {
        const qv_color *from = bitmap->texels + (ink.y + row) * bitmap->width + ink.x + column;
        qv_band_compose(band, command, extent, (const uint32_t *)from, bitmap->width * down,
                        is_faint);
    }
}

static void fill(qv_band *band, const qv_command *command, qv_extent extent, bool is_faint) {
    qv_tone tone = command->tone;
    qv_area area = area_of(band, extent);
    if (command->blend != QV_BLEND_NORMAL || is_faint) {
        qv_band_compose(band, command, extent, band->white, 0, is_faint);
    } else if (tone.a == QV_TONE_ONE) {
        band->kernels->fill(&area, qv_pack565((uint8_t)tone.r, (uint8_t)tone.g, (uint8_t)tone.b));
    } else {
        unsigned alpha = tone.a * 257U;
        uint16_t veil[3] = {(uint16_t)(tone.r * alpha / 255), (uint16_t)(tone.g * alpha / 255),
                            (uint16_t)(tone.b * alpha / 255)};
        band->kernels->veil(&area, (uint16_t)~alpha, veil);
    }
}

static void draw_spans(qv_band *band, const qv_command *command, qv_extent extent) {
    const qv_figure *figure = &band->queue->figures.items[command->detail];
    const qv_span *span = band->queue->spans.items + figure->spans.first;
    const qv_span *end = span + figure->spans.count;
    for (const qv_span *past = end; span < past;) {
        const qv_span *middle = span + (past - span) / 2;
        if (middle->y < extent.top) {
            span = middle + 1;
        } else {
            past = middle;
        }
    }
    bool is_faint = qv_band_count_faint(band, command, 255);
    for (; span < end && span->y < extent.bottom; span++) {
        fill(band, command, (qv_extent){span->left, span->y, span->right, span->y + 1}, is_faint);
    }
}

// (pixel centre − middle)² / radius², with 65535 as one.
static uint16_t squared_distance(int pixel, float middle, float per_pixel) {
    float distance = ((float)pixel + 0.5F - middle) * per_pixel;
    return (uint16_t)SDL_min(distance * distance, 65535);
}

static void draw_radial(qv_band *band, const qv_command *command, qv_extent extent) {
    const qv_figure *figure = &band->queue->figures.items[command->detail];
    qv_point center = figure->radial.center;
    float per_pixel = 256 / figure->radial.radius;
    uint16_t rows[QV_MOST_BAND_ROWS];
    for (int y = extent.top; y < extent.bottom; y++) {
        rows[y - extent.top] = squared_distance(y, center.y, per_pixel);
    }
    for (int x = extent.left; x < extent.right; x++) {
        band->scratch[x] = squared_distance(x, center.x, per_pixel) * 0x10001U;
    }
    qv_tone tone = command->tone;
    qv_patch patch = {band->sums + qv_band_offset(band, extent.left, extent.top),
                      band->scratch + extent.left,
                      band->pitch,
                      0,
                      extent.right - extent.left,
                      extent.bottom - extent.top,
                      {tone.r, tone.g, tone.b, tone.a}};
    band->kernels->radial(&patch, rows);
}

static void draw_command(qv_band *band, const qv_command *command) {
    qv_box box = command->box;
    qv_extent extent = {box.left, SDL_max(box.top, band->top), box.right,
                        SDL_min(box.bottom, band->bottom)};
    if (command->blend != QV_BLEND_ADD) {
        if (band->has_sums) {
            settle_sums(band, box.left, box.right);
        }
    } else if (!band->in_light_layer) {
        expect_sums(band, box.left, box.right);
    }
    switch (command->kind) {
    case QV_COMMAND_BLIT:
        draw_blit(band, command, extent);
        break;
    case QV_COMMAND_FILL:
        fill(band, command, extent, qv_band_count_faint(band, command, 255));
        break;
    case QV_COMMAND_SPANS:
        draw_spans(band, command, extent);
        break;
    case QV_COMMAND_WARP:
        qv_band_warp(band, command, extent);
        break;
    case QV_COMMAND_QUAD:
        qv_band_quad(band, command, extent);
        break;
    default:
        draw_radial(band, command, extent);
    }
}

static void draw_layer(qv_band *band, qv_layer layer, qv_bin bin) {
    const qv_command *commands = band->queue->layers[layer].commands.items;
    band->in_light_layer = layer == QV_LAYER_LIGHT;
    for (const uint32_t *entry = bin.first; entry < bin.end; entry++) {
        const qv_command *command = &commands[*entry];
        qv_command silhouette;
        if (band->coverage_only) {
            if (command->blend != QV_BLEND_NORMAL && command->blend != QV_BLEND_SHADOW) {
                continue;
            }
            silhouette = *command;
            silhouette.blend = QV_BLEND_SHADOW;
            command = &silhouette;
        }
        draw_command(band, command);
    }
    if (band->has_sums) {
        settle_sums(band, 0, band->width);
        band->has_sums = false;
    }
}

static bool covers_band(const qv_band *band, const qv_command *command) {
    qv_box box = command->box;
    if (box.right - box.left < band->width || box.top > band->top || box.bottom < band->bottom ||
        command->blend != QV_BLEND_NORMAL || command->tone.a != QV_TONE_ONE) {
        return false;
    }
    const qv_bitmap *bitmap = qv_bitmap_of(band->queue->images, command->image);
    if (command->kind != QV_COMMAND_BLIT || !bitmap || bitmap->coverage != QV_OPAQUE) {
        return command->kind == QV_COMMAND_FILL;
    }
    int x, y;
    ink_position(command, bitmap->ink, &x, &y);
    return x <= 0 && y <= band->top && x + bitmap->width >= band->width &&
           y + bitmap->height >= band->bottom;
}

void qv_band_draw(qv_band *band, const qv_bins *bins, int index, const qv_area *backdrop) {
    const qv_queue *queue = band->queue;
    qv_area whole = area_of(band, (qv_extent){0, band->top, band->width, band->bottom});
    qv_bin world = qv_bin_of(bins, QV_LAYER_WORLD, index);
    if (backdrop) {
        qv_area rows = {backdrop->pixels + band->top * backdrop->pitch, backdrop->pitch,
                        whole.width, whole.height};
        band->kernels->copy_out(&rows, whole.pixels, whole.pitch * (ptrdiff_t)sizeof(uint16_t));
    } else if (world.first == world.end ||
               !covers_band(band, &queue->layers[QV_LAYER_WORLD].commands.items[*world.first])) {
        band->kernels->fill(
            &whole, qv_pack565(queue->background.r, queue->background.g, queue->background.b));
    }
    band->faint_draws = 0;
    draw_layer(band, QV_LAYER_WORLD, world);
    if (qv_queue_is_lit(queue) && !band->coverage_only) {
        draw_layer(band, QV_LAYER_LIGHT, qv_bin_of(bins, QV_LAYER_LIGHT, index));
        qv_patch patch = sums_patch(band, 0, band->width);
        patch.tone[0] = queue->ambient.r;
        patch.tone[1] = queue->ambient.g;
        patch.tone[2] = queue->ambient.b;
        band->kernels->light(&patch);
    }
    draw_layer(band, QV_LAYER_UI, qv_bin_of(bins, QV_LAYER_UI, index));
}

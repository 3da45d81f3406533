#include "trials.h"

#include "guarded.h"
#include "pixel/planes.h"
#include "support/dice.h"

#include <stdlib.h>
#include <string.h>

constexpr int LEVELS = 64;
constexpr int MOST_PIXELS = (256 + QV_SLACK_ROWS) * LEVELS + 4 * QV_ROW_SLACK;
constexpr int RANDOM_TRIALS = 300;
enum { TO, BEFORE, TEXELS, COLOR, KEEP, BUFFERS };

typedef struct bench {
    const qv_kernels *tier;
    guarded memory[BUFFERS];
    uint64_t dice, digest;
    trial_inspector *inspect;
    void *context;
} bench;

size_t pixel_size(int kernel) {
    return kernel >= SUM || kernel == QV_BLIT_ADD || kernel == QV_BLIT_ADD_MIX ? 4 : 2;
}

static bool finishes(int kernel) {
    return (kernel >= GREY && kernel <= COPY_OUT) || kernel >= EXPAND_RGBA;
}

static bool lights(int kernel) {
    return kernel >= ADD_SUMS && kernel <= LAMP;
}

int trial_reach(const trial *done) {
    bool rounds_up = done->kernel == SPLIT || done->kernel == RECOLOR || done->kernel == STRETCH;
    return rounds_up ? (done->width + QV_ROW_SLACK - 1) & -QV_ROW_SLACK : done->width;
}

static size_t pixels_to(const trial *next) {
    return (next->height - 1 + (next->kernel < FIRST_COMPOSE ? QV_SLACK_ROWS : 0)) *
               next->to_pitch +
           next->width + (finishes(next->kernel) && next->kernel != CROSS_FADE ? 0 : QV_ROW_SLACK);
}

static size_t pixels_from(const trial *next) {
    return (next->height - 1) * next->from_pitch + next->width + QV_ROW_SLACK +
           (next->kernel == SPLIT ? 3 : 0);
}

// Puts each buffer against one of its guard pages.
static void place(bench *on, trial *next, bool at_end) {
    size_t to = pixels_to(next) * pixel_size(next->kernel), from = pixels_from(next);
    size_t sizes[BUFFERS] = {to, to, from * 4, from * 2, from};
    void *starts[BUFFERS];
    for (int i = 0; i < BUFFERS; i++) {
        starts[i] = at_end ? on->memory[i].end - sizes[i] : on->memory[i].start;
    }
    next->to = starts[TO];
    next->before = starts[BEFORE];
    next->texels = starts[TEXELS];
    next->color = starts[COLOR];
    next->keep = starts[KEEP];
}

static bool is_cutout(int kernel) {
    return kernel == QV_BLIT_CUTOUT || kernel == QV_BLIT_CUTOUT_MIX ||
           kernel == QV_BLIT_CUTOUT_HALF || kernel == QV_BLIT_CUTOUT_MAX ||
           kernel == QV_BLIT_CUTOUT_SHADOW;
}

static bool has_keep(int kernel) {
    return kernel == QV_BLIT_SOFT || kernel == QV_BLIT_SOFT_MIX || kernel == QV_BLIT_MAX ||
           kernel == QV_BLIT_SOFT_SHADOW;
}

// Appends the piece of `rows` rows whose corner is at this lane and row.
static uint16_t *add_piece(const trial *next, int left, int top, int rows, uint16_t *piece) {
    int size = (int)pixel_size(next->kernel) / 2, width = QV_PIECE_LANES / rows;
    const uint16_t *from = size == 2 ? (const uint16_t *)next->texels : next->color;
    for (int i = 0; i < QV_PIECE_LANES; i++) {
        int x = left + i % width, y = top + i / width;
        ptrdiff_t at = y * next->from_pitch * size + x;
        bool is_inside = x < next->width * size && y < next->height;
        piece[i] = is_inside ? from[at] : is_cutout(next->kernel) ? QV_PLANE_CLEAR : 0;
        if (has_keep(next->kernel)) {
            piece[QV_PIECE_LANES + i] = (uint16_t)((is_inside ? next->keep[at] : 255) << 7);
        }
    }
    return piece + (QV_PIECE_LANES << has_keep(next->kernel));
}

static void call_stamp(const qv_kernels *tier, const trial *next, int rows) {
    static uint16_t lanes[MOST_PIXELS], starts[256];
    static uint32_t offsets[MOST_PIXELS / QV_PIECE_LANES];
    int size = (int)pixel_size(next->kernel) / 2;
    uint16_t *room = lanes, *start = starts, count = 0;
    for (int y = 0; y < next->height; y += rows) {
        *start++ = count;
        for (int x = 0; x < next->width * size; x += QV_PIECE_LANES / rows) {
            offsets[count++] = (uint32_t)(y * next->to_pitch * size + x);
            room = add_piece(next, x, y, rows, room);
        }
    }
    *start = count;
    qv_stamp stamp = {
        .height = next->height, .piece_rows = (uint8_t)rows, .edge = {lanes, offsets, starts}};
    qv_placed draw = {&stamp, .kind = (uint8_t)next->kernel, (uint8_t)next->tone[3]};
    tier->stamp[next->kernel](
        &draw, &draw + 1,
        &(qv_strip){next->to, next->to, next->to_pitch, 0, next->width, next->height});
}

// Three in four of the random trials draw a stamp, which must do just what the blit does.
static void call_blit(const qv_kernels *tier, const trial *next) {
    bool adds = next->kernel >= QV_BLIT_ADD;
    if (next->phase % 4 && tier->stamp[next->kernel]) {
        call_stamp(tier, next, next->phase % 4 == 3 && !adds ? 4 : next->phase % 2 + 1);
        return;
    }
    qv_blit blit = {adds ? (const void *)next->texels : next->color,
                    next->keep,
                    (int)next->from_pitch,
                    next->tone[3],
                    .width = next->width,
                    .height = next->height};
    tier->blit[next->kernel](&blit, &(qv_strip){next->to, next->to, next->to_pitch});
}

// The trial's colours stand for each row's distance from a lamp, and its texels for each column's.
static void call_light(const qv_kernels *tier, const trial *next) {
    constexpr int MOST_WIDTH = 256;
    static uint16_t levels[3 * MOST_PIXELS];
    static uint32_t sums[MOST_PIXELS];
    uint16_t columns[MOST_WIDTH];
    const uint16_t *tone = next->tone;
    qv_strip strip = {next->to, sums, next->to_pitch, next->phase % 5, next->width, next->height};
    for (ptrdiff_t i = 0; i < 3 * strip.pitch * strip.height; i++) {
        levels[i] = QV_NO_LIGHT;
    }
    for (int y = 0; y < strip.height && next->kernel != LAMP; y++) {
        memcpy(sums + y * strip.pitch, next->texels + y * next->from_pitch,
               (size_t)next->width * 4);
    }
    for (int x = 0; x < MOST_WIDTH; x++) {
        columns[x] = x < next->width ? (uint16_t)(next->texels[x].g * 257) : 65535;
    }
    qv_lamp_tables lamp = {columns, next->color, 0, strip.top, next->width, next->height};
    for (int i = 0; i < 3; i++) {
        lamp.levels[i] = (uint16_t)(tone[3] * 32767 / 255);
    }
    qv_outlet outlet = {next->to, next->to_pitch * 2};
    if (next->kernel == ADD_SUMS) {
        tier->add_sums(&strip, &outlet);
    } else {
        if (next->kernel == LAMP) {
            tier->shine(&strip, levels, &lamp);
        }
        tier->light(&strip, levels,
                    (uint8_t[]){(uint8_t)tone[0], (uint8_t)tone[1], (uint8_t)tone[2]},
                    next->kernel == LAMP    ? QV_SUMS_UNUSED
                    : next->kernel == LIGHT ? QV_SUMS_LIGHT
                                            : QV_SUMS_GLOW,
                    &outlet);
    }
    for (ptrdiff_t i = 0; i < 3 * strip.pitch * strip.height; i++) {
        if (sums[i / 3] || levels[i] != QV_NO_LIGHT) {
            abort(); // the kernel did not leave them as they began
        }
    }
}

static bool takes_packed(int kernel) {
    return kernel == STRETCH_PACKED || kernel == FIRST_COMPOSE + QV_COMPOSE_PACKED;
}

static bool samples(int kernel) {
    return kernel == STRETCH_PACKED || (kernel >= SAMPLE && kernel <= STRETCH);
}

static void call_sampler(const qv_kernels *tier, const trial *next, const qv_patch *patch) {
    static uint32_t spare[MOST_PIXELS];
    bool is_stretch = next->kernel == STRETCH || next->kernel == STRETCH_PACKED;
    qv_sampler sampler = {(const uint32_t *)next->texels,
                          (int)next->from_pitch,
                          next->width,
                          next->height,
                          (int64_t)(next->du * 0x1p32),
                          (int64_t)((is_stretch ? next->v_per_row : next->dv) * 0x1p32),
                          next->kernel == SAMPLE_SMOOTH};
    qv_trace traces[256] = {};
    for (int y = 0; y < next->height; y++) {
        traces[y] = (qv_trace){(int64_t)((next->u + next->u_per_row * y) * 0x1p32),
                               (int64_t)((next->v + next->v_per_row * y) * 0x1p32), next->width};
    }
    if (is_stretch) {
        tier->stretch(&sampler, traces, patch, next->kernel == STRETCH_PACKED);
    } else {
        tier->sample(&sampler, traces, next->height, next->to, spare);
    }
}

static void call_kernel(const qv_kernels *tier, const trial *next) {
    const uint16_t *tone = next->tone, *color = next->color;
    qv_patch patch = {next->to,
                      next->texels,
                      next->to_pitch,
                      next->from_pitch,
                      next->width,
                      next->height,
                      {tone[0], tone[1], tone[2], tone[3]},
                      next->dither,
                      next->phase,
                      next->phase % 7,
                      next->phase % 5};
    qv_raster to = {next->to, next->to_pitch, next->width, next->height};
    qv_raster from = {next->color, next->from_pitch, next->width, next->height};
    uint16_t amount = (uint16_t)(tone[3] * 257);
    qv_finish steps = {from,
                       {next->before, next->to_pitch},
                       .outlet = {next->to, to.pitch * (ptrdiff_t)pixel_size(next->kernel),
                                  next->kernel == EXPAND_RGBA   ? QV_OUTPUT_RGBA
                                  : next->kernel == EXPAND_BGRA ? QV_OUTPUT_BGRA
                                                                : QV_OUTPUT_565}};
    for (int i = 0; i < 3; i++) {
        steps.veil[i] = (uint16_t)(tone[i] * tone[3] * 257 / 255);
    }
    steps.mix = next->kernel == CROSS_FADE ? amount : 0;
    steps.grey = next->kernel == GREY ? amount : 0;
    steps.cover = next->kernel == FADE ? amount : 0;
    switch (next->kernel) {
    case FILL:
        tier->fill(&to, color[0]);
        break;
    case VEIL:
        tier->veil(&to, amount, steps.veil);
        break;
    case SPLIT:
        for (int y = 0; y < to.height; y++, color += from.pitch) {
            tier->split(to.pixels + y * to.pitch,
                        (const uint16_t *[]){color, color + 1, color + 2, color + 3}, to.width);
        }
        break;
    case SUM:
        tier->sum(&patch);
        break;
    case RECOLOR:
        tier->recolor(&patch, next->grey);
        break;
    default:
        if (next->kernel < FIRST_COMPOSE) {
            call_blit(tier, next);
        } else if (lights(next->kernel)) {
            call_light(tier, next);
        } else if (finishes(next->kernel)) {
            tier->finish(&steps);
        } else if (samples(next->kernel)) {
            call_sampler(tier, next, &patch);
        } else {
            tier->compose[next->kernel - FIRST_COMPOSE](&patch);
        }
    }
}

static void digest_rows(bench *on, const uint8_t *rows, size_t pitch, size_t size, int height) {
    for (int y = 0; y < height; y++, rows += pitch) {
        for (size_t i = 0; i < size; i += 8) {
            uint64_t word = 0;
            memcpy(&word, rows + i, size - i < 8 ? size - i : 8);
            on->digest = (on->digest ^ word ^ on->digest >> 32) * 0x9E3779B97F4A7C15U;
        }
    }
}

static void run(bench *on, trial *next) {
    size_t size = pixel_size(next->kernel), from = pixels_from(next);
    memcpy(next->before, next->to, pixels_to(next) * size);
    // Texels may be packed, so the inspector gets a copy.
    static qv_color given[MOST_PIXELS];
    memcpy(given, next->texels, from * 4);
    for (size_t i = 0; takes_packed(next->kernel) && i < from; i++) {
        memcpy(&next->texels[i], &(uint32_t){qv_plane_packed(next->color[i], next->keep[i])}, 4);
    }
    call_kernel(on->tier, next);
    digest_rows(on, next->to, next->to_pitch * size, next->width * size, next->height);
    if (next->kernel < FIRST_COMPOSE &&
        memcmp((char *)next->to + next->height * next->to_pitch * size,
               (char *)next->before + next->height * next->to_pitch * size,
               (pixels_to(next) - next->height * next->to_pitch) * size) != 0) {
        abort(); // a blit changed the rows below it
    }
    // A vector may pass over what follows a row, but must leave it as it was.
    for (int y = 0; y + 1 < next->height; y++) {
        size_t end = (y * next->to_pitch + trial_reach(next)) * size;
        digest_rows(on, (uint8_t *)next->to + end, 0, (next->to_pitch - trial_reach(next)) * size,
                    1);
    }
    next->texels = given;
    if (on->inspect) {
        on->inspect(next, on->context);
    }
}

static void set_texel(const trial *next, size_t index, qv_color texel) {
    next->keep[index] = qv_plane_keep(texel.a);
    next->color[index] = qv_plane_color(texel.r, texel.g, texel.b, next->keep[index], 0x8000);
    if (is_cutout(next->kernel) && (texel.a == 0 || next->color[index] == QV_PLANE_CLEAR)) {
        texel = (qv_color){};
        next->color[index] = QV_PLANE_CLEAR;
    }
    next->texels[index] = texel;
}

// The nearest alpha that the kernel's images can have.
static uint8_t fitting_alpha(int kernel, int alpha) {
    if (kernel == QV_BLIT_OPAQUE || kernel == QV_BLIT_OPAQUE_MIX || kernel == QV_BLIT_OPAQUE_HALF) {
        return 255;
    }
    return (uint8_t)(!is_cutout(kernel) ? alpha : alpha < 64 ? 0 : 255);
}

// The nearest opacity that the kernel takes.
static uint16_t fitting_opacity(int kernel, int opacity) {
    switch (kernel) {
    case QV_BLIT_OPAQUE:
    case QV_BLIT_CUTOUT:
    case QV_BLIT_SOFT:
    case QV_BLIT_MAX:
    case QV_BLIT_CUTOUT_MAX:
    case QV_BLIT_ADD:
    case FIRST_COMPOSE + QV_COMPOSE_PACKED:
    case STRETCH_PACKED:
    case SAMPLE:
    case SAMPLE_SMOOTH:
    case STRETCH:
    case ADD_SUMS:
    case LIGHT:
    case LIT_GLOW:
    case RECOLOR:
        return 255;
    case QV_BLIT_OPAQUE_HALF:
    case QV_BLIT_CUTOUT_HALF:
        return 128;
    case QV_BLIT_OPAQUE_MIX:
    case QV_BLIT_CUTOUT_MIX:
    case QV_BLIT_SOFT_MIX:
    case QV_BLIT_ADD_MIX:
        return (uint16_t)(opacity < 255 ? opacity : 254);
    default:
        return (uint16_t)opacity;
    }
}

// Every destination level against every premultiplied value of one alpha.
static void try_every_level(bench *on, int kernel, int alpha, int opacity) {
    trial next = {kernel, LEVELS, alpha + 1,
                  LEVELS, LEVELS, .tone = {255, 255, 255, fitting_opacity(kernel, opacity)}};
    next.du = next.v_per_row = 1;
    next.u = next.v = 0.5;
    place(on, &next, true);
    uint16_t levels[LEVELS * 2];
    for (int i = 0; i < LEVELS * 2; i++) {
        levels[i] = (uint16_t)(i % LEVELS / 2 << 11 | i % LEVELS << 5 | (31 - i % LEVELS / 2));
    }
    size_t row_size = LEVELS * pixel_size(kernel);
    for (size_t value = 0; value <= (size_t)alpha; value++) {
        size_t start = value * LEVELS;
        memcpy((char *)next.to + value * row_size, levels, row_size);
        set_texel(
            &next, start,
            (qv_color){(uint8_t)value, (uint8_t)value, (uint8_t)(alpha - value), (uint8_t)alpha});
        for (size_t done = 1; done < LEVELS; done *= 2) {
            memcpy(next.texels + start + done, next.texels + start, done * 4);
            memcpy(next.color + start + done, next.color + start, done * 2);
            memcpy(next.keep + start + done, next.keep + start, done);
        }
    }
    run(on, &next);
}

// A whole number of 65536ths, which the kernels can step by exactly.
static double roll_texels(uint64_t *dice, int most) {
    return roll_between(dice, -most * 65536, most * 65536) / 65536.0;
}

static void aim_sampler(uint64_t *dice, trial *next) {
    bool is_stretch = next->kernel == STRETCH || next->kernel == STRETCH_PACKED;
    next->u = next->width / 2.0 + roll_texels(dice, next->width);
    next->v = 4 + roll_texels(dice, 6);
    next->du = roll_texels(dice, 2);
    next->v_per_row = roll_texels(dice, 2);
    next->dv = is_stretch ? 0 : roll_between(dice, -9000, 9000) / 65536.0;
    next->u_per_row = is_stretch ? 0 : roll_texels(dice, 3);
    next->to_pitch = is_stretch ? next->to_pitch : next->width;
}

static void try_at_random(bench *on, int kernel) {
    uint64_t *dice = &on->dice;
    trial next = {kernel};
    next.width = roll_between(dice, 1, roll(dice) % 2 ? 140 : 17);
    next.height = roll_between(dice, 1, 9);
    // Rows that share a vector must not overlap.
    // These work on a strip, whose rows have margins.
    int margin = kernel < FIRST_COMPOSE ? 16 : lights(kernel) ? QV_ROW_SLACK : 0;
    next.to_pitch = trial_reach(&next) + roll_between(dice, margin, 40);
    next.from_pitch = trial_reach(&next) + roll_between(dice, 0, 40);
    if (kernel < FIRST_COMPOSE && roll(dice) % 2) {
        next.from_pitch = (next.width + 7) & -8;
    }
    if (samples(kernel)) {
        aim_sampler(dice, &next);
    }
    next.dither = roll(dice) % 2;
    next.phase = (uint16_t)roll(dice);
    next.grey = roll(dice) % 256;
    bool is_tinted = kernel >= FIRST_COMPOSE && kernel != ADD_SUMS && !samples(kernel) &&
                     !takes_packed(kernel) && roll(dice) % 4;
    for (int i = 0; i < 3; i++) {
        next.tone[i] =
            (uint16_t)(is_tinted ? roll_between(dice, 0, kernel == RECOLOR ? 1020 : 255) : 255);
    }
    next.tone[3] = fitting_opacity(kernel, roll(dice) % 4 ? roll_between(dice, 1, 255) : 255);
    place(on, &next, roll(dice) % 4);
    for (size_t i = 0; i < pixels_to(&next) * pixel_size(kernel) / 2; i++) {
        ((uint16_t *)next.to)[i] = (uint16_t)roll(dice);
    }
    for (size_t i = 0; i < pixels_from(&next); i++) {
        uint32_t bits = roll(dice);
        qv_color texel = qv_rgba(bits, fitting_alpha(kernel, (int)(bits >> 24)));
        set_texel(&next, i,
                  (qv_color){qv_scale8(texel.r, texel.a), qv_scale8(texel.g, texel.a),
                             qv_scale8(texel.b, texel.a), texel.a});
    }
    run(on, &next);
}

uint64_t run_trials(const qv_kernels *tier, int kernel, trial_inspector *inspect, void *context) {
    bench on = {.tier = tier, .dice = (uint64_t)kernel + 1, .inspect = inspect, .context = context};
    for (int i = 0; i < BUFFERS; i++) {
        on.memory[i] = guarded_create((size_t)MOST_PIXELS * 4);
    }
    for (int alpha = 0; alpha < 255 && kernel < ADD_SUMS; alpha++) {
        if (fitting_alpha(kernel, alpha) == alpha) {
            try_every_level(&on, kernel, alpha, 255);
        }
    }
    for (int opacity = 255; opacity > 0; opacity -= kernel < FIRST_COMPOSE ? 1 : 7) {
        if (fitting_opacity(kernel, opacity) == opacity) {
            try_every_level(&on, kernel, 255, opacity);
        }
    }
    for (int i = 0; i < RANDOM_TRIALS; i++) {
        try_at_random(&on, kernel);
    }
    for (int i = 0; i < BUFFERS; i++) {
        guarded_destroy(on.memory[i]);
    }
    return on.digest;
}

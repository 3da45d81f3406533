#include "support/formulas.h"
#include "support/suite.h"
#include "trials.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct tally {
    double steps, count;
} tally;

static qv_blend blend_of(int kernel) {
    static const qv_blend blends[KERNEL_COUNT] = {
        [QV_BLIT_CUTOUT_MAX] = QV_BLEND_MAX,
        [QV_BLIT_MAX] = QV_BLEND_MAX,
        [QV_BLIT_CUTOUT_SHADOW] = QV_BLEND_SHADOW,
        [QV_BLIT_SOFT_SHADOW] = QV_BLEND_SHADOW,
        [FIRST_COMPOSE + QV_COMPOSE_SUBTRACT] = QV_BLEND_SUBTRACT,
        [FIRST_COMPOSE + QV_COMPOSE_MULTIPLY] = QV_BLEND_MULTIPLY,
        [FIRST_COMPOSE + QV_COMPOSE_SCREEN] = QV_BLEND_SCREEN,
        [FIRST_COMPOSE + QV_COMPOSE_MAX] = QV_BLEND_MAX,
        [FIRST_COMPOSE + QV_COMPOSE_SHADOW] = QV_BLEND_SHADOW,
        [ADD_SUMS] = QV_BLEND_ADD,
    };
    return blends[kernel];
}

// The index of the texel that covers a position, or of the nearest one on the edge.
static ptrdiff_t texel_at(const trial *done, double u, double v) {
    return (ptrdiff_t)fmin(fmax(v, 0), done->height - 1) * done->from_pitch +
           (ptrdiff_t)fmin(fmax(u, 0), done->width - 1);
}

static double texel_channel(qv_color texel, int channel) {
    return (channel == 0 ? texel.r : channel == 1 ? texel.g : texel.b) / 255.0;
}

static double filtered_channel(const trial *done, double u, double v, int channel) {
    double across = u - 0.5 - floor(u - 0.5), down = v - 0.5 - floor(v - 0.5), total = 0;
    for (int tap = 0; tap < 4; tap++) {
        qv_color texel =
            done->texels[texel_at(done, u + (tap & 1 ? 0.5 : -0.5), v + (tap & 2 ? 0.5 : -0.5))];
        total += texel_channel(texel, channel) * (tap & 1 ? across : 1 - across) *
                 (tap & 2 ? down : 1 - down);
    }
    return total;
}

static double u_of(const trial *done, int x, int y) {
    return done->u + done->du * x + done->u_per_row * y;
}

static double v_of(const trial *done, int x, int y) {
    return done->v + done->dv * x + done->v_per_row * y;
}

static double opacity_of(const trial *done) {
    bool is_half = done->kernel == QV_BLIT_OPAQUE_HALF || done->kernel == QV_BLIT_CUTOUT_HALF;
    return is_half ? 0.5 : done->tone[3] / 255.0;
}

static double falloff(const trial *done, ptrdiff_t from) {
    ptrdiff_t x = from % done->from_pitch, y = from / done->from_pitch;
    double nearness = 1 - done->texels[x].g / 255.0 - done->color[y] / 65535.0;
    return nearness > 0 ? nearness * nearness : 0;
}

static double expected_565(const trial *done, uint16_t before, ptrdiff_t from, int channel) {
    double d = channel_of_565(before, channel), s = texel_channel(done->texels[from], channel);
    double tone = done->tone[channel] / 255.0, opacity = opacity_of(done);
    uint16_t shown = done->color[from];
    switch (done->kernel) {
    case LIGHT:
        return fmin(1, d * (tone + s));
    case LIT_GLOW:
        return fmin(1, d + s) * tone;
    case LAMP:
        return fmin(1, d * (tone + falloff(done, from) * opacity));
    case FILL:
        return channel_of_565(done->color[0], channel);
    case VEIL:
        return d + (tone - d) * opacity;
    case FADE:
        return channel_of_565(shown, channel) * (1 - opacity) + tone * opacity;
    case CROSS_FADE:
        return channel_of_565(shown, channel) * (1 - opacity) + d * opacity;
    case GREY:
        return grey_formula((double[]){channel_of_565(shown, 0), channel_of_565(shown, 1),
                                       channel_of_565(shown, 2)},
                            channel, opacity);
    case SPLIT:
        return fmax(channel_of_565(done->color[from], channel),
                    channel_of_565(done->color[from + 1 + channel], channel));
    case COPY_OUT:
        return channel_of_565(done->color[from], channel);
    default:
        return blend_formula(blend_of(done->kernel), d, s * tone * opacity,
                             done->texels[from].a / 255.0 * opacity);
    }
}

// Whether the kernel must give the rounded formula and nothing else.
static bool is_exact(const trial *done, qv_color texel) {
    if (done->kernel >= ADD_SUMS && done->kernel != STRETCH_PACKED) {
        return done->kernel == FILL || done->kernel == SPLIT || done->kernel == COPY_OUT ||
               (done->kernel == ADD_SUMS && texel.a == 0);
    }
    bool is_plain = (done->tone[0] & done->tone[1] & done->tone[2] & done->tone[3]) == 255;
    return texel.a == 0 ||
           (texel.a == 255 && is_plain && blend_of(done->kernel) == QV_BLEND_NORMAL &&
            (!done->dither || done->kernel != FIRST_COMPOSE + QV_COMPOSE_NORMAL));
}

static int steps_off_565(const trial *done, ptrdiff_t to, ptrdiff_t from, int channel) {
    double expected = expected_565(done, ((const uint16_t *)done->before)[to], from, channel);
    return steps_off(((const uint16_t *)done->to)[to], channel, expected);
}

static int steps_off_888(const trial *done, ptrdiff_t to, ptrdiff_t from, int x, int y,
                         int channel) {
    qv_color texel = done->texels[from], got = ((const qv_color *)done->to)[to];
    double d = texel_channel(((const qv_color *)done->before)[to], channel), expected;
    double tone = done->tone[channel] / 255.0 * opacity_of(done);
    if (done->kernel >= SAMPLE && done->kernel <= STRETCH) {
        expected = done->kernel == SAMPLE_SMOOTH
                       ? filtered_channel(done, u_of(done, x, y), v_of(done, x, y), channel)
                       : texel_channel(texel, channel);
    } else if (done->kernel <= SUM) {
        expected = fmin(1, d + texel_channel(texel, channel) * tone);
    } else if (done->kernel == RECOLOR) {
        double color[3] = {texel.r / 255.0, texel.g / 255.0, texel.b / 255.0};
        expected = fmin(texel.a / 255.0, grey_formula(color, channel, done->grey / 255.0) * tone);
    } else {
        int source = done->kernel == EXPAND_RGBA ? channel : 2 - channel;
        int level = level_of_565(done->color[from], source);
        expected = (source == 1 ? level << 2 | level >> 4 : level << 3 | level >> 2) / 255.0;
    }
    bool has_alpha = done->kernel < RECOLOR || got.a == (done->kernel == RECOLOR ? texel.a : 255);
    return has_alpha
               ? abs((int)(texel_channel(got, channel) * 255 + 0.5) - (int)(expected * 255 + 0.5))
               : 255;
}

static void compare_with_formula(const trial *done, void *context) {
    tally *total = context;
    size_t size = pixel_size(done->kernel);
    bool is_nearest =
        done->kernel == SAMPLE || done->kernel == STRETCH || done->kernel == STRETCH_PACKED;
    for (int y = 0; y < done->height; y++) {
        for (int x = 0; x < done->width; x++) {
            ptrdiff_t to = y * done->to_pitch + x,
                      from = is_nearest ? texel_at(done, u_of(done, x, y), v_of(done, x, y))
                                        : y * done->from_pitch + x;
            int allowed =
                size == 4 ? done->kernel < EXPAND_RGBA && !is_nearest && done->kernel != QV_BLIT_ADD
                          : !is_exact(done, done->texels[from]);
            for (int channel = 0; channel < 3; channel++) {
                int steps = size == 4 ? steps_off_888(done, to, from, x, y, channel)
                                      : steps_off_565(done, to, from, channel);
                if (steps > allowed) {
                    qv_color texel = done->texels[from];
                    ck_abort_msg("kernel %d, channel %d at %d, %d is %d steps off: texel %d %d %d "
                                 "%d, opacity %d",
                                 done->kernel, channel, x, y, steps, texel.r, texel.g, texel.b,
                                 texel.a, done->tone[3]);
                }
                total->steps += steps;
            }
        }
        size_t end = (y * done->to_pitch + trial_reach(done)) * size;
        if (y + 1 < done->height && memcmp((char *)done->to + end, (char *)done->before + end,
                                           (done->to_pitch - trial_reach(done)) * size) != 0) {
            ck_abort_msg("kernel %d wrote past a row of %d", done->kernel, done->width);
        }
    }
    total->count += 3.0 * done->width * done->height;
}

START_TEST(every_tier_gives_the_same_bits_and_those_follow_the_formula) {
    const qv_kernels *tiers[QV_MOST_TIERS];
    int count = qv_tiers(tiers);
    tally total = {};
    uint64_t digest = run_trials(tiers[count - 1], _i, compare_with_formula, &total);
    ck_assert_double_lt(total.steps / total.count, 0.3);
    for (int i = 0; i < count - 1; i++) {
        ck_assert_msg(run_trials(tiers[i], _i, nullptr, nullptr) == digest,
                      "kernel %d differs between %s and %s", _i, tiers[i]->name,
                      tiers[count - 1]->name);
    }
}
END_TEST

#ifdef QV_NEON_DIGESTS
START_TEST(neon_gives_the_same_bits_under_emulation) {
    const qv_kernels *tiers[QV_MOST_TIERS];
    int count = qv_tiers(tiers);
    ck_assert(setenv("EMULATOR", QV_ARM_EMULATOR, 1) == 0 &&
              setenv("PROGRAM", QV_NEON_DIGESTS, 1) == 0);
    FILE *output = popen("\"$EMULATOR\" \"$PROGRAM\"", "r");
    ck_assert_ptr_nonnull(output);
    char line[64];
    ck_assert_pstr_eq(fgets(line, sizeof line, output), "neon\n");
    for (int kernel = 0; kernel < KERNEL_COUNT; kernel++) {
        ck_assert_ptr_nonnull(fgets(line, sizeof line, output));
        ck_assert_msg(strtoull(line, nullptr, 16) ==
                          run_trials(tiers[count - 1], kernel, nullptr, nullptr),
                      "kernel %d differs on NEON", kernel);
    }
    ck_assert_int_eq(pclose(output), 0);
}
END_TEST
#endif

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_tier_gives_the_same_bits_and_those_follow_the_formula, 0,
                        KERNEL_COUNT);
#ifdef QV_NEON_DIGESTS
    tcase_add_test(tests, neon_gives_the_same_bits_under_emulation);
#endif
}

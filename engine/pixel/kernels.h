// The kernels, one table for each instruction set. Every table gives the same bits.
//
// Kernels work on whole vectors. Unless it says otherwise, one may read up to QV_ROW_SLACK pixels
// past the end of a row, and may write back, unchanged, what it read there.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { QV_ROW_SLACK = 32 };

// Part of an image's planes, drawn on RGB565. Pitches are in pixels.
typedef struct qv_blit {
    uint16_t *to;
    const uint16_t *color; // from qv_plane_color
    const uint8_t *keep;   // from qv_plane_keep; an opaque image needs none
    ptrdiff_t to_pitch, from_pitch;
    int width, height;
    unsigned opacity; // 1 to 254, for the kernels that take one
} qv_blit;

typedef enum qv_blit_kind {
    QV_BLIT_OPAQUE,
    QV_BLIT_CUTOUT,
    QV_BLIT_SOFT,
    QV_BLIT_OPAQUE_MIX, // with an opacity; this is also the cross-fade
    QV_BLIT_CUTOUT_MIX,
    QV_BLIT_SOFT_MIX,
    QV_BLIT_OPAQUE_HALF, // at an opacity of one half
    QV_BLIT_CUTOUT_HALF,
    QV_BLIT_MAX,
    QV_BLIT_SHADOW, // takes an opacity up to 255
    QV_BLIT_KINDS
} qv_blit_kind;

// Four bytes a texel: premultiplied red, green and blue, then alpha. Pitches are in pixels.
typedef struct qv_patch {
    void *to;
    const void *from;
    ptrdiff_t to_pitch, from_pitch;
    int width, height;
    uint16_t tone[4]; // multiplies red, green, blue and alpha; 255 is one; not premultiplied
    bool dither;
    uint16_t phase; // added to each dither threshold
    int x, y;       // where `to` is on the screen, for the dither pattern
} qv_patch;

// The blend modes that work directly on RGB565. Adding goes through a sum; see `sum`.
typedef enum qv_compose_kind {
    QV_COMPOSE_NORMAL,
    QV_COMPOSE_SUBTRACT,
    QV_COMPOSE_MULTIPLY,
    QV_COMPOSE_SCREEN,
    QV_COMPOSE_MAX,
    QV_COMPOSE_SHADOW,
    QV_COMPOSE_KINDS
} qv_compose_kind;

// Part of an RGB565 picture.
typedef struct qv_area {
    uint16_t *pixels;
    ptrdiff_t pitch;
    int width, height;
} qv_area;

typedef void qv_blit_kernel(const qv_blit *blit);
typedef void qv_patch_kernel(const qv_patch *patch);

typedef struct qv_kernels {
    const char *name;
    qv_blit_kernel *blit[QV_BLIT_KINDS];

    // Texels on RGB565, rounded once. Tones go up to 255.
    qv_patch_kernel *compose[QV_COMPOSE_KINDS];
    // Texels added to texels, so that faint layers keep their hue. Tones go up to 255.
    qv_patch_kernel *sum;
    // Adds the sums in `from` to RGB565 with dither, and zeroes them. Widths round up to 32.
    qv_patch_kernel *add_sums;
    // The same, but multiplies by the sums plus the tone, which is the ambient light.
    qv_patch_kernel *light;
    // Texels to texels: greyed by 0 to 255, then toned by up to 1020 and cut off at white.
    // The tone's alpha is not used. Overwrites the slack.
    void (*recolor)(const qv_patch *patch, unsigned grey);
    // Adds tone × (1 − distance²)² to texels. `from` holds each column's part of the squared
    // distance, twice in 16 bits, and `rows` each row's part; 65535 is one.
    void (*radial)(const qv_patch *patch, const uint16_t *rows);

    void (*fill)(const qv_area *area, uint16_t color);
    // pixel × keep + veil, with 65535 as one. For a fade or a translucent fill.
    void (*veil)(const qv_area *area, uint16_t keep, const uint16_t veil[3]);
    void (*grey)(const qv_area *area, uint16_t amount);
    // The max of rows[0] and the red, green and blue of the next three. Overwrites the slack.
    void (*split)(uint16_t *to, const uint16_t *const rows[4], int width);

    // These write nothing past the end of a row, and read nothing from `to`. Its pitch is in bytes.
    void (*copy_out)(const qv_area *area, void *to, ptrdiff_t pitch);
    void (*expand)(const qv_area *area, void *to, ptrdiff_t pitch, bool red_first);
} qv_kernels;

enum { QV_MOST_TIERS = 4 };

// The tables that this processor can run, slowest first. Returns how many.
int qv_tiers(const qv_kernels *tiers[QV_MOST_TIERS]);

extern const qv_kernels qv_tier_portable, qv_tier_sse2, qv_tier_avx2, qv_tier_avx512, qv_tier_neon;

// The kernels, one table for each instruction set. Every table gives the same bits.
//
// Kernels work on whole vectors. Unless it says otherwise, one may read up to QV_ROW_SLACK pixels
// past the end of a row, and may write back, unchanged, what it read there.
#pragma once
#include "pixel/stamp.h"

#include <stddef.h>
#include <stdint.h>

constexpr int QV_ROW_SLACK = 32;
constexpr int QV_SLACK_ROWS = 3;
constexpr int QV_STRIP_MARGIN = 128;

// Some rows of the screen. Stamps are not cut to fit, so both buffers have QV_SLACK_ROWS more above
// and below, and QV_STRIP_MARGIN pixels on either side, whose contents mean nothing.
typedef struct qv_strip {
    uint16_t *pixels;
    uint32_t *sums;  // see `sum`
    ptrdiff_t pitch; // in pixels
    int top, width, height;
} qv_strip;

typedef enum qv_blit_kind {
    QV_BLIT_OPAQUE,
    QV_BLIT_CUTOUT,
    QV_BLIT_SOFT,
    QV_BLIT_OPAQUE_MIX, // with an opacity below 255
    QV_BLIT_CUTOUT_MIX,
    QV_BLIT_SOFT_MIX,
    QV_BLIT_OPAQUE_HALF, // at an opacity of one half
    QV_BLIT_CUTOUT_HALF,
    QV_BLIT_CUTOUT_MAX,
    QV_BLIT_MAX,
    QV_BLIT_CUTOUT_SHADOW, // with any opacity
    QV_BLIT_SOFT_SHADOW,
    QV_BLIT_ADD, // texels to the sums
    QV_BLIT_ADD_MIX,
    QV_BLIT_KINDS
} qv_blit_kind;

// A rectangle of an image that lands 1:1 on a strip.
typedef struct qv_blit {
    const void *from;    // the colour plane at the top-left pixel, or texels for an add
    const uint8_t *keep; // the keep plane there, for a soft image
    int pitch;           // in pixels; negative to flip
    unsigned opacity;
    int left, top, width, height; // the top counts from the strip's
} qv_blit;

// A round light. Its tables hold each column's and each row's part of the squared distance from its
// centre, with 65535 as the radius; the columns go on, at 65535, for the slack.
typedef struct qv_lamp_tables {
    const uint16_t *columns, *rows;
    int left, top, width, height;
    uint16_t levels[3]; // of red, green and blue at the centre; 32767 is one
} qv_lamp_tables;

// Light is gathered in three rows of levels for each row of a strip: red, green and blue. They
// start here, so that a sum of one fills the lane and can go no further.
constexpr int QV_NO_LIGHT = 0x8000;

typedef enum qv_sums_role { QV_SUMS_UNUSED, QV_SUMS_GLOW, QV_SUMS_LIGHT } qv_sums_role;

// A run of texels in one row of a patch.
typedef struct qv_run {
    const uint32_t *from;
    int16_t x, y; // from the patch's corner
    int width;
} qv_run;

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
    // For `compose` and `sum`: if set, `height` runs take the place of the rectangle.
    const qv_run *runs;
} qv_patch;

// Where a row of pixels starts in an image, in texels with 32 fraction bits.
typedef struct qv_trace {
    int64_t u, v;
    int width;
} qv_trace;

constexpr int QV_MOST_STRETCHED_ROWS = 256;

// Fetches texels along straight lines. Positions must be within 16,384 of the source, whose
// nearest edge they take.
typedef struct qv_sampler {
    const uint32_t *texels; // the source's top-left one
    int pitch, width, height;
    int64_t du, dv; // for each pixel to the right
    bool smooth;
} qv_sampler;

// The blend modes that work directly on RGB565. Adding goes through a sum; see `sum`.
typedef enum qv_compose_kind {
    QV_COMPOSE_NORMAL,
    QV_COMPOSE_SUBTRACT,
    QV_COMPOSE_MULTIPLY,
    QV_COMPOSE_SCREEN,
    QV_COMPOSE_MAX,
    QV_COMPOSE_SHADOW,
    QV_COMPOSE_PACKED, // normal, from texels made by qv_plane_packed, with no tone or dither
    QV_COMPOSE_KINDS
} qv_compose_kind;

// Part of an RGB565 picture.
typedef struct qv_raster {
    uint16_t *pixels;
    ptrdiff_t pitch;
    int width, height;
} qv_raster;

typedef enum qv_output { QV_OUTPUT_565, QV_OUTPUT_RGBA, QV_OUTPUT_BGRA } qv_output;

// A copy that is made on the side, of as many pixels as go out and each after its turn. It
// overwrites the slack. No `from` means none.
typedef struct qv_refill {
    const uint16_t *from;
    uint16_t *to;
    ptrdiff_t from_pitch, to_pitch;
} qv_refill;

// Where a picture goes, which may be where it is. Nothing is written past the end of a row.
typedef struct qv_outlet {
    void *to;
    ptrdiff_t pitch; // in bytes
    qv_output output;
    qv_refill refill;
} qv_outlet;

static inline qv_refill qv_refill_below(qv_refill refill, ptrdiff_t rows) {
    if (refill.from) {
        refill.from += rows * refill.from_pitch;
        refill.to += rows * refill.to_pitch;
    }
    return refill;
}

static inline qv_outlet qv_outlet_below(qv_outlet outlet, ptrdiff_t rows) {
    outlet.to = (char *)outlet.to + rows * outlet.pitch;
    outlet.refill = qv_refill_below(outlet.refill, rows);
    return outlet;
}

// The last steps of a picture, in this order. Amounts have 65535 as one, and zero skips the step.
typedef struct qv_finish {
    qv_raster picture, other; // `other` has only its pixels and pitch read
    uint16_t mix;             // towards `other`
    uint16_t grey;
    uint16_t cover, veil[3]; // pixel × (1 − cover) + veil
    qv_outlet outlet;
    qv_refill other_refill;
} qv_finish;

typedef void qv_blit_kernel(const qv_blit *blit, const qv_strip *strip);
// Draws stamps for as long as they are of the first one's kind, and returns where it stopped.
typedef const qv_placed *qv_stamp_kernel(const qv_placed *first, const qv_placed *end,
                                         const qv_strip *strip);
typedef void qv_patch_kernel(const qv_patch *patch);

typedef struct qv_kernels {
    const char *name;

    qv_blit_kernel *blit[QV_BLIT_KINDS];
    qv_stamp_kernel *stamp[QV_BLIT_KINDS]; // none for the opaque kinds

    // Texels on RGB565, rounded once. Tones go up to 255.
    qv_patch_kernel *compose[QV_COMPOSE_KINDS];
    // Texels added to texels, so that faint layers keep their hue. Tones go up to 255.
    qv_patch_kernel *sum;
    // The pixels plus the sums, with dither. The sums are left zero.
    void (*add_sums)(const qv_strip *strip, const qv_outlet *outlet);
    // Adds the lamp's levels × (1 − distance²)² to those of the strip's rows.
    void (*shine)(const qv_strip *strip, uint16_t *levels, const qv_lamp_tables *lamp);
    // The pixels × (ambient + levels), with dither; an ambient of 255 is one. The sums go to the
    // pixels or the levels first. Both are then as they began.
    void (*light)(const qv_strip *strip, uint16_t *levels, const uint8_t ambient[3],
                  qv_sums_role role, const qv_outlet *outlet);
    // Texels to texels: greyed by 0 to 255, then toned by up to 1020 and cut off at white.
    // The tone's alpha is not used. Overwrites the slack.
    void (*recolor)(const qv_patch *patch, unsigned grey);

    // Writes the traces' texels end to end. `to` and `spare` need room for all, and the slack.
    void (*sample)(const qv_sampler *sampler, const qv_trace *traces, int count, uint32_t *to,
                   uint32_t *spare);
    // The same for an upright, unsmoothed source, where `du` is within two texels either way. The
    // trace is the first row's, and v moves by `dv` for each row. Fills the patch's rectangle and
    // slack with texels or, if they are packed, draws them on its RGB565.
    void (*stretch)(const qv_sampler *sampler, const qv_trace *first, const qv_patch *patch,
                    bool are_packed);

    void (*fill)(const qv_raster *area, uint16_t color);
    // pixel × (1 − cover) + veil, with 65535 as one: a translucent fill.
    void (*veil)(const qv_raster *area, uint16_t cover, const uint16_t veil[3]);
    // The max of rows[0] and the red, green and blue of the next three. Overwrites the slack.
    void (*split)(uint16_t *to, const uint16_t *const rows[4], int width);

    void (*finish)(const qv_finish *steps);
} qv_kernels;

constexpr int QV_MOST_TIERS = 4;

// The tables that this processor can run, slowest first. Returns how many.
int qv_tiers(const qv_kernels *tiers[QV_MOST_TIERS]);

extern const qv_kernels qv_tier_portable, qv_tier_sse2, qv_tier_avx2, qv_tier_avx512, qv_tier_neon;

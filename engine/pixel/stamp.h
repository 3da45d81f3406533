// An image cut into pieces of 32 lanes, which lie end to end in the order that they are drawn. What
// is clear has no piece, no piece needs a mask for its shape, and a solid one needs no blending.
//
//     . . . . [ edge  ] . . . .
//     . [ edge  ][ edge  ]. . .        all are 8 lanes by 4 rows, or 16 by 2,
//     [ edge  ][ solid ][ edge  ]      or 32 by 1, as suits the image's width
//
// A pixel of a colour plane takes one lane, and a texel two. In a soft image each edge piece is
// followed by 32 lanes of what it keeps, with 32768 as one.
#pragma once
#include <stdint.h>

constexpr int QV_PIECE_LANES = 32;

// From the top down.
typedef struct qv_stamp_pieces {
    const uint16_t *lanes;
    const uint32_t *offsets; // where each goes, in lanes from the stamp's corner
    const uint16_t *starts;  // the first piece of each tier of rows, and then the count
} qv_stamp_pieces;

// Something to draw, and where on the screen.
typedef struct qv_placed {
    const void *what; // for the `stamp` kernels, a qv_stamp
    union {
        struct {
            int16_t left, top, width;
            uint8_t kind; // for those, a qv_blit_kind
            uint8_t opacity;
        };
        uint64_t word;
    };
} qv_placed;

// It has the size of its image's ink, but a row's last piece may reach up to 31 lanes further.
typedef struct qv_stamp {
    qv_placed at_origin; // with the image's corner at 0, 0, and no kind or opacity
    uint8_t kinds[8];    // at full opacity, for each of the renderer's blend modes
    int height;
    int pitch; // of the strips that it is for
    uint8_t piece_rows;
    uint8_t coverage;            // a qv_coverage: cut-out, or soft
    qv_stamp_pieces edge, solid; // `solid` may be all nullptr
} qv_stamp;

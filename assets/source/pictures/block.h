// Paints isometric blocks face by face, so that their edges meet exactly.
#pragma once
#include "kit/canvas.h"

constexpr int TILE = 16;
constexpr int BLOCK_WIDTH = 32;
constexpr int BLOCK_FRAME_HEIGHT = 112;
constexpr int BLOCK_FEET = 40;

// A pixel of one face. On top, u and v run along the map's x and y. On a side, u runs to the right
// and v down from the top edge. All go from 0 to TILE.
typedef struct texel {
    float u, v;
    int x, y;  // the pixel, from the top-left corner of the top face
    int light; // 1 on the left side, 0 on the right
    int seed;
} texel;

typedef int (*painter)(texel at); // returns a colour, or CLEAR

// A block whose top is `height` pixels above the feet and whose sides are `depth` pixels deep.
void paint_block(canvas picture, painter top, painter side, int height, int depth, int seed);

// The four sides of a top face, named as they lie on the screen.
typedef enum edge { EDGE_NW, EDGE_NE, EDGE_SW, EDGE_SE, EDGES } edge;
extern const char *const edge_names[EDGES];

// Paints the top of a whole block with u running along the edge and v inward from it.
void paint_edge(canvas picture, painter trim, edge which);

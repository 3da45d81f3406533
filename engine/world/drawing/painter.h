// The scratch state of drawing. Nothing here is read by a tick.
#pragma once
#include "world/drawing/depth.h"
#include "world/drawing/palette.h"
#include "world/drawing/picture.h"

// Something to draw in depth order. Its box is the depth item of the same index.
typedef struct qv_piece {
    qv_sprite sprite;
    const qv_object *object; // nullptr for a tile
    const qv_tile *tile;
    float shadow_height; // in pixels
    float shadow_end;    // the screen row above which a shadow has no ground to lie on
    bool is_shadow;
} qv_piece;

// A piece that is fading from before the hero, or back.
typedef struct qv_veil {
    qv_handle object; // or zero, and a tile and the corner of its box
    const qv_tile *tile;
    qv_vec3 at;
    float amount;
    bool is_drawn; // in this frame
} qv_veil;

constexpr int QV_MOST_VEILS = 64;

typedef struct qv_painter {
    qv_world *world;
    qv_queue *queue;
    qv_camera view;
    qv_area area; // the world pixels that show
    float between;
    qv_recoloring map_colors;
    bool layer_is_sorted;
    bool out_of_memory;
    qv_error failure; // says more than that, if it is not empty

    QV_ARRAY(qv_piece) pieces;
    qv_depth depth;
    QV_ARRAY(const qv_object *) unsorted;
    QV_ARRAY(qv_point) points;
    qv_palette_cache palettes;

    qv_veil veils[QV_MOST_VEILS];
    int veil_count;
    double veiled_at; // in ticks
    bool has_veiled;
} qv_painter;

// Keeps a piece for sorting; `item` has its box in the scene's unit. False if it is out of view.
bool qv_painter_add(qv_painter *painter, const qv_piece *piece, qv_area reach, qv_depth_item item);

void qv_painter_draw_map(qv_painter *painter);

void qv_painter_recolor(qv_painter *painter, qv_sprite *sprite, const qv_recoloring *colors);
void qv_painter_make_sprite(qv_painter *painter, const qv_object *object, qv_sprite *sprite);
void qv_painter_draw_object(const qv_painter *painter, const qv_object *object,
                            const qv_sprite *sprite);

// `box` is the object's, to sort the shadow by, or nullptr to draw it at once.
void qv_painter_cast_shadow(qv_painter *painter, const qv_object *object, const qv_sprite *sprite,
                            const qv_box3 *box);
void qv_painter_draw_shadow(const qv_painter *painter, const qv_piece *piece);

// Fades the sorted pieces that hide the followed object. Returns the opacity at which to show that
// object through them, and gives its piece.
float qv_painter_see_through(qv_painter *painter, const qv_piece **hero);

// Keeps the pieces of images that frames use on a few large textures. An image is cut into pieces
// on a grid, so that one of any size can be drawn, and only what shows is uploaded.
#pragma once
#include "base/lookup.h"
#include "image/bitmap.h"
#include "render/hardware/batch.h"
#include "render/texture.h"

// With a border of one texel on each side, which linear sampling reads, four pieces span a page.
constexpr int QV_PIECE_SIDE = 510;
constexpr int QV_PAGE_SIDE = 2048;
constexpr int QV_MOST_PAGES = 16;

// Has no padding, so it is hashed and compared as bytes.
typedef struct qv_piece_key {
    uint32_t slot;
    qv_box part; // of the image, at most QV_PIECE_SIDE each way
    // No blend mode can grey a texel or brighten it, so those are applied before the upload.
    uint16_t gain[3];
    uint8_t grey;
    bool smooth; // a texture has one way of sampling
} qv_piece_key;

typedef struct qv_piece {
    qv_piece_key key;
    uint32_t generation;
    uint64_t version, last_frame;
    SDL_Texture *page;
    int x, y; // where the corner of the part is on the page
} qv_piece;

// A row of pieces of about one height.
typedef struct qv_shelf {
    int page, top, height, used;
} qv_shelf;

typedef struct qv_page {
    qv_texture texture;
    int used; // rows
    bool smooth;
} qv_page;

typedef struct qv_atlas {
    qv_batch *batch; // flushed before a page that it may use goes away
    const qv_images *images;
    uint64_t frame;
    uint64_t era; // changes with the frame, and when pieces move
    int uploads, page_count;
    qv_page pages[QV_MOST_PAGES];
    QV_ARRAY(qv_shelf) shelves;
    QV_ARRAY(qv_piece) pieces;
    qv_lookup lookup; // of the pieces, by key
    QV_ARRAY(uint32_t) staging;
} qv_atlas;

void qv_atlas_begin_frame(qv_atlas *atlas);

// Uploads the piece if it is new or its image has changed. Good until the next call.
const qv_piece *qv_atlas_find(qv_atlas *atlas, qv_image image, const qv_piece_key *key,
                              qv_error *error);

// Drops every piece and page.
void qv_atlas_clear(qv_atlas *atlas);
void qv_atlas_free(qv_atlas *atlas);

static inline bool qv_piece_is_altered(const qv_piece_key *key) {
    return key->grey || key->gain[0] != QV_TONE_ONE || key->gain[1] != QV_TONE_ONE ||
           key->gain[2] != QV_TONE_ONE;
}

// Writes the piece and its border as packed ARGB8888.
void qv_piece_convert(const qv_piece_key *key, const qv_bitmap *bitmap, uint32_t *pixels);

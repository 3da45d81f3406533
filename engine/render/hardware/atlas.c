#include "render/hardware/atlas.h"

#include <string.h>

static_assert(sizeof(qv_piece_key) == 20, "a key has no padding");

constexpr int WHITE_SIDE = 2;
constexpr int SHELF_STEP = 8;

// Frames for which an unused piece still counts as wanted. An altered one is usually a step of a
// tween, and will not come back.
constexpr int PLAIN_LIFE = 300;
constexpr int ALTERED_LIFE = 1;

void qv_atlas_begin_frame(qv_atlas *atlas) {
    atlas->frame++;
    atlas->era++;
    atlas->uploads = 0;
}

void qv_atlas_clear(qv_atlas *atlas) {
    while (atlas->page_count > 0) {
        qv_texture_drop(&atlas->pages[--atlas->page_count].texture);
    }
    qv_lookup_clear(&atlas->lookup);
    atlas->pieces.count = atlas->shelves.count = 0;
    atlas->era++;
}

void qv_atlas_free(qv_atlas *atlas) {
    qv_atlas_clear(atlas);
    SDL_free(atlas->pieces.items);
    SDL_free(atlas->lookup.places);
    SDL_free(atlas->shelves.items);
    SDL_free(atlas->staging.items);
}

static uint64_t hash_of(const qv_piece_key *key) {
    uint32_t words[sizeof *key / sizeof(uint32_t)];
    memcpy(words, key, sizeof words);
    uint64_t hash = 0;
    for (size_t i = 0; i < QV_COUNT(words); i++) {
        hash = (hash + words[i]) * 0x9E3779B97F4A7C15U;
    }
    return hash;
}

static qv_piece *piece_of(const qv_atlas *atlas, const qv_piece_key *key) {
    for (qv_probe probe = qv_probe_for(hash_of(key)); qv_lookup_next(&atlas->lookup, &probe);) {
        if (memcmp(&atlas->pieces.items[probe.item].key, key, sizeof *key) == 0) {
            return &atlas->pieces.items[probe.item];
        }
    }
    return nullptr;
}

static SDL_Point bordered_size(const qv_piece_key *key) {
    return (SDL_Point){key->part.right - key->part.left + 2, key->part.bottom - key->part.top + 2};
}

// Starting afresh costs an upload of what is wanted, so wait until there is as much waste.
static bool is_mostly_waste(const qv_atlas *atlas) {
    int64_t wanted = 0, waste = 0;
    for (size_t i = 0; i < atlas->pieces.count; i++) {
        const qv_piece *piece = &atlas->pieces.items[i];
        uint64_t life = qv_piece_is_altered(&piece->key) ? ALTERED_LIFE : PLAIN_LIFE;
        bool alive = atlas->frame - piece->last_frame <= life &&
                     qv_bitmap_of(atlas->images, (qv_image){piece->key.slot, piece->generation});
        SDL_Point size = bordered_size(&piece->key);
        *(alive ? &wanted : &waste) += size.x * size.y;
    }
    return waste > wanted && waste > QV_PAGE_SIDE * QV_PAGE_SIDE / 8;
}

// `shelves` must have room for one more.
static qv_shelf *add_shelf(qv_atlas *atlas, int page, int height) {
    qv_shelf *shelf = &atlas->shelves.items[atlas->shelves.count++];
    int top = atlas->pages[page].used;
    *shelf = (qv_shelf){page, top, height, top == 0 ? WHITE_SIDE : 0};
    atlas->pages[page].used += height;
    return shelf;
}

static qv_shelf *shelf_on_old_page(qv_atlas *atlas, SDL_Point size, bool smooth) {
    for (size_t i = atlas->shelves.count; i-- > 0;) {
        qv_shelf *shelf = &atlas->shelves.items[i];
        if (shelf->height >= size.y && shelf->height <= size.y + size.y / 3 &&
            shelf->used + size.x <= QV_PAGE_SIDE && atlas->pages[shelf->page].smooth == smooth) {
            return shelf;
        }
    }
    for (int page = 0; page < atlas->page_count; page++) {
        if (atlas->pages[page].smooth == smooth &&
            atlas->pages[page].used + size.y <= QV_PAGE_SIDE) {
            return add_shelf(atlas, page, size.y);
        }
    }
    return nullptr;
}

static qv_shelf *shelf_on_new_page(qv_atlas *atlas, int height, bool smooth, qv_error *error) {
    if (atlas->page_count == QV_MOST_PAGES || is_mostly_waste(atlas)) {
        qv_batch_flush(atlas->batch);
        qv_atlas_clear(atlas);
    }
    qv_page *page = &atlas->pages[atlas->page_count];
    *page = (qv_page){.smooth = smooth};
    qv_texture_desc desc = {QV_PAGE_SIDE, QV_PAGE_SIDE, SDL_TEXTUREACCESS_STATIC, smooth};
    if (!qv_texture_ensure(&page->texture, atlas->batch->renderer, desc, error)) {
        return nullptr;
    }
    uint32_t white[WHITE_SIDE][WHITE_SIDE];
    memset(white, 0xFF, sizeof white);
    SDL_UpdateTexture(page->texture.sdl, &(SDL_Rect){0, 0, WHITE_SIDE, WHITE_SIDE}, white,
                      sizeof white[0]);
    return add_shelf(atlas, atlas->page_count++, height);
}

static qv_piece *add_piece(qv_atlas *atlas, const qv_piece_key *key, qv_error *error) {
    if (!QV_RESERVE(atlas->pieces, atlas->pieces.count + 1) ||
        !QV_RESERVE(atlas->shelves, atlas->shelves.count + 1)) {
        qv_fail_memory(error);
        return nullptr;
    }
    SDL_Point size = bordered_size(key);
    size.y = (size.y + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP;
    qv_shelf *shelf = shelf_on_old_page(atlas, size, key->smooth);
    shelf = shelf ? shelf : shelf_on_new_page(atlas, size.y, key->smooth, error);
    if (!shelf) {
        return nullptr;
    }
    if (!qv_lookup_add(&atlas->lookup, nullptr, hash_of(key))) {
        qv_fail_memory(error);
        return nullptr;
    }
    qv_piece *piece = &atlas->pieces.items[atlas->pieces.count++];
    *piece = (qv_piece){*key, .page = atlas->pages[shelf->page].texture.sdl, .x = shelf->used + 1,
                        .y = shelf->top + 1};
    shelf->used += size.x;
    return piece;
}

static bool upload(qv_atlas *atlas, qv_piece *piece, const qv_bitmap *bitmap, qv_error *error) {
    SDL_Point size = bordered_size(&piece->key);
    if (!QV_RESERVE(atlas->staging, (size_t)size.x * size.y)) {
        return qv_fail_memory(error);
    }
    qv_piece_convert(&piece->key, bitmap, atlas->staging.items);
    SDL_Rect place = {piece->x - 1, piece->y - 1, size.x, size.y};
    if (SDL_UpdateTexture(piece->page, &place, atlas->staging.items, size.x * 4) != 0) {
        return qv_fail(error, "cannot upload an image: %s", SDL_GetError());
    }
    piece->version = bitmap->version;
    atlas->uploads++;
    return true;
}

const qv_piece *qv_atlas_find(qv_atlas *atlas, qv_image image, const qv_piece_key *key,
                              qv_error *error) {
    qv_piece *piece = piece_of(atlas, key);
    piece = piece ? piece : add_piece(atlas, key, error);
    if (!piece) {
        return nullptr;
    }
    piece->generation = image.generation;
    piece->last_frame = atlas->frame;
    const qv_bitmap *bitmap = qv_bitmap_of(atlas->images, image);
    return piece->version == bitmap->version || upload(atlas, piece, bitmap, error) ? piece
                                                                                    : nullptr;
}

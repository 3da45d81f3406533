#include "world/drawing/palette.h"

#include "base/hash.h"

#include <quarterview/world/looks.h>
#include <string.h>

static int range_length(const qv_value *range) {
    return (int)range->vector[1] - (int)range->vector[0] + 1;
}

qv_recoloring qv_recoloring_at(const qv_palette *palette, int ticks) {
    if (!palette->from.count && !palette->cycle.count && !palette->ranges.count) {
        return (qv_recoloring){};
    }
    int step = (int)((int64_t)((double)ticks * palette->speed / QV_TICKS_PER_SECOND) % INT32_MAX);
    // Lists are kept once each, so their addresses stand for their contents.
    const qv_list lists[] = {palette->from, palette->to, palette->cycle, palette->ranges};
    uint64_t key = (uint64_t)(step % SDL_max(palette->cycle.count, 1));
    for (size_t i = 0; i < QV_COUNT(lists); i++) {
        key = qv_hash_word(qv_hash_word(key, i), (uintptr_t)lists[i].items);
    }
    for (int i = 0; i < palette->ranges.count; i++) {
        int length = range_length(&palette->ranges.items[i]);
        key = qv_hash_word(key, (uint64_t)(step % SDL_max(length, 1)));
    }
    return (qv_recoloring){palette, step, key};
}

static int wrap(int index, int count) {
    return (index % count + count) % count;
}

static int find_color(qv_list colors, qv_color color) {
    for (int i = 0; i < colors.count; i++) {
        qv_color known = colors.items[i].color;
        if (known.r == color.r && known.g == color.g && known.b == color.b) {
            return i;
        }
    }
    return -1;
}

static void swap_colors(const qv_recoloring *recoloring, qv_color *colors, size_t count) {
    const qv_palette *palette = recoloring->palette;
    for (size_t i = 0; i < count; i++) {
        int turn = colors[i].a ? find_color(palette->cycle, colors[i]) : -1;
        qv_color color = colors[i];
        if (turn >= 0) {
            color = palette->cycle.items[wrap(turn - recoloring->step, palette->cycle.count)].color;
        }
        int swap = colors[i].a ? find_color(palette->from, color) : -1;
        color = swap >= 0 && swap < palette->to.count ? palette->to.items[swap].color : color;
        if (turn >= 0 || swap >= 0) {
            color.a = (uint8_t)(color.a * colors[i].a / 255);
            colors[i] = color;
        }
    }
}

static void repaint_indexed(qv_images *images, qv_image copy, const qv_recoloring *recoloring) {
    int size = qv_image_describe(images, copy).palette_size;
    const qv_list *ranges = &recoloring->palette->ranges;
    for (int i = 0; i < ranges->count; i++) {
        // A range that this image lacks is meant for another.
        qv_image_cycle_palette(images, copy, (int)ranges->items[i].vector[0],
                               range_length(&ranges->items[i]), recoloring->step, nullptr);
    }
    qv_color colors[256];
    memcpy(colors, qv_image_palette(images, copy), (size_t)size * sizeof *colors);
    swap_colors(recoloring, colors, (size_t)size);
    qv_image_set_palette(images, copy, 0, size, colors, nullptr);
}

static bool looks_different(const qv_images *images, qv_image a, qv_image b) {
    qv_rect ink = qv_image_describe(images, a).ink;
    for (int y = ink.y; y < ink.y + ink.height; y++) {
        for (int x = ink.x; x < ink.x + ink.width; x++) {
            qv_color first = qv_image_pixel(images, a, x, y);
            qv_color second = qv_image_pixel(images, b, x, y);
            if (memcmp(&first, &second, sizeof first) != 0) {
                return true;
            }
        }
    }
    return false;
}

static qv_recolored repaint(qv_images *images, qv_image image, const qv_recoloring *recoloring,
                            qv_error *error) {
    qv_image_info info = qv_image_describe(images, image);
    const qv_palette *palette = recoloring->palette;
    if (!info.width || (!info.palette_size && !palette->from.count && !palette->cycle.count)) {
        return (qv_recolored){.image = image};
    }
    qv_image copy = qv_image_copy(images, image, (qv_rect){}, error);
    if (!copy.generation) {
        return (qv_recolored){};
    }
    if (info.palette_size) {
        repaint_indexed(images, copy, recoloring);
    } else {
        swap_colors(recoloring, qv_image_lock(images, copy, nullptr),
                    (size_t)info.width * (size_t)info.height);
        qv_image_unlock(images, copy);
    }
    if (looks_different(images, image, copy)) {
        return (qv_recolored){.image = copy, .is_copy = true};
    }
    qv_image_destroy(images, copy);
    return (qv_recolored){.image = image};
}

qv_image qv_recolor(qv_palette_cache *cache, qv_images *images, qv_image image,
                    const qv_recoloring *recoloring, qv_error *error) {
    uint64_t key = qv_hash_word(recoloring->key, (uint64_t)image.generation << 32 | image.slot);
    for (qv_probe probe = qv_probe_for(key); qv_lookup_next(&cache->lookup, &probe);) {
        if (cache->made.items[probe.item].key == key) {
            return cache->made.items[probe.item].image;
        }
    }
    qv_recolored made = repaint(images, image, recoloring, error);
    if (!made.image.generation) {
        return made.image;
    }
    if (!QV_RESERVE(cache->made, cache->made.count + 1) ||
        !qv_lookup_add(&cache->lookup, nullptr, key)) {
        qv_image_destroy(images, made.is_copy ? made.image : (qv_image){});
        qv_fail_memory(error);
        return (qv_image){};
    }
    made.key = key;
    cache->made.items[cache->made.count++] = made;
    qv_image_info info = qv_image_describe(images, made.image);
    cache->pixels += made.is_copy ? (size_t)info.width * (size_t)info.height : 1;
    return made.image;
}

void qv_palette_cache_free(qv_palette_cache *cache, qv_images *images) {
    for (size_t i = 0; i < cache->made.count; i++) {
        if (cache->made.items[i].is_copy) {
            qv_image_destroy(images, cache->made.items[i].image);
        }
    }
    SDL_free(cache->made.items);
    SDL_free(cache->lookup.places);
    *cache = (qv_palette_cache){};
}

#define ROW(...) QV_ROW(qv_palette, __VA_ARGS__)
static const qv_property rows[] = {
    ROW(from, COLOR, "The colours to replace.", QV_LIST),
    ROW(to, COLOR, "What replaces each.", QV_LIST),
    ROW(cycle, COLOR, "Colours that take each other's places in turn.", QV_LIST),
    ROW(ranges, VECTOR, "The same for an indexed image: runs of [first, last] index.", QV_LIST,
        .high = 255, .size = 2),
    ROW(speed, NUMBER, "The steps of a cycle each second.", .initial = QV_NUMBER(8), -60, 60),
};

const qv_behavior qv_palette_behavior = {
    QV_TABLE("palette", qv_palette, rows, "Swaps and cycles colours, with no new art.")};

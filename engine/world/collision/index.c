#include "world/collision/index.h"

#include <SDL_stdinc.h>
#include <string.h>

// The cells of scale s are 2^(s - FINEST) units wide. The last scale takes anything larger.
constexpr int FINEST = 4;

// A cell is at least this many times as wide as what it holds.
constexpr float roominess = 1.25F;

static float power_of_two(int exponent) {
    uint32_t bits = (uint32_t)(127 + exponent) << 23;
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static int scale_for(float size) {
    float wanted = size * roominess;
    uint32_t bits;
    memcpy(&bits, &wanted, sizeof bits);
    int scale = (int)(bits >> 23 & 255) - 126 + FINEST;
    return SDL_clamp(scale, 0, QV_INDEX_SCALES - 1);
}

static uint32_t *bucket_of(const qv_index *index, int x, int y, int grid) {
    uint32_t hash = (uint32_t)x + (uint32_t)y * 0x9E3779B1U + (uint32_t)grid * 0x85EBCA6BU;
    return &index->buckets[hash & index->bucket_mask];
}

static void link(qv_index *index, uint32_t number) {
    qv_entry *entry = &index->entries.items[number - 1];
    uint32_t *bucket = bucket_of(index, entry->cell[0], entry->cell[1], entry->grid);
    entry->previous = 0;
    entry->next = *bucket;
    if (*bucket) {
        index->entries.items[*bucket - 1].previous = number;
    }
    *bucket = number;
}

static void unfile(qv_index *index, qv_entry *entry) {
    if (entry->grid == QV_UNFILED) {
        return;
    }
    if (entry->previous) {
        index->entries.items[entry->previous - 1].next = entry->next;
    } else {
        *bucket_of(index, entry->cell[0], entry->cell[1], entry->grid) = entry->next;
    }
    if (entry->next) {
        index->entries.items[entry->next - 1].previous = entry->previous;
    }
    if (--index->population[entry->grid] == 0) {
        index->grids_in_use &= ~((uint64_t)1 << entry->grid);
    }
    entry->grid = QV_UNFILED;
}

static bool grow_buckets(qv_index *index) {
    uint32_t count = index->buckets ? (index->bucket_mask + 1) * 2 : 256;
    uint32_t *buckets = SDL_calloc(count, sizeof *buckets);
    if (!buckets) {
        return false;
    }
    SDL_free(index->buckets);
    index->buckets = buckets;
    index->bucket_mask = count - 1;
    for (uint32_t i = 0; i < index->entries.count; i++) {
        if (index->entries.items[i].grid != QV_UNFILED) {
            link(index, i + 1);
        }
    }
    return true;
}

uint32_t qv_index_add(qv_index *index, qv_object *object) {
    uint32_t number = index->first_free;
    if (number) {
        index->first_free = index->entries.items[number - 1].next;
    } else {
        size_t wanted = index->entries.count + 1;
        if (!QV_RESERVE(index->entries, wanted) || !QV_RESERVE(index->found, wanted) ||
            (wanted * 4 > index->bucket_mask && !grow_buckets(index))) {
            return 0;
        }
        number = (uint32_t)++index->entries.count;
    }
    index->entries.items[number - 1] =
        (qv_entry){.object = object, .grid = QV_UNFILED, .layer_bit = 1, .hit_bits = UINT32_MAX};
    return number;
}

void qv_index_file(qv_index *index, uint32_t number, const qv_box3 *box, qv_vec3 moved,
                   bool solid) {
    qv_entry *entry = &index->entries.items[number - 1];
    entry->box = *box;
    entry->moved = moved;
    qv_box3 swept = qv_entry_passage(entry);
    int scale = scale_for(SDL_max(swept.high[0] - swept.low[0], swept.high[1] - swept.low[1]));
    int grid = scale + (solid ? QV_INDEX_SCALES : 0);
    float per_cell = power_of_two(FINEST - scale);
    int x = qv_floor(swept.low[0] * per_cell);
    int y = qv_floor(swept.low[1] * per_cell);
    if ((grid != entry->grid) | (x != entry->cell[0]) | (y != entry->cell[1])) {
        unfile(index, entry);
        entry->grid = (uint8_t)grid;
        entry->cell[0] = x;
        entry->cell[1] = y;
        link(index, number);
        index->population[grid]++;
        index->grids_in_use |= (uint64_t)1 << grid;
    }
}

void qv_index_remove(qv_index *index, uint32_t *number) {
    if (*number) {
        qv_entry *entry = &index->entries.items[*number - 1];
        unfile(index, entry);
        entry->object = nullptr;
        entry->next = index->first_free;
        index->first_free = *number;
        *number = 0;
    }
}

void qv_index_free(qv_index *index) {
    SDL_free(index->entries.items);
    SDL_free(index->found.items);
    SDL_free(index->buckets);
}

// False, with nothing done, if reading every entry would be quicker.
static bool search_grid(qv_index *index, int grid, const qv_box3 *area) {
    int scale = grid % QV_INDEX_SCALES;
    float per_cell = power_of_two(FINEST - scale);
    int left = qv_floor(area->low[0] * per_cell - 1 / roominess);
    int top = qv_floor(area->low[1] * per_cell - 1 / roominess);
    int right = qv_floor(area->high[0] * per_cell);
    int bottom = qv_floor(area->high[1] * per_cell);
    int64_t cells = (int64_t)(right - left + 1) * (bottom - top + 1);
    if (cells > (int64_t)index->entries.count + 9 || scale == QV_INDEX_SCALES - 1) {
        return false;
    }
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            for (uint32_t number = *bucket_of(index, x, y, grid); number;) {
                const qv_entry *entry = &index->entries.items[number - 1];
                if ((entry->cell[0] == x) & (entry->cell[1] == y) & (entry->grid == grid)) {
                    qv_index_consider(index, entry, area);
                }
                number = entry->next;
            }
        }
    }
    return true;
}

size_t qv_index_search(qv_index *index, const qv_box3 *area, bool solid_only) {
    index->found.count = 0;
    uint64_t unsearched = 0;
    int grid = solid_only ? QV_INDEX_SCALES : 0;
    for (uint64_t rest = index->grids_in_use >> grid; rest; rest >>= 1, grid++) {
        if ((rest & 1) && !search_grid(index, grid, area)) {
            unsearched |= (uint64_t)1 << grid;
        }
    }
    for (size_t i = 0; unsearched && i < index->entries.count; i++) {
        const qv_entry *entry = &index->entries.items[i];
        if (entry->grid != QV_UNFILED && (unsearched >> entry->grid & 1)) {
            qv_index_consider(index, entry, area);
        }
    }
    return index->found.count;
}

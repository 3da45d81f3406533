// Primitives for the sets with no masked store, no gather, and no room for two rows in a vector.
#pragma once

INLINE void store_where(void *to, lane_mask mask, lanes value) {
    store(to, choose(mask, value, load(to)));
}

// `rows` rows, `pitch` lanes apart, side by side in one vector.
INLINE lanes load_rows(const uint16_t *from, [[maybe_unused]] ptrdiff_t pitch,
                       [[maybe_unused]] int rows) {
    return load(from);
}

INLINE void store_rows(uint16_t *to, [[maybe_unused]] ptrdiff_t pitch, [[maybe_unused]] int rows,
                       lanes value) {
    store(to, value);
}

// The texel at each word's offset.
INLINE lanes gather(const uint32_t *texels, lanes offsets) {
    uint32_t words[LANES / 2];
    store(words, offsets);
    for (int i = 0; i < LANES / 2; i++) {
        words[i] = texels[words[i]];
    }
    return load(words);
}

// Takes the same columns from many rows of words. The columns run one way, a word of `columns` for
// each lane, at most `reach` (1 or 2) apart. Up to a vector of words past them may be read.
typedef struct picker {
    uint32_t columns[LANES];
} picker;

INLINE picker picker_of(const uint32_t columns[LANES]) {
    picker made;
    memcpy(made.columns, columns, sizeof made.columns);
    return made;
}

// Gives the words' low and high halves.
INLINE void pick(const picker *from, [[maybe_unused]] int reach, const uint32_t *row, lanes *low,
                 lanes *high) {
    split_words(gather(row, load(from->columns)), gather(row, load(from->columns + LANES / 2)), low,
                high);
}

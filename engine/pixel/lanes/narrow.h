// Primitives for the sets with no masked store, no gather, and no room for two rows in a vector.
#pragma once

INLINE void store_where(void *to, lane_mask mask, lanes value) {
    store(to, choose(mask, value, load(to)));
}

// `rows` rows, `pitch` lanes apart, side by side in one vector.
INLINE lanes load_rows(const uint16_t *from, ptrdiff_t pitch, int rows) {
    (void)pitch, (void)rows;
    return load(from);
}

INLINE void store_rows(uint16_t *to, ptrdiff_t pitch, int rows, lanes value) {
    (void)pitch, (void)rows;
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

// The same for offsets within the first one or two vectors, all of which may be read.
INLINE lanes gather_near(const uint32_t *texels, int vectors, lanes offsets) {
    (void)vectors;
    return gather(texels, offsets);
}

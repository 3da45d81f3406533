// 64-bit FNV-1a.
#pragma once
#include <quarterview/base/language.h>
#include <string.h>

constexpr uint64_t QV_HASH_START = 0xCBF29CE484222325U;

static inline uint64_t qv_hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
    }
    return hash;
}

static inline uint64_t qv_hash_text(const char *text) {
    return qv_hash_bytes(QV_HASH_START, text, strlen(text));
}

// Folds in a whole word at once, whatever the machine's byte order.
static inline uint64_t qv_hash_word(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 32);
}

#pragma once
#include <stddef.h>
#include <stdint.h>

// Writes four characters for each three bytes, and a terminator.
static inline void to_base64(const void *data, size_t size, char *text) {
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    const uint8_t *bytes = data;
    for (size_t at = 0; at < size; at += 3) {
        uint32_t bits = 0;
        for (size_t i = 0; i < 3; i++) {
            bits = bits << 8 | (at + i < size ? bytes[at + i] : 0);
        }
        for (size_t i = 0; i < 4; i++) {
            *text++ = digits[at + i <= size ? bits >> (18 - 6 * i) & 63 : 64];
        }
    }
    *text = '\0';
}

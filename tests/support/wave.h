#pragma once
#include <stdint.h>

// Writes a mono WAV file whose every sample is `level`.
void put_wave(const char *path, int16_t level, int milliseconds);

#include "support/wave.h"

#include <SDL_rwops.h>
#include <check.h>

void put_wave(const char *path, int16_t level, int milliseconds) {
    const uint32_t rate = 44100;
    uint32_t count = rate / 100 * (uint32_t)milliseconds / 10;
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    ck_assert_ptr_nonnull(file);
    SDL_RWwrite(file, "RIFF", 4, 1);
    SDL_WriteLE32(file, 36 + 2 * count);
    SDL_RWwrite(file, "WAVEfmt ", 8, 1);
    // Its size; PCM and one channel; samples and bytes a second; bytes and bits a sample.
    const uint32_t format[] = {16, 1 | 1 << 16, rate, 2 * rate, 2 | 16 << 16};
    for (int i = 0; i < 5; i++) {
        SDL_WriteLE32(file, format[i]);
    }
    SDL_RWwrite(file, "data", 4, 1);
    SDL_WriteLE32(file, 2 * count);
    for (uint32_t i = 0; i < count; i++) {
        SDL_WriteLE16(file, (uint16_t)level);
    }
    SDL_RWclose(file);
}

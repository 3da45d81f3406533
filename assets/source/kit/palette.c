#include "kit/palette.h"
#include <math.h>

// clang-format off
static const uint32_t solid[VEIL] = {
    [INK] = 0x181026,
    [GRASS] =  0x1b3340, 0x22564a, 0x347a4c, 0x559c4e, 0x80b955, 0xbcd970,
    [HAY] =    0x3d2838, 0x6a4a38, 0x9a7838, 0xc4a440, 0xe4c858, 0xfaea98,
    [PINE] =   0x141c36, 0x17364a, 0x1c5256, 0x287160, 0x43936a, 0x7cbb7c,
    [AMBER] =  0x3c1c34, 0x732d38, 0xad4b34, 0xdb7733, 0xf2a640, 0xffd86e,
    [ROSE] =   0x3f1d4a, 0x712d63, 0xa84579, 0xd9688b, 0xf59aa4, 0xffd3c8,
    [EARTH] =  0x2b1a30, 0x4d2c3c, 0x72433f, 0x986148, 0xbb8558, 0xdcb378,
    [SAND] =   0x54394a, 0x86625a, 0xb08a68, 0xd0ae7c, 0xe8cf98, 0xfff0c4,
    [STONE] =  0x201c38, 0x38355a, 0x555577, 0x787998, 0xa1a1b7, 0xd2cfd9,
    [ROCK] =   0x231a36, 0x3b2a4b, 0x584060, 0x7b5b72, 0xa17e86, 0xcbaa9f,
    [WOOD] =   0x26162b, 0x452632, 0x6b3b36, 0x94593b, 0xbd8248, 0xe0b068,
    [RED] =    0x34142f, 0x651c3a, 0x9e2a3f, 0xd2443f, 0xf0734a, 0xffae70,
    [GOLD] =   0x5e2a30, 0xa8522c, 0xe08a2b, 0xfbbd3c, 0xffe27a, 0xfffbd6,
    [BLUE] =   0x181a40, 0x222c69, 0x2d4796, 0x3c6dbb, 0x5c9edb, 0xa3d8ee,
    [SKIN] =   0x4a2338, 0x8a4748, 0xc47460, 0xe8a27c, 0xfac9a0, 0xffe8cc,
    [CREAM] =  0x3a3152, 0x6a5f82, 0x9d8fa6, 0xcbbcbf, 0xede0d3, 0xfffaf0,
    [SPIRIT] = 0x232456, 0x35498a, 0x4585b4, 0x6cc0d2, 0xaeebe6, 0xf2fffb,
    [VIOLET] = 0x1f1440, 0x3a1f6b, 0x5e339c, 0x8a55c7, 0xb887e3, 0xe6c4f7,
    [NIGHT] =  0x1d1b4b, 0x2c2563, 0x423078, 0x613c88, 0x874a91, 0xaf5b93,
    [DUSK] =   0xd37092, 0xec8b8e, 0xf9a78c, 0xffc493, 0xffdea7, 0xfff3cd,
    [RIPPLE] = 0x4585b4, 0x4585b4, 0x4585b4, 0x55a0c4, 0x6cc0d2, 0xd0f5f0, 0x6cc0d2, 0x55a0c4,
    [FALL] =   0x4585b4, 0x4585b4, 0x55a0c4, 0x55a0c4, 0x6cc0d2, 0x6cc0d2, 0xaeebe6, 0xf2fffb,
};
// clang-format on

static uint8_t snap(uint32_t channel, int bits) {
    uint32_t top = (1U << bits) - 1;
    uint32_t reduced = ((channel & 0xFF) * top + 127) / 255;
    return (uint8_t)(reduced << (8 - bits) | reduced >> (2 * bits - 8));
}

void palette_rgba(int color, uint8_t rgba[4]) {
    uint32_t rgb = color < VEIL ? solid[color] : color < SHADE ? 0xFFFFFF : solid[INK];
    rgba[0] = snap(rgb >> 16, 5);
    rgba[1] = snap(rgb >> 8, 6);
    rgba[2] = snap(rgb, 5);
    rgba[3] = color == CLEAR ? 0 : color == SHADE ? 72 : color == GLASS ? 228 : 255;
    if (color >= VEIL && color < SHADE) {
        rgba[3] = (uint8_t)((color - VEIL + 1) * 255 / VEIL_STEPS);
    }
}

int tone(int ramp, float level) {
    return ramp + (int)fminf(fmaxf(level, 0), TONES - 1);
}

int shift(int color, int steps) {
    if (color < GRASS || color >= RIPPLE) {
        return color;
    }
    int level = (color - GRASS) % TONES;
    return tone(color - level, level + steps);
}

#include "render/hardware/atlas.h"

static uint32_t pack(uint32_t r, uint32_t g, uint32_t b, uint32_t a) {
    return a << 24 | r << 16 | g << 8 | b;
}

static void copy_row(const qv_color *texels, int count, uint32_t *pixels) {
    for (int x = 0; x < count; x++) {
        pixels[x] = pack(texels[x].r, texels[x].g, texels[x].b, texels[x].a);
    }
}

// A premultiplied channel is at one when it equals its alpha.
static uint32_t altered(float channel, float keep, float luma, float gain, int alpha) {
    int value = (int)((channel * keep + luma) * gain + 0.5F);
    return (uint32_t)SDL_min(value, alpha);
}

static void alter_row(const qv_piece_key *key, const qv_color *texels, int count,
                      uint32_t *pixels) {
    float grey = (float)key->grey / 255;
    float gain[3];
    for (int channel = 0; channel < 3; channel++) {
        gain[channel] = (float)key->gain[channel] / QV_TONE_ONE;
    }
    for (int x = 0; x < count; x++) {
        float r = texels[x].r, g = texels[x].g, b = texels[x].b;
        float luma = (0.2F * r + 0.5F * g + 0.3F * b) * grey;
        int a = texels[x].a;
        pixels[x] =
            pack(altered(r, 1 - grey, luma, gain[0], a), altered(g, 1 - grey, luma, gain[1], a),
                 altered(b, 1 - grey, luma, gain[2], a), (uint32_t)a);
    }
}

void qv_piece_convert(const qv_piece_key *key, const qv_bitmap *bitmap, uint32_t *pixels) {
    // The border holds the image's next texels, or repeats its edge where there are none.
    qv_box part = key->part;
    int left = SDL_max(part.left - 1, 0), right = SDL_min(part.right + 1, bitmap->width);
    int width = part.right - part.left + 2;
    for (int y = part.top - 1; y <= part.bottom; y++, pixels += width) {
        const qv_color *texels =
            bitmap->texels + (size_t)SDL_clamp(y, 0, bitmap->height - 1) * bitmap->width + left;
        uint32_t *start = pixels + (left == part.left);
        if (qv_piece_is_altered(key)) {
            alter_row(key, texels, right - left, start);
        } else {
            copy_row(texels, right - left, start);
        }
        pixels[0] = start[0];
        pixels[width - 1] = start[right - left - 1];
    }
}

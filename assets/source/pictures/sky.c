// Backdrops. All but the sky itself repeat from side to side.
#include "kit/materials.h"
#include "kit/noise.h"
#include "kit/render.h"
#include "pictures/pictures.h"
#include "pictures/plants.h"

canvas draw_sky(int width, int height, bool with_sun) {
    canvas picture = new_canvas(width, height);
    float sun_x = width * 0.16F;
    float sun_y = height * 0.56F;
    for (int i = 0; i < width * height; i++) {
        int x = i % width;
        int y = i / width;
        float glow = fmaxf(0, 1 - hypotf((x - sun_x) * 0.55F, y - sun_y) / (height * 0.5F));
        float streaks = smooth_noise(x / 70.0F, y / 4.0F, 2) - 0.5F;
        float level = 0.7F + 10.0F * y / height + 3.2F * glow * glow + 0.6F * streaks;
        level += 0.4F * (dither(x, y) - 0.5F);
        bool star = chance(x, y, 1) < 0.0016F * (4.5F - level);
        plot(picture, x, y,
             star ? tone(CREAM, 2 + 4 * chance(x, y, 2)) : NIGHT + (int)fminf(level, 10));
    }
    if (with_sun) {
        disc(picture, sun_x, sun_y, height * 0.075F, DUSK + 5);
    }
    return picture;
}

canvas draw_sun() {
    canvas picture = new_canvas(44, 44);
    disc(picture, 22, 22, 21.5F, DUSK + 2);
    disc(picture, 22, 22, 20, DUSK + 4);
    return picture;
}

canvas draw_moon() {
    canvas picture = new_canvas(26, 26);
    disc(picture, 13, 13, 12.5F, CREAM + 5);
    disc(picture, 16, 11, 11.5F, CREAM + 4);
    disc(picture, 19, 9.5F, 11, CLEAR);
    return picture;
}

// A billow is lit on the side of the sun, and melts into the bank below.
static void draw_billow(canvas picture, float x, float y, float radius, int color) {
    for (int copy = -1; copy <= 1; copy++) {
        float at = x + copy * picture.width;
        disc(picture, at, y, radius, color + 2);
        disc(picture, at + 1, y + 2, radius, color + 1);
        disc(picture, at + radius * 0.25F, y + radius * 0.5F, radius * 1.02F, color);
        fill(picture, (area){at - radius * 0.75F, y + radius / 2, 2 * radius, picture.height},
             color);
    }
}

canvas draw_clouds(int width, int height, int color, int seed) {
    canvas picture = new_canvas(width, height);
    int count = width / 9;
    for (int row = 0; row < 2; row++) {
        fill(picture, (area){0, 50 + 26 * row, width, height}, color - row);
        for (int i = 0; i < count; i++) {
            int place = i * 7 % count;
            float angle = TAU * place / count;
            float swell =
                sinf(2 * angle + seed + 2 * row) + 0.6F * sinf(5 * angle + 3 * seed + row);
            float radius = 10 + 2.5F * swell + 4 * spread(i, seed + row);
            draw_billow(picture, place * (float)width / count,
                        34 + 26 * row - 8 * swell + 3 * spread(i, seed + 9), radius, color - row);
        }
    }
    return picture;
}

static void build_isle(model *body, int seed) {
    for (int i = 0; i < 7; i++) {
        float depth = 44 - 10 * fabsf(i - 3.0F) + 7 * spread(i, seed);
        drum(body, V(10.0F * i - 30, 8 * spread(i, seed + 1), -depth), depth, 1, 13, plain(ROCK));
    }
    ball(body, V(0, 0, 0), V(45, 24, 5), plain(GRASS));
    for (int i = 0; i < 3; i++) {
        pose ground = body->place;
        move(body, V(20.0F * i - 22 + 6 * spread(i, seed + 2), 0, 0));
        if ((i + seed) % 3) {
            build_pine(body, 2 + (i + seed) % 2);
        } else {
            build_tree(body, GRASS, seed);
        }
        body->place = ground;
    }
}

canvas draw_far_isles(int width, int height) {
    static const vec3s places[] = {{{0.09F, 0.6F, 0.34F}},
                                   {{0.36F, 0.8F, 0.2F}},
                                   {{0.68F, 0.82F, 0.26F}},
                                   {{0.88F, 0.66F, 0.5F}}};
    canvas picture = new_canvas(width, height);
    model body;
    for (int i = 0; i < 4; i++) {
        reset_model(&body);
        build_isle(&body, i);
        camera view = free_camera(6, places[i].z);
        view.bare = true;
        render(picture, &body, view, places[i].x * width, places[i].y * height);
    }
    // Distance leaves only a hint of the shading.
    for (int i = 0; i < width * height; i++) {
        if (picture.pixels[i] != CLEAR) {
            picture.pixels[i] = NIGHT + 2 + ((picture.pixels[i] - GRASS) % TONES >= 3);
        }
    }
    return picture;
}

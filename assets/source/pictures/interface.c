// The title's lettering and the frame round menus.
#include "kit/materials.h"
#include "kit/render.h"
#include "pictures/pictures.h"

// Each pair of digits is a point, x then y, on a grid 9 high; a space lifts the pen.
static const struct {
    char letter;
    int width;
    const char *strokes;
} letters[] = {
    {'L', 5, "09005051"},
    {'A', 6, "003960 1353"},
    {'N', 6, "00096069"},
    {'T', 6, "08096968 3930 2040"},
    {'E', 5, "585909005051 0535"},
    {'R', 5, "0009395856353505 2550"},
    {'S', 5, "58491908071544535140100102"},
};

// Keeps the palest tone off broad faces, so that they stay golden.
static void gilding(spot *here) {
    here->level = fminf(here->level, 4.4F) + 0.3F;
}

static float add_letter(model *body, char letter, float scale) {
    int i = 0;
    while (letters[i].letter != letter) {
        i++;
    }
    for (const char *at = letters[i].strokes; at[2]; at += at[2] == ' ' ? 3 : 2) {
        vec3s from = V((at[0] - '0') * scale, 0, (at[1] - '0') * scale);
        vec3s to = V((at[2] - '0') * scale, 0, (at[3] - '0') * scale);
        if (at[2] != ' ' && !glms_vec3_eqv(from, to)) {
            float upright = fabsf(glms_vec3_normalize(glms_vec3_sub(to, from)).z);
            float radius = scale * (0.7F + 0.35F * upright);
            rod(body, from, to, radius, radius, (material){GOLD, 0.2F, gilding});
        }
    }
    return (letters[i].width + 3) * scale;
}

// Each letter is drawn alone, so that it casts no shadow on the next.
static void draw_word(canvas picture, const char *word, float x, float y, float scale) {
    model body;
    for (; *word; word++) {
        reset_model(&body);
        float advance = add_letter(&body, *word, scale);
        render(picture, &body, free_camera(0, 1), x, y);
        x += advance;
    }
}

// It stands for the I of ISLE.
static void draw_hanging_lantern(canvas picture, float x, float y) {
    model body;
    reset_model(&body);
    drum(&body, V(0, 0, -2), 4, 7, 5.5F, plain(RED));
    drum(&body, V(0, 0, 2), 19, 5, 7.5F, glowing(GOLD));
    for (int side = -1; side <= 1; side += 2) {
        rod(&body, V(side * 3, 4, 2), V(side * 4.6F, 6, 21), 0.7F, 0.7F, plain(RED));
    }
    drum(&body, V(0, 0, 21), 8, 10.5F, 1.5F, plain(RED));
    sphere(&body, V(0, 0, 30), 2.2F, plain(GOLD));
    render(picture, &body, free_camera(6, 1), x, y);
}

canvas draw_logo() {
    canvas words = new_canvas(208, 84);
    draw_word(words, "LANTERN", 14, 35, 3.1F);
    draw_hanging_lantern(words, 64, 74);
    draw_word(words, "SLE", 81, 73, 3);
    for (int side = -1; side <= 1; side += 2) {
        stamp(words, 100 + 62 * side, 56, "...4... ...4... ..454.. 4455544 ..454.. ...4... ...4...",
              GOLD);
    }
    canvas picture = new_canvas(words.width, words.height);
    for (int i = 0; i < words.width * words.height; i++) {
        if (words.pixels[i] != CLEAR) {
            fill(picture, (area){i % words.width - 1, i / words.width - 1, 3, 6}, NIGHT);
        }
    }
    paste(picture, words, 0, 0);
    free_canvas(words);
    return picture;
}

canvas draw_panel() {
    constexpr int SIZE = 18;
    static const char corner[6][7] = {"..kkkk", ".k4433", "k45kkk", "k4k2__", "k3k___", "k3k___"};
    canvas picture = new_canvas(SIZE, SIZE);
    for (int i = 0; i < SIZE * SIZE; i++) {
        int x = i % SIZE;
        int y = i / SIZE;
        char mark =
            corner[(int)fmin(5, fmin(y, SIZE - 1 - y))][(int)fmin(5, fmin(x, SIZE - 1 - x))];
        if (mark == '_') {
            plot(picture, x, y, GLASS);
        } else {
            stamp(picture, x, y, (char[]){mark, 0}, WOOD);
        }
    }
    return picture;
}

// Things to pick up, the icons that stand for them, and small effects.
#include "kit/materials.h"
#include "kit/noise.h"
#include "kit/output.h"
#include "kit/render.h"
#include "pictures/figure.h"
#include "pictures/pictures.h"

static void coin(model *body) {
    turn(body, X_AXIS, 90);
    drum(body, V(0, 0, -0.7F), 1.4F, 4, 4, lifted(GOLD, 0.2F));
    ring(body, V(0, 0, 0), 4, 1.1F, lifted(GOLD, 1));
    box(body, V(-0.6F, -1.8F, -1), V(0.6F, 1.8F, 1), 0, lifted(GOLD, 2));
}

static void heart_of(model *body, material skin) {
    for (int side = -1; side <= 1; side += 2) {
        rod(body, V(side * 2.5F, 0, 1.8F), V(0, 0, -3.8F), 3, 0.9F, skin);
    }
}

static void heart(model *body) {
    heart_of(body, lifted(RED, 0.1F));
    pin(body, V(-3, 2.8F, 2.6F), "w5 5.", RED);
}

static void heart_empty(model *body) {
    heart_of(body, lifted(STONE, -1.3F));
}

static void lamp_of(model *body, material glass) {
    material frame = glass.glows ? plain(RED) : lifted(STONE, 0.6F);
    drum(body, V(0, 0, -6), 1.6F, 3.8F, 3.8F, frame);
    ball(body, V(0, 0, -1.4F), V(4.6F, 4.6F, 4.4F), glass);
    drum(body, V(0, 0, 2.2F), 2, 3.8F, 2.2F, frame);
    turn(body, X_AXIS, 90);
    ring(body, V(0, 4.8F, 0), 1.6F, 0.6F, frame);
}

static void lamp(model *body) {
    lamp_of(body, glowing(GOLD));
}

static void lamp_dark(model *body) {
    lamp_of(body, lifted(BLUE, -1));
}

static void tea(model *body) {
    drum(body, V(-1, 0, -4), 7, 3.2F, 4.6F, lifted(CREAM, 1.4F));
    drum(body, V(-1, 0, 2.5F), 0.7F, 3.5F, 3.5F, lifted(AMBER, -1.2F));
    drum(body, V(-1, 0, -1.5F), 1.5F, 3.9F, 4.2F, plain(BLUE));
    turn(body, X_AXIS, 90);
    ring(body, V(3.8F, 0, 0), 2, 0.7F, lifted(CREAM, 1.4F));
}

static void boots(model *body) {
    rod(body, V(-1, 0, 3), V(-1, 0, -3), 2.3F, 2.2F, plain(WOOD));
    rod(body, V(-1, 0, -3.4F), V(4, 1, -3.8F), 2.2F, 1.9F, plain(WOOD));
    for (int i = 0; i < 3; i++) {
        rod(body, V(-1, 3, 1), V(-6 + 0.6F * i, 3, 6 - 2.6F * i), 1.2F, 0.7F, lifted(CREAM, 2));
    }
}

static void bell(model *body) {
    turn(body, Y_AXIS, 15);
    rod(body, V(0, 0, 2), V(0, 0, -1), 2.8F, 3.4F, lifted(SPIRIT, 0.8F));
    drum(body, V(0, 0, -4), 3, 5.2F, 3.2F, lifted(SPIRIT, 0.8F));
    sphere(body, V(0, 2, -5), 1.3F, plain(GOLD));
    sphere(body, V(0, 0, 5.4F), 1.3F, plain(RED));
}

static void fish(model *body) {
    ball(body, V(1.5F, 0, 0), V(5, 2, 3.2F), lifted(BLUE, 1.2F));
    rod(body, V(-3, 0, 0), V(-6, 0, 2.6F), 1, 1, lifted(BLUE, 0.8F));
    rod(body, V(-3, 0, 0), V(-6, 0, -2.6F), 1, 1, lifted(BLUE, 0.8F));
    pin(body, V(4, 1.7F, 1), "k", BLUE);
}

static void pipes(model *body) {
    for (int i = 0; i < 4; i++) {
        drum(body, V(3.0F * i - 4.5F, 0, 1.8F * i - 6), 11 - 1.8F * i, 1.4F, 1.4F,
             lifted(HAY, 0.8F));
    }
    box(body, V(-6, -1, 1), V(6, 1.8F, 2.6F), 0, plain(RED));
}

static void hen(model *body) {
    move(body, V(0, 0, -7));
    turn(body, Z_AXIS, -60);
    build_hen(body, 0, 0);
}

static void wick(model *body) {
    for (int coil = 0; coil < 3; coil++) {
        ring(body, V(0, 0, 2.2F * coil - 4.5F), 4.2F - 0.5F * coil, 1.3F, lifted(SAND, 1));
    }
    rod(body, V(0, 0, 0), V(2, 0, 5), 1.1F, 0.9F, lifted(CREAM, 1.5F));
}

static const struct {
    const char *name;
    void (*build)(model *body);
} items[] = {{"coin", coin},
             {"heart", heart},
             {"heart_empty", heart_empty},
             {"lamp", lamp},
             {"lamp_dark", lamp_dark},
             {"tea", tea},
             {"boots", boots},
             {"bell", bell},
             {"fish", fish},
             {"pipes", pipes},
             {"hen", hen},
             {"wick", wick}};

void draw_icons(sheet *frames) {
    *frames = (sheet){16, 16, 8, 8};
    model body;
    for (int i = 0; i < COUNT(items); i++) {
        reset_model(&body);
        items[i].build(&body);
        render(add_still(frames, items[i].name), &body, free_camera(14, 1), 8, 8);
    }
    canvas bubble = add_still(frames, "talk");
    stamp(bubble, 3, 3,
          ".555555555. 55555555555 55155155155 55555555555 .444444444. ....444.... "
          ".....4.....",
          CREAM);
    outline(bubble);
}

void draw_coin(sheet *frames) {
    *frames = (sheet){16, 20, 8, 18};
    model body;
    add_tag(frames, "spin");
    for (int frame = 0; frame < 8; frame++) {
        reset_model(&body);
        turn(&body, Z_AXIS, 22.5F * frame);
        coin(&body);
        render(add_frame(frames, frame ? 80 : 200), &body, free_camera(10, 0.9F), 8, 10);
    }
}

canvas draw_glow(int size) {
    canvas picture = new_canvas(size, size);
    float radius = size / 2.0F;
    for (int i = 0; i < size * size; i++) {
        int x = i % size;
        int y = i / size;
        float near = fmaxf(0, 1 - hypotf(x + 0.5F - radius, y + 0.5F - radius) / radius);
        int level = (int)(near * near * VEIL_STEPS + dither(x, y));
        plot(picture, x, y, level ? VEIL + level - 1 : CLEAR);
    }
    return picture;
}

void draw_particles(const char *folder) {
    static const struct {
        const char *name, *rows;
        int size, ramp;
    } particles[] = {
        {"spark.png", "..3.. ..4.. 34543 ..4.. ..3..", 5, GOLD},
        {"frost.png",
         "....4.... .3..5..3. ..4.5.4.. ...555... 455555554 ...555... ..4.5.4.. .3..5..3. "
         "....4....",
         9, SPIRIT},
        {"note.png", "..555 ..5.5 ..5.. ..5.. 555.. 555..", 6, CREAM},
        {"mote.png", "54 44", 2, GOLD},
        {"petal.png", ".45 34.", 3, ROSE},
        {"puff.png", ".5554. 555554 555554 555544 455444 .4444.", 6, CREAM},
    };
    for (int i = 0; i < COUNT(particles); i++) {
        canvas picture = new_canvas(particles[i].size, particles[i].size);
        stamp(picture, 0, 0, particles[i].rows, particles[i].ramp);
        save_picture(picture, join(folder, particles[i].name).text, false);
    }
}

// The sheets of everyone who walks, floats or talks.
#include "kit/output.h"
#include "kit/render.h"
#include "pictures/figure.h"
#include "pictures/pictures.h"

constexpr int WALK_FRAMES = 8;

static void start_sheet(sheet *frames) {
    *frames = (sheet){40, 48, 20, 42};
}

static void face(model *body, int facing) {
    // Side views turn a little toward the camera, so that an eye shows.
    static const float yaws[8] = {0, -36, -68, -130, 180, 130, 68, 36};
    reset_model(body);
    turn(body, Z_AXIS, yaws[facing]);
}

static void add_zoomed_view(sheet *frames, const model *body, int milliseconds, float zoom) {
    render(add_frame(frames, milliseconds), body, free_camera(24, zoom), frames->pivot_x,
           frames->pivot_y);
}

static void add_view(sheet *frames, const model *body, int milliseconds) {
    add_zoomed_view(frames, body, milliseconds, 1);
}

static void add_stance(sheet *frames, const outfit *dress, int facing, stance posture,
                       int milliseconds) {
    model body;
    face(&body, facing);
    build_figure(&body, dress, posture);
    add_view(frames, &body, milliseconds);
}

static void add_person(sheet *frames, const outfit *dress, int facing, bool walks) {
    add_tag(frames, join("idle", facing_names[facing]).text);
    add_stance(frames, dress, facing, (stance){}, 700);
    add_stance(frames, dress, facing, (stance){.bob = -1.1F}, 600);
    add_stance(frames, dress, facing, (stance){}, 700);
    add_stance(frames, dress, facing, (stance){.blinks = true}, 120);
    if (walks) {
        add_tag(frames, join("walk", facing_names[facing]).text);
        for (int frame = 0; frame < WALK_FRAMES; frame++) {
            add_stance(frames, dress, facing, walking(frame, WALK_FRAMES), 65);
        }
    }
}

void draw_hero(sheet *frames) {
    start_sheet(frames);
    for (int facing = 0; facing < 8; facing++) {
        add_person(frames, &hero_outfit, facing, true);
        add_tag(frames, join("jump", facing_names[facing]).text);
        add_stance(frames, &hero_outfit, facing, (stance){0.7F, 1, 1.1F, 0.8F}, 100);
    }
}

void draw_runner(sheet *frames) {
    constexpr int EAST = 2;
    start_sheet(frames);
    add_tag(frames, "idle");
    add_stance(frames, &hero_outfit, EAST, (stance){}, 700);
    add_stance(frames, &hero_outfit, EAST, (stance){.bob = -1.1F}, 600);
    add_tag(frames, "walk");
    for (int frame = 0; frame < WALK_FRAMES; frame++) {
        add_stance(frames, &hero_outfit, EAST, walking(frame, WALK_FRAMES), 55);
    }
    add_tag(frames, "jump");
    add_stance(frames, &hero_outfit, EAST, (stance){0.9F, 1, 1.1F, 0.5F}, 100);
    add_tag(frames, "fall");
    add_stance(frames, &hero_outfit, EAST, (stance){-0.5F, -1, 1.1F, 1}, 100);
}

void draw_villagers(const char *folder) {
    static const outfit *const villagers[] = {&keeper_outfit, &trader_outfit, &ferryman_outfit,
                                              &child_outfit};
    for (int i = 0; i < COUNT(villagers); i++) {
        sheet frames;
        start_sheet(&frames);
        for (int facing = 0; facing < 8; facing++) {
            add_person(&frames, villagers[i], facing, villagers[i] == &child_outfit);
        }
        save_sheet(&frames, join(folder, villagers[i]->name).text);
    }
}

static void draw_spirit(sheet *frames, int ramp, float zoom) {
    start_sheet(frames);
    model body;
    for (int facing = 0; facing < 8; facing++) {
        add_tag(frames, join("idle", facing_names[facing]).text);
        for (int frame = 0; frame < 6; frame++) {
            face(&body, facing);
            build_ghost(&body, ramp, frame / 6.0F, false);
            add_zoomed_view(frames, &body, 140, zoom);
        }
    }
}

void draw_ghost(sheet *frames) {
    draw_spirit(frames, SPIRIT, 1);
}

void draw_wisp(sheet *frames) {
    draw_spirit(frames, ROSE, 0.7F);
}

void draw_nanny(sheet *frames) {
    start_sheet(frames);
    model body;
    add_tag(frames, "idle");
    for (int frame = 0; frame < 6; frame++) {
        face(&body, 0);
        build_nanny(&body, frame / 6.0F, false);
        add_view(frames, &body, 140);
    }
}

void draw_cat(sheet *frames) {
    start_sheet(frames);
    model body;
    add_tag(frames, "idle");
    for (int frame = 0; frame < 4; frame++) {
        face(&body, 0);
        build_cat(&body, frame / 4.0F, false);
        add_view(frames, &body, 260);
    }
}

void draw_gale(sheet *frames) {
    *frames = (sheet){64, 80, 32, 72};
    model body;
    add_tag(frames, "idle");
    for (int frame = 0; frame < 6; frame++) {
        face(&body, 0);
        build_gale(&body, frame / 6.0F);
        render(add_frame(frames, 140), &body, free_camera(16, 2.3F), 32, 72);
    }
}

void draw_hen(sheet *frames) {
    start_sheet(frames);
    model body;
    for (int facing = 0; facing < 8; facing++) {
        add_tag(frames, join("idle", facing_names[facing]).text);
        for (int peck = 0; peck < 2; peck++) {
            face(&body, facing);
            build_hen(&body, 0, peck);
            add_view(frames, &body, peck ? 200 : 900);
        }
        add_tag(frames, join("walk", facing_names[facing]).text);
        for (int frame = 0; frame < 4; frame++) {
            face(&body, facing);
            build_hen(&body, frame % 2 ? frame - 2 : 0, 0);
            add_view(frames, &body, 70);
        }
    }
}

static void pose_for_portrait(model *body) {
    reset_model(body);
    turn(body, Z_AXIS, -14);
}

// `eye_level` is the height in the model that goes in the middle of the picture.
static void save_portrait(const model *body, float eye_level, float zoom, int backdrop, path name) {
    constexpr int SIZE = 56;
    canvas picture = new_canvas(SIZE, SIZE);
    fill(picture, (area){0, 0, SIZE, SIZE}, backdrop + 1);
    disc(picture, SIZE / 2.0F, SIZE / 2.0F, 26, backdrop + 2);
    render(picture, body, free_camera(6, zoom), SIZE / 2.0F, 30 + eye_level * zoom);
    save_picture(picture, join(name.text, "_face.png").text, false);
}

void draw_portraits(const char *folder) {
    static const outfit *const people[] = {&hero_outfit, &keeper_outfit, &trader_outfit,
                                           &ferryman_outfit, &child_outfit};
    static const int backdrops[] = {PINE, NIGHT, BLUE, SPIRIT, ROSE};
    model body;
    for (int i = 0; i < COUNT(people); i++) {
        pose_for_portrait(&body);
        build_figure(&body, people[i], (stance){.close = true});
        save_portrait(&body, 17 + people[i]->stature, 2.9F, backdrops[i],
                      join(folder, people[i]->name));
    }
    pose_for_portrait(&body);
    build_nanny(&body, 0, true);
    save_portrait(&body, 17, 2.7F, PINE, join(folder, "nanny"));
    pose_for_portrait(&body);
    build_ghost(&body, SPIRIT, 0, true);
    save_portrait(&body, 16, 2.7F, NIGHT, join(folder, "ghost"));
    pose_for_portrait(&body);
    build_gale(&body, 0);
    save_portrait(&body, 17, 2.5F, VIOLET, join(folder, "gale"));
    pose_for_portrait(&body);
    build_cat(&body, 0, true);
    save_portrait(&body, 9, 4.2F, PINE, join(folder, "cat"));
}

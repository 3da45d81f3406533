// Times games through their files: a tick and its picture together, at 640×360, on one thread.
#include "median.h"
#include "script/text_buffer.h"

#include <SDL_main.h>
#include <SDL_stdinc.h>
#include <quarterview/app/app.h>
#include <quarterview/image/image_file.h>
#include <stdio.h>
#include <stdlib.h>

#define FOLDER QV_BINARY_DIR "/script_bench"
enum { FRAMES = 61, RUNS = 5 };

#define BOUNCING                                                                                   \
    "{sprite: dot.png, vars: {dx: 1}, on: {tick: 'local x = self.x + self.dx if x < 0 or x > 640 " \
    "then self.dx = -self.dx end self.x = x self.y = self.y + math.sin(x / 9)'}}"

static const struct row {
    const char *name;
    int count;
    const char *prefab;
} rows[] = {
    {"a Lua rule each tick", 10000, BOUNCING},
    {"the same, ten times as many", 100000, BOUNCING},
    {"a rule that finds and counts", 10000,
     "{sprite: dot.png, on: {tick: 'if find(\"hero\") or count(\"p\") == 0 then quit() end'}}"},
    {"a rule that waits a tick", 10000,
     "{sprite: dot.png, on: {live: 'while true do self.x = (self.x + 1) % 640 wait() end'}}"},
    {"a `when` condition", 10000, "{sprite: dot.png, when: {if: 'self.x < 0', do: 'quit()'}}"},
    {"a `draw` rule", 10000, "{on: {draw: 'draw.sprite(\"dot.png\", self.x, self.y)'}}"},
    {"no rule", 10000, "{sprite: dot.png, velocity: [1, 1]}"}};

static bool write_game(const struct row *row) {
    qv_text_buffer yaml = {0};
    qv_buffer_print(&yaml, "format: 1\nprefabs: {p: %s}\nscenes:\n  a:\n    objects:\n",
                    row->prefab);
    for (int i = 0; i < row->count; i++) {
        qv_buffer_print(&yaml, "      - {prefab: p, at: [%d, %d]}\n", i * 37 % 640, i * 101 % 359);
    }
    qv_color pixels[64];
    for (int i = 0; i < 64; i++) {
        pixels[i] = qv_rgba(0xFFC040, i % 9 ? 255 : 0);
    }
    bool written =
        qv_folder_create(FOLDER, NULL) &&
        qv_png_save(FOLDER "/dot.png", &(qv_pixels){pixels, 8, 8}, NULL) &&
        qv_file_write(FOLDER "/game.yaml", qv_buffer_text(&yaml), yaml.bytes.count, NULL);
    qv_buffer_free(&yaml);
    return written;
}

static bool time_row(const struct row *row) {
    if (!write_game(row)) {
        return false;
    }
    double start = qv_seconds();
    qv_app *app = qv_app_open(&(qv_app_desc){FOLDER, .headless = true, .isolated = true});
    double load = qv_seconds() - start;
    if (!app) {
        return false;
    }
    double frames[FRAMES];
    size_t count = row->count > 10000 ? FRAMES / 8 : FRAMES;
    for (size_t i = 0; i < count; i++) {
        start = qv_seconds();
        qv_app_frame(app, 1);
        frames[i] = qv_seconds() - start;
    }
    start = qv_seconds();
    qv_app_hash(app);
    printf("%-28s %7d %9.2f %9.1f %9.1f\n", row->name, row->count, median_ms(frames, count),
           load * 1000, (qv_seconds() - start) * 1000);
    return qv_app_close(app);
}

static bool time_demo(void) {
    qv_app_desc desc = {QV_SOURCE_DIR "/game/demo", .headless = true, .isolated = true};
    double opens[RUNS];
    for (int i = 0; i < RUNS; i++) {
        double start = qv_seconds();
        qv_app *app = qv_app_open(&desc);
        if (!app || !qv_app_frame(app, 1)) {
            return false;
        }
        opens[i] = qv_seconds() - start;
        qv_app_close(app);
    }
    printf("\nThe demo, from its files to its first frame, as at each reload: %.0f ms\n",
           median_ms(opens, RUNS));
    return true;
}

int main(int argc, char **argv) {
    (void)argc;
    (void)argv;
    SDL_setenv("QV_THREADS", "1", true);
    printf("%-28s %7s %9s %9s %9s\n", "Objects that each have", "count", "frame ms", "load ms",
           "state ms");
    bool good = true;
    for (size_t i = 0; good && i < QV_COUNT(rows); i++) {
        good = time_row(&rows[i]);
    }
    return good && time_demo() ? 0 : 1;
}

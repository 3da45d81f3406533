// Times text, widgets and saves through a game file, each at two sizes: a tick, and a drawn frame
// at 640 × 360 on one thread.
#include "app/session.h"

#include <SDL_stdinc.h>
#include <stdio.h>

#define FOLDER QV_BINARY_DIR "/scratch/ui_bench"

typedef struct row {
    const char *name;
    const char *scene; // `game.n` is the size
    int sizes[2];
} row;

static const row rows[] = {
    {"nothing", "{}", {0, 0}},
    {"labels with braces",
     "{ui: [{columns: 10, grid: [{each: 'game.n', text: 'HP {item}'}]}]}",
     {20, 200}},
    {"entries of a scrolling menu",
     "{ui: [{menu: [{each: 'game.n', button: 'Item {item}', note: '{item * 3}', do: 'game.n = "
     "0'}]}]}",
     {1000, 10000}},
    {"Latin letters, wrapped",
     "{ui: [{text: '{(\"Lanterns. \"):rep(game.n // 10)}'}]}",
     {300, 3000}},
    {"Hangul letters, wrapped",
     "{ui: [{text: '{(\"등불을 밝혀 주자 \"):rep(game.n // 10)}'}]}",
     {150, 1500}},
    {"draw.text calls",
     "{on: {draw: 'for i = 1, game.n do draw.text(\"Score\", i % 600, i % 350) end'}}",
     {100, 1000}},
    {"objects saved to memory",
     "{on: {start: 'for i = 1, game.n do spawn(\"thing\", {i, 1}) end', tick: 'saves.write()'}}",
     {1000, 10000}},
    {"objects loaded from memory",
     "{on: {start: 'for i = 1, game.n do spawn(\"thing\", {i, 1}) end saves.write()', tick: "
     "'saves.load()'}}",
     {1000, 10000}},
};

static qv_app *open_game(const row *timed, int size) {
    char text[1024];
    int length = SDL_snprintf(text, sizeof text,
                              "format: 1\nvars: {n: %d}\nprefabs: {thing: {}}\nscenes: {a: %s}\n",
                              size, timed->scene);
    bool written = qv_folder_create(FOLDER, NULL) &&
                   qv_file_write(FOLDER "/game.yaml", text, (size_t)length, NULL);
    return written ? qv_app_open(&(qv_app_desc){.game = FOLDER, .headless = true}) : NULL;
}

static double microseconds(void) {
    return qv_seconds() * 1e6;
}

static bool time_row(const row *timed, int size) {
    static qv_color pixels[640 * 360];
    qv_app *app = open_game(timed, size);
    double least[2] = {1e30, 1e30};
    bool good = app != NULL;
    for (int run = 0; good && run < 12; run++) {
        double start = microseconds();
        good = qv_app_tick(app, &(qv_input){0});
        double ticked = microseconds();
        good = good && qv_app_draw(app) &&
               qv_window_read(qv_app_window(app), &(qv_frame){app->queues[0]}, pixels, NULL);
        double drawn = microseconds();
        // The first ticks make the objects and the glyphs.
        least[0] = run < 2 ? least[0] : SDL_min(least[0], ticked - start);
        least[1] = run < 2 ? least[1] : SDL_min(least[1], drawn - ticked);
    }
    printf("%6d %-30s %9.0f %9.0f\n", size, timed->name, least[0], least[1]);
    return qv_app_close(app) && good;
}

int main(void) {
    SDL_setenv("QV_THREADS", "1", true);
    printf("%-37s %9s %9s\n", "Text, widgets and saves", "tick, us", "frame, us");
    bool good = time_row(&rows[0], 0);
    for (size_t i = 1; i < SDL_arraysize(rows); i++) {
        good = good && time_row(&rows[i], rows[i].sizes[0]) && time_row(&rows[i], rows[i].sizes[1]);
    }
    return !good;
}

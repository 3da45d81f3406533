// Times a copy of the demo in a window, and prints a Markdown table.
#define SDL_MAIN_HANDLED
#include "apart.h"
#include "app/session.h"

#include <SDL_stdinc.h>
#include <utime.h>

#define FOLDER QV_BINARY_DIR "/scratch/demo_bench"
constexpr int STARTS = 7;
constexpr int EDITS = 21;
constexpr int FRAMES = 240;

static double wall_ms() {
    return qv_seconds() * 1000;
}

static void keep_quickest_start(const char *command, cost *best) {
    cost spent;
    double start = wall_ms();
    require(run_apart(run_in_shell, command, &spent), command);
    spent.ms = wall_ms() - start;
    *best = spent.ms < best->ms ? spent : *best;
}

static double bare_processor_ms(int frames) {
    char command[32];
    SDL_snprintf(command, sizeof command, "bare_window %d", frames);
    cost spent;
    require(run_apart(run_in_shell, command, &spent), command);
    return spent.ms;
}

static void play(qv_app *app, int frames) {
    for (int i = 0; i < frames; i++) {
        require(qv_app_frame(app, UINT64_MAX), "the demo stopped");
    }
}

static qv_app *open_village(qv_renderer renderer) {
    qv_app *app = qv_app_open(&(qv_app_desc){"demo", .scene = "village", .renderer = &renderer,
                                             .reloads = true, .isolated = true});
    require(app, "the demo did not start");
    play(app, FRAMES / 4);
    require(qv_window_renderer(qv_app_window(app)) == renderer, "there is no such renderer here");
    return app;
}

static double percent_of_a_core(qv_renderer renderer) {
    qv_app *app = open_village(renderer);
    double start = processor_ms();
    uint64_t first_tick = qv_app_ticks(app);
    play(app, FRAMES);
    double seconds = (double)(qv_app_ticks(app) - first_tick) / QV_TICKS_PER_SECOND;
    double spent = processor_ms() - start;
    qv_app_close(app);
    return spent / seconds / 10;
}

static double ms_until_shown(qv_app *app, const char *path, time_t stamp) {
    uintptr_t old = (uintptr_t)app->game;
    require(utime(path, &(struct utimbuf){stamp, stamp}) == 0, path);
    double start = wall_ms();
    for (int frame = 0; (uintptr_t)app->game == old; frame++) {
        require(frame < FRAMES, "the demo did not reload");
        play(app, 1);
    }
    return wall_ms() - start;
}

static void time_edits() {
    static const char *const paths[] = {"demo/game.yaml", "demo/art/hero.png",
                                        "demo/maps/falls.tmx"};
    qv_app *app = open_village(QV_RENDERER_SOFTWARE);
    double least = 1e9;
    double most = 0;
    for (int i = 0; i < EDITS; i++) {
        play(app, i / 3); // so that edits fall at every point between two looks at the files
        double took = ms_until_shown(app, paths[i % 3], i + 1);
        least = SDL_min(least, took);
        most = SDL_max(most, took);
    }
    qv_app_close(app);
    printf("| From saving a file to the frame that shows it | %.0f to %.0f ms |\n", least, most);
}

int main() {
    require(qv_folder_create(FOLDER, nullptr) && chdir(FOLDER) == 0 &&
                run_apart(run_in_shell, "rm -rf demo && cp -R '" QV_SOURCE_DIR "/game/demo' demo",
                          &(cost){}),
            "the demo cannot be copied");
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    SDL_setenv("XDG_DATA_HOME", FOLDER, true);
    if (!SDL_getenv("DISPLAY")) {
        SDL_setenv("SDL_VIDEODRIVER", "offscreen", false);
    }
    cost bare = {1e9};
    cost demo = {1e9};
    for (int i = 0; i < STARTS; i++) {
        keep_quickest_start("bare_window 1", &bare);
        keep_quickest_start("first_frame", &demo);
    }
    printf("| The demo in a window | Result |\n|---|---|\n"
           "| From starting to the first frame | %.0f ms, %.0f MB |\n"
           "| The same, beyond what a bare SDL window takes | %.0f ms, %.0f MB |\n",
           demo.ms, demo.megabytes, demo.ms - bare.ms, demo.megabytes - bare.megabytes);
    SDL_setenv("GALLIUM_NOOP", "1", true);
    double bare_ms = bare_processor_ms(FRAMES / 4 + FRAMES) - bare_processor_ms(FRAMES / 4);
    printf("| A bare SDL window, showing 60 frames a second | %.1f%% of a core |\n",
           bare_ms / FRAMES * QV_TICKS_PER_SECOND / 10);
    printf("| Playing the village, on the software renderer | %.1f%% of a core |\n",
           percent_of_a_core(QV_RENDERER_SOFTWARE));
    printf("| The same, on the hardware renderer | %.1f%% of a core |\n",
           percent_of_a_core(QV_RENDERER_HARDWARE));
    time_edits();
    return 0;
}

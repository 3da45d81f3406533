#include "bench/growth/jobs.h"

#include "app/session.h"

#include <string.h>

constexpr int WARM_UP = 4;
constexpr int FRAMES = 16;

bool is_frames(const char *job) {
    return strcmp(job, "software") == 0 || strcmp(job, "hardware") == 0;
}

// A mean, since a median would hide work that is done every few ticks.
double time_frames(bool (*frame)(void *), void *data) {
    double start = 0;
    for (int i = -WARM_UP; i < FRAMES; i++) {
        start = i == 0 ? processor_ms() : start;
        require(frame(data), "a frame failed");
    }
    return (processor_ms() - start) / FRAMES;
}

static bool play_frame(void *app) {
    return qv_app_frame(app, 1);
}

static qv_app *start_game(qv_renderer renderer, bool reloads) {
    qv_app *app = qv_app_open(&(qv_app_desc){".", .headless = true, .isolated = true,
                                             .renderer = &renderer, .reloads = reloads});
    require(app && play_frame(app), "the game did not start");
    require(qv_window_renderer(qv_app_window(app)) == renderer, "there is no such renderer here");
    return app;
}

static double time_reload(const char *change) {
    qv_app *app = start_game(QV_RENDERER_SOFTWARE, true);
    uintptr_t old = (uintptr_t)app->game;
    require(run_apart(run_in_shell, change, &(cost){}), change);
    double start = processor_ms();
    require(play_frame(app) && (uintptr_t)app->game != old, "the game did not reload");
    return processor_ms() - start;
}

double time_job(const void *data) {
    const trial *asked = data;
    const char *job = asked->job;
    if (strcmp(asked->way, "C") == 0) {
        return time_world(asked);
    }
    if (strcmp(asked->way, "command") == 0) {
        return run_in_shell(job);
    }
    if (is_frames(job)) {
        bool hardware = strcmp(job, "hardware") == 0;
        return time_frames(
            play_frame, start_game(hardware ? QV_RENDERER_HARDWARE : QV_RENDERER_SOFTWARE, false));
    }
    if (strncmp(job, "reload", 6) == 0) {
        return time_reload(job[6] ? "find . -type f -exec touch {} +" : "touch game.yaml");
    }
    double start = processor_ms();
    if (strcmp(job, "check") == 0) {
        require(qv_app_check(&(qv_app_desc){"."}), "the game has faults");
    } else {
        require(strcmp(job, "load") == 0, "there is no such job");
        start_game(QV_RENDERER_SOFTWARE, false);
    }
    return processor_ms() - start;
}

#include "platform/clock.h"

#include <SDL_timer.h>
#include <math.h>

constexpr double tick_seconds = 1.0 / QV_TICKS_PER_SECOND;
constexpr double stall_seconds = 0.25;

double qv_seconds() {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

// One long frame is a stall, and skipping its time keeps the game from lurching. A run of them is a
// slow machine, which should still get on.
static double without_stall(qv_clock *clock, double elapsed) {
    bool was_stalled = clock->stalled;
    clock->stalled = elapsed > stall_seconds;
    if (!clock->stalled) {
        return elapsed;
    }
    return was_stalled ? stall_seconds : clock->period;
}

// Frames reach the display at even times although the program wakes at uneven ones. So give each
// frame the usual length, and pay off the difference from real time slowly.
static double without_jitter(qv_clock *clock, double elapsed) {
    double owed = clock->lag + elapsed;
    double surprise = owed - clock->period;
    if (fabs(surprise) > clock->period / 2) {
        clock->period += (elapsed - clock->period) / 4;
        clock->lag = fmin(owed, 0);
        return fmax(owed, 0);
    }
    double step = clock->period + surprise / 8;
    clock->period += surprise / 128;
    clock->lag = owed - step;
    return step;
}

int qv_clock_advance(qv_clock *clock, double now) {
    if (!clock->started) {
        // Half way, so that at 60 Hz a frame's one tick is not on the edge of being none or two.
        *clock = (qv_clock){.last = now, .period = tick_seconds, .phase = 0.5, .started = true};
        return 1;
    }
    double elapsed = fmax(now - clock->last, 0);
    clock->last = now;
    clock->phase += without_jitter(clock, without_stall(clock, elapsed)) * QV_TICKS_PER_SECOND;
    int due = (int)clock->phase;
    clock->phase -= due;
    return due;
}

float qv_clock_between(const qv_clock *clock) {
    return (float)clock->phase;
}

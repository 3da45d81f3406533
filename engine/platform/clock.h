// Turns the times at which frames begin into 60 ticks a second.
#pragma once
#include <quarterview/platform/clock.h>

// The zero value is a clock that has not started.
typedef struct qv_clock {
    double last;   // when the last frame began
    double period; // the usual length of a frame
    double lag;    // time that has passed and that the game has not been given yet
    double phase;  // how much of the next tick has passed
    bool started, stalled;
} qv_clock;

// Begins a frame at `now`, in seconds, and returns how many ticks are due. The first frame has one.
// Jitter in `now` is smoothed away, and the time lost in a stall is not made up.
int qv_clock_advance(qv_clock *clock, double now);

// Where to draw between the state before the last tick (0) and after it (1).
float qv_clock_between(const qv_clock *clock);

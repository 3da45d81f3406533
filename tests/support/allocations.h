// Counts the engine's allocations, and can make one of them fail.
#pragma once

// `failing` counts from 0; −1 lets all succeed.
void watch_allocations(long failing);
// Returns how many were asked for.
long stop_watching_allocations(void);

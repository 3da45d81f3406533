// Counts the engine's allocations, and can make one of them fail.
#pragma once

// `failing` counts from 0; −1 lets all succeed.
void watch_allocations(long failing);
// The same, but every later one fails too. Lua gets over a single failure by trying again.
void watch_allocations_run_out(long failing);
// Returns how many were asked for.
long stop_watching_allocations();

// What can be timed on the files in the current folder. A job that fails says why and exits.
#pragma once
#include "bench/apart.h"

typedef struct trial {
    const char *feature, *way, *job;
    int size;
} trial;

// Work for run_apart, on a trial.
double time_job(const void *data);

// The way in through C: the same scenes with no YAML or Lua.
double time_world(const trial *asked);

// Whether the job is the mean of many frames, rather than something done once.
bool is_frames(const char *job);
double time_frames(bool (*frame)(void *), void *data);

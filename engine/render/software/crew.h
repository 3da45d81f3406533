// Threads that share out numbered tasks. They sleep between jobs.
#pragma once
#include <quarterview/base/error.h>

constexpr int QV_MOST_THREADS = 64;

typedef struct qv_crew qv_crew;

// `member` is 0 for the calling thread, and below the crew's size for the others.
typedef void qv_task(void *job, int index, int member);

// `size` counts the calling thread.
qv_crew *qv_crew_create(int size, qv_error *error);
void qv_crew_destroy(qv_crew *crew);

// Wakes up to `helpers` threads for the next run. Waking is slow, so call this as early as can be.
void qv_crew_rouse(qv_crew *crew, int helpers);

// Runs tasks 0 to count − 1 on the caller and the roused threads, and returns when all are done.
// Every rouse needs a run, if only of no tasks.
void qv_crew_run(qv_crew *crew, qv_task *task, void *job, int count);

// For a task to call: gives it the index of one more to do before it returns, or −1 if none is
// left.
int qv_crew_take_another(qv_crew *crew, int member_index);

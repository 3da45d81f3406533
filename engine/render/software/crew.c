#include "render/software/crew.h"

#include <SDL_atomic.h>
#include <SDL_mutex.h>
#include <SDL_thread.h>
#include <SDL_timer.h>

// About as long as it takes to sleep and be woken.
constexpr int SPINS_BEFORE_SLEEP = 4000;

typedef struct member {
    qv_crew *crew;
    SDL_Thread *thread;
    SDL_sem *wake;
} member;

struct qv_crew {
    member members[QV_MOST_THREADS];
    int size;
    // Only a thread that holds a task may read these two, so one that wakes late does no harm.
    qv_task *task;
    void *job;
    SDL_atomic_t untaken, unfinished, quitting;
    SDL_atomic_t from_top, from_bottom, is_expecting;
    SDL_sem *finished;
};

// −1 if none is left.
static int take_task(qv_crew *crew, int member_index) {
    for (int left; (left = SDL_AtomicGet(&crew->untaken)) > 0;) {
        if (SDL_AtomicCAS(&crew->untaken, left, left - 1)) {
            // Working from both ends tends to give a thread the tasks whose memory it had last
            // time.
            return member_index % 2 ? SDL_AtomicAdd(&crew->from_bottom, -1) - 1
                                    : SDL_AtomicAdd(&crew->from_top, 1);
        }
    }
    return -1;
}

static void take_tasks(qv_crew *crew, int member_index) {
    for (int task; (task = take_task(crew, member_index)) >= 0;) {
        crew->task(crew->job, task, member_index);
        if (SDL_AtomicDecRef(&crew->unfinished)) {
            SDL_SemPost(crew->finished);
        }
    }
}

int qv_crew_take_another(qv_crew *crew, int member_index) {
    int task = take_task(crew, member_index);
    if (task >= 0) {
        // The task that is running stands for both.
        SDL_AtomicAdd(&crew->unfinished, -1);
    }
    return task;
}

static int serve(void *data) {
    member *self = data;
    while (SDL_SemWait(self->wake) == 0 && !SDL_AtomicGet(&self->crew->quitting)) {
        // Yielding lets the caller get on if it has to share this core.
        for (int spins = 1; SDL_AtomicGet(&self->crew->is_expecting); spins++) {
            SDL_CPUPauseInstruction();
            if (spins == SPINS_BEFORE_SLEEP) {
                SDL_Delay(0);
                spins = 0;
            }
        }
        take_tasks(self->crew, (int)(self - self->crew->members));
    }
    return 0;
}

qv_crew *qv_crew_create(int size, qv_error *error) {
    qv_crew *crew = SDL_calloc(1, sizeof *crew);
    if (!crew) {
        qv_fail_memory(error);
        return nullptr;
    }
    crew->finished = SDL_CreateSemaphore(0);
    bool ready = crew->finished != nullptr;
    for (crew->size = 1; ready && crew->size < size; crew->size++) {
        member *added = &crew->members[crew->size];
        added->crew = crew;
        added->wake = SDL_CreateSemaphore(0);
        added->thread = added->wake ? SDL_CreateThread(serve, "qv bands", added) : nullptr;
        ready = added->thread != nullptr;
    }
    if (!ready) {
        qv_fail(error, "cannot start the drawing threads: %s", SDL_GetError());
        qv_crew_destroy(crew);
        return nullptr;
    }
    return crew;
}

void qv_crew_destroy(qv_crew *crew) {
    if (!crew) {
        return;
    }
    SDL_AtomicSet(&crew->quitting, 1);
    for (int i = 1; i < crew->size; i++) {
        if (crew->members[i].thread) {
            SDL_SemPost(crew->members[i].wake);
            SDL_WaitThread(crew->members[i].thread, nullptr);
        }
        SDL_DestroySemaphore(crew->members[i].wake);
    }
    SDL_DestroySemaphore(crew->finished);
    SDL_free(crew);
}

void qv_crew_rouse(qv_crew *crew, int helpers) {
    helpers = SDL_min(helpers, crew->size - 1);
    SDL_AtomicSet(&crew->is_expecting, helpers > 0);
    for (int i = 1; i <= helpers; i++) {
        SDL_SemPost(crew->members[i].wake);
    }
}

void qv_crew_run(qv_crew *crew, qv_task *task, void *job, int count) {
    if (count == 0) {
        SDL_AtomicSet(&crew->is_expecting, false);
        return;
    }
    crew->task = task;
    crew->job = job;
    SDL_AtomicSet(&crew->from_top, 0);
    SDL_AtomicSet(&crew->from_bottom, count);
    // Adding is a full barrier on every processor; setting is not.
    SDL_AtomicAdd(&crew->unfinished, count);
    SDL_AtomicAdd(&crew->untaken, count);
    SDL_AtomicSet(&crew->is_expecting, false);
    take_tasks(crew, 0);
    for (int spins = 0; spins < SPINS_BEFORE_SLEEP && SDL_AtomicGet(&crew->unfinished); spins++) {
        SDL_CPUPauseInstruction();
    }
    SDL_SemWait(crew->finished);
}

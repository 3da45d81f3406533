#include "race.h"

#include "support/formulas.h"

#include <quarterview/image/image_file.h>

#include <SDL_timer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr int ROUNDS = 9;
constexpr int ROUNDS_ALONE = 40;
constexpr int SHORTEST_BATCH_NS = 2000000;

// Out of 255. Peers that truncate to 16 bits drift by 11 under nine layers.
constexpr int MOST_DIFFERENCE = 16;

typedef struct entrant {
    contender *renderer;
    double best;
    int rounds;
} entrant;

double now_ns() {
    return (double)SDL_GetPerformanceCounter() * 1e9 / (double)SDL_GetPerformanceFrequency();
}

static double channel_at(const qv_target *target, int x, int y, int channel) {
    const char *line = (const char *)target->data + (ptrdiff_t)y * target->pitch;
    return target->format == QV_FORMAT_RGB565
               ? channel_of_565(((const uint16_t *)line)[x], channel) * 255
               : ((const uint32_t *)line)[x] >> (16 - 8 * channel) & 255;
}

// The mean over a lattice of pixels, out of 255.
static double difference(const race *plan, const qv_target *a, const qv_target *b) {
    double total = 0, count = 0;
    for (int y = 0; y < plan->height; y += 3) {
        for (int x = y % 5; x < plan->width; x += 5) {
            for (int channel = 0; channel < 3; channel++, count++) {
                total += fabs(channel_at(a, x, y, channel) - channel_at(b, x, y, channel));
            }
        }
    }
    return total / count;
}

static double time_frames(const race *plan, contender *renderer, int first, int count) {
    double start = now_ns();
    for (int i = first; i < first + count; i++) {
        renderer->render(renderer, i % FRAMES);
        if (plan->present) {
            plan->present(plan->window, &renderer->target);
        }
    }
    return (now_ns() - start) / count;
}

// Warms a peer up, and sees that it draws our picture.
static bool qualifies(const race *plan, contender *rival, const contender *ours, const char *name) {
    if ((plan->present && rival->target.format == QV_FORMAT_RGB565) || !rival->render(rival, 0)) {
        return false;
    }
    double off = difference(plan, &rival->target, &ours->target);
    if (off > MOST_DIFFERENCE) {
        fprintf(stderr, "%s: %s is left out, as its picture is off by %.0f of 255\n", name,
                rival->name, off);
    }
    return off <= MOST_DIFFERENCE;
}

// A peer far behind the best of its depth cannot change a ratio, so its first time stands.
static void spare_the_slow(entrant *peers, int count) {
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            bool is_565 = peers[i].renderer->target.format == QV_FORMAT_RGB565;
            bool competes = !is_565 || peers[j].renderer->target.format == QV_FORMAT_RGB565;
            if (competes && peers[i].best > 2 * peers[j].best) {
                peers[i].rounds = 0;
            }
        }
    }
}

static void time_rounds(const race *plan, entrant *entrants, int count) {
    for (int round = 0; round < entrants[0].rounds; round++) {
        for (entrant *next = entrants; next < entrants + count; next++) {
            if (round >= next->rounds) {
                continue;
            }
            // Another renderer has just had the caches; a slow one barely notices.
            bool is_slow = next->best > SHORTEST_BATCH_NS;
            int frames =
                is_slow ? 1 : FRAMES * (1 + (int)(SHORTEST_BATCH_NS / (next->best * FRAMES)));
            if (next->best < SHORTEST_BATCH_NS * 4) {
                time_frames(plan, next->renderer, round + FRAMES - 1, 1);
            }
            next->best = fmin(next->best, time_frames(plan, next->renderer, round, frames));
        }
    }
}

static void record(result *outcome, const entrant *rival) {
    timing *entry = outcome->peers;
    while (entry < outcome->peers + outcome->peer_count &&
           strcmp(entry->name, rival->renderer->name) != 0) {
        entry++;
    }
    if (entry == outcome->peers + outcome->peer_count) {
        *entry = (timing){rival->renderer->name, rival->best,
                          rival->renderer->target.format == QV_FORMAT_RGB565};
        outcome->peer_count++;
    }
    entry->ns = fmin(entry->ns, rival->best);
}

static void save_picture(const race *plan, const qv_target *target, const char *name) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s.png", plan->picture_folder, name);
    qv_error error;
    if (!qv_png_save(
            path,
            &(qv_pixels){target->data, plan->width, plan->height, target->pitch, target->format},
            &error)) {
        fprintf(stderr, "%s\n", error.message);
    }
}

void run_race(const race *plan, result *outcome) {
    workload *for_us = workload_create(plan->source, plan->width, plan->height, FOR_US);
    workload *for_peers = workload_create(plan->source, plan->width, plan->height, plan->peers_get);
    contender *ours = quarterview_contender(for_us, plan->format, plan->threads),
              *peers[MOST_PEERS];
    must(ours->render(ours, 0) ? ours : nullptr);
    if (plan->picture_folder && plan->format != QV_FORMAT_RGB565) {
        save_picture(plan, &ours->target, outcome->name);
    }
    int offered = plan->without_peers ? 0 : peer_contenders(for_peers, plan->threads, peers),
        count = 1;
    entrant entrants[MOST_PEERS + 1];
    for (int i = 0; i < offered; i++) {
        if (qualifies(plan, peers[i], ours, outcome->name)) {
            entrants[count++] = (entrant){peers[i], time_frames(plan, peers[i], 1, 1), ROUNDS};
        }
    }
    entrants[0] =
        (entrant){ours, time_frames(plan, ours, 1, 1), plan->without_peers ? ROUNDS_ALONE : ROUNDS};
    spare_the_slow(entrants + 1, count - 1);
    time_rounds(plan, entrants, count);
    outcome->threads = plan->threads;
    outcome->ns = entrants[0].best;
    for (int i = 1; i < count; i++) {
        record(outcome, &entrants[i]);
    }
    for (int i = 0; i < offered; i++) {
        peers[i]->destroy(peers[i]);
    }
    ours->destroy(ours);
    workload_destroy(for_us);
    workload_destroy(for_peers);
}

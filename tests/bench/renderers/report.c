#include "report.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

const timing *fastest_peer(const result *outcome, bool only_565) {
    const timing *best = nullptr;
    for (const timing *next = outcome->peers; next < outcome->peers + outcome->peer_count; next++) {
        if ((next->is_565 || !only_565) && (!best || next->ns < best->ns)) {
            best = next;
        }
    }
    return best;
}

void print_heading() {
    printf("%-8s %-24s %7s %10s %10s  %-16s %6s %8s\n", "group", "case", "threads", "ours (us)",
           "peer (us)", "fastest peer", "ratio", "vs 565");
}

void print_result(const result *outcome) {
    const timing *best = fastest_peer(outcome, false), *best_565 = fastest_peer(outcome, true);
    printf("%-8s %-24s %7d %10.1f", outcome->group, outcome->name, outcome->threads,
           outcome->ns / 1000);
    if (best) {
        printf(" %10.1f  %-16s %6.2f", best->ns / 1000, best->name, best->ns / outcome->ns);
    }
    if (best_565) {
        printf(" %8.2f", best_565->ns / outcome->ns);
    }
    putchar('\n');
    fflush(stdout);
}

static bool is_like(const result *a, const result *b) {
    return a->threads == b->threads && strcmp(a->group, b->group) == 0;
}

static void print_mean(const result *first, const result *end) {
    double logs[2] = {}, counts[2] = {}, lowest = INFINITY;
    for (const result *next = first; next < end; next++) {
        for (int only_565 = 0; only_565 < 2 && is_like(first, next); only_565++) {
            const timing *best = fastest_peer(next, only_565);
            if (best) {
                logs[only_565] += log(best->ns / next->ns);
                counts[only_565]++;
                lowest = fmin(lowest, best->ns / next->ns);
            }
        }
    }
    if (counts[0] > 1 && strcmp(first->group, "other") != 0) {
        printf("%-8s on %d: %.2fx the fastest peer, %.2fx at worst", first->group, first->threads,
               exp(logs[0] / counts[0]), lowest);
        printf(counts[1] > 0 ? ", %.1fx the fastest on RGB565\n" : "\n",
               exp(logs[1] / fmax(counts[1], 1)));
    }
}

void print_means(const result *results, size_t count) {
    putchar('\n');
    for (size_t i = 0; i < count; i++) {
        size_t first = 0;
        while (!is_like(&results[first], &results[i])) {
            first++;
        }
        if (first == i) {
            print_mean(&results[i], results + count);
        }
    }
}

bool write_json(const char *path, const result *results, size_t count) {
    FILE *file = fopen(path, "w");
    if (!file) {
        return false;
    }
    fputs("[\n", file);
    for (size_t i = 0; i < count; i++) {
        const result *next = &results[i];
        fprintf(
            file,
            "  {\"group\": \"%s\", \"case\": \"%s\", \"threads\": %d, \"ns\": %.0f, \"peers\": {",
            next->group, next->name, next->threads, next->ns);
        for (int at = 0; at < next->peer_count; at++) {
            fprintf(file, "%s\"%s\": %.0f", at ? ", " : "", next->peers[at].name,
                    next->peers[at].ns);
        }
        fputs(i + 1 < count ? "}},\n" : "}}\n", file);
    }
    fputs("]\n", file);
    return fclose(file) == 0;
}

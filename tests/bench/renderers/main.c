// Times the software renderer beside its peers. docs/performance.md gives the method.
#include "chart.h"
#include "display.h"
#include "report.h"
#include "sorting.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

static const char usage[] =
    "usage: qv_bench [OPTIONS]\n"
    "  --json FILE      also write the results as JSON\n"
    "  --chart FILE     also draw the ratios as SVG\n"
    "  --only TEXT      run the rows whose \"group case xTHREADS\" has this text\n"
    "  --alone          leave the peers out, for profiling\n"
    "  --pictures DIR   save the first frame of each scene\n";

static const int screens[][2] = {{320, 180}, {640, 360}, {1280, 720}, {1920, 1080}};

typedef struct options {
    const char *json, *chart, *only, *pictures;
    bool alone;
    QV_ARRAY(result) results;
} options;

static bool is_wanted(const options *chosen, const char *group, const char *name, int threads) {
    char label[96];
    snprintf(label, sizeof label, "%s %s x%d", group, name, threads);
    return strstr(label, chosen->only) != nullptr;
}

static void keep(options *chosen, const result *outcome) {
    print_result(outcome);
    must(QV_PUSH(chosen->results, *outcome) ? chosen : nullptr);
}

static void run_row(options *chosen, const char *group, race plan) {
    result outcome = {.group = group};
    snprintf(outcome.name, sizeof outcome.name, plan.format == QV_FORMAT_RGB565 ? "%s" : "%s %dx%d",
             plan.source->name, plan.width, plan.height);
    if (!is_wanted(chosen, group, outcome.name, plan.threads) ||
        (plan.present && !(plan.window = display_open(plan.width, plan.height)))) {
        return;
    }
    plan.without_peers = chosen->alone;
    plan.picture_folder = chosen->pictures;
    run_race(&plan, &outcome);
    if (plan.window) {
        display_close(plan.window);
    }
    keep(chosen, &outcome);
}

static void run_frames(options *chosen, const char *group, race plan) {
    plan.format = QV_FORMAT_XRGB8888;
    for (plan.source = frame_rows; plan.source->name; plan.source++) {
        // The bullets' backdrop is one picture already.
        if (plan.peers_get == FOR_PEERS_WITH_GROUND_DRAWN &&
            strcmp(plan.source->name, "bullets") == 0) {
            continue;
        }
        for (size_t i = 0; i < QV_COUNT(screens); i++) {
            plan.width = screens[i][0];
            plan.height = screens[i][1];
            run_row(chosen, group, plan);
        }
    }
}

static void run_all(options *chosen) {
    const row *tables[] = {kernel_rows, other_rows};
    for (size_t i = 0; i < QV_COUNT(tables); i++) {
        for (const row *next = tables[i]; next->name; next++) {
            run_row(chosen, next->group, (race){next, 1280, 720, 1, QV_FORMAT_RGB565, FOR_PEERS});
        }
    }
    run_frames(chosen, "frame", (race){.threads = 1, .peers_get = FOR_PEERS});
    run_frames(chosen, "frame", (race){.threads = 2, .peers_get = FOR_PEERS});
    run_frames(chosen, "ground", (race){.threads = 1, .peers_get = FOR_PEERS_WITH_GROUND_DRAWN});
    run_frames(chosen, "present",
               (race){.threads = 1, .peers_get = FOR_PEERS, .present = display_present});
    if (is_wanted(chosen, "queue", "submit and sort", 1)) {
        result outcome;
        race_sorting(&outcome);
        keep(chosen, &outcome);
    }
}

static bool save(const options *chosen, const char *path,
                 bool (*write)(const char *, const result *, size_t)) {
    bool written = !path || write(path, chosen->results.items, chosen->results.count);
    if (!written) {
        perror(path);
    }
    return written;
}

int main(int argc, char **argv) {
    options chosen = {.only = ""};
    for (int i = 1; i < argc; i++) {
        const char **value = strcmp(argv[i], "--json") == 0       ? &chosen.json
                             : strcmp(argv[i], "--chart") == 0    ? &chosen.chart
                             : strcmp(argv[i], "--only") == 0     ? &chosen.only
                             : strcmp(argv[i], "--pictures") == 0 ? &chosen.pictures
                                                                  : nullptr;
        if (value && i + 1 < argc) {
            *value = argv[++i];
        } else if (strcmp(argv[i], "--alone") == 0) {
            chosen.alone = true;
        } else {
            fputs(usage, stderr);
            return 2;
        }
    }
    print_heading();
    run_all(&chosen);
    print_means(chosen.results.items, chosen.results.count);
    bool written =
        save(&chosen, chosen.json, write_json) && save(&chosen, chosen.chart, write_chart);
    SDL_free(chosen.results.items);
    return !written;
}

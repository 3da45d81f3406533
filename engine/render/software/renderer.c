// The software renderer's settings and memory.
#include "render/software/renderer.h"

#include <SDL_cpuinfo.h>
#include <stdlib.h>
#include <string.h>

constexpr int USUAL_MOST_THREADS = 8;
constexpr int CACHE_LINE = 64;

static const char *setting(const char *name) {
    const char *value = SDL_getenv(name);
    return value && *value ? value : nullptr;
}

static const qv_kernels *choose_kernels(const char *name, qv_error *error) {
    const qv_kernels *tiers[QV_MOST_TIERS];
    int count = qv_tiers(tiers);
    const char *wanted = name ? name : setting("QV_SIMD");
    if (!wanted) {
        return tiers[count - 1];
    }
    char names[64] = "";
    for (int i = 0; i < count; i++) {
        if (SDL_strcasecmp(wanted, tiers[i]->name) == 0) {
            return tiers[i];
        }
        SDL_strlcat(names, i ? ", " : "", sizeof names);
        SDL_strlcat(names, tiers[i]->name, sizeof names);
    }
    qv_fail(error, "%s is \"%s\", but this processor runs %s", name ? "simd" : "QV_SIMD", wanted,
            names);
    return nullptr;
}

static int choose_threads(int given, qv_error *error) {
    const char *text = given ? nullptr : setting("QV_THREADS");
    if (!given && !text) {
        return SDL_clamp(SDL_GetCPUCount(), 1, USUAL_MOST_THREADS);
    }
    char *end = nullptr;
    long threads = text ? strtol(text, &end, 10) : given;
    if (threads < 1 || threads > QV_MOST_THREADS || (end && *end)) {
        return qv_fail(error, "%s must be a whole number from 1 to %d",
                       text ? "QV_THREADS" : "threads", QV_MOST_THREADS);
    }
    return (int)threads;
}

qv_software *qv_software_create(const qv_software_desc *desc, qv_error *error) {
    const qv_kernels *kernels = choose_kernels(desc ? desc->simd : nullptr, error);
    int threads = kernels ? choose_threads(desc ? desc->threads : 0, error) : 0;
    if (!threads) {
        return nullptr;
    }
    qv_software *software = SDL_calloc(1, sizeof *software);
    qv_workspace *workspaces = SDL_calloc(threads, sizeof *workspaces);
    qv_crew *crew = nullptr;
    if (!software || !workspaces) {
        qv_fail_memory(error);
    } else {
        crew = qv_crew_create(threads, error);
    }
    if (!crew) {
        SDL_free(software);
        SDL_free(workspaces);
        return nullptr;
    }
    *software = (qv_software){
        .kernels = kernels, .crew = crew, .threads = threads, .workspaces = workspaces};
    return software;
}

void qv_software_destroy(qv_software *software) {
    if (!software) {
        return;
    }
    qv_crew_destroy(software->crew);
    for (int i = 0; i < software->threads; i++) {
        SDL_free(software->workspaces[i].memory);
    }
    SDL_free(software->workspaces);
    for (int i = 0; i < 2; i++) {
        qv_bins_free(&software->bins[i]);
        SDL_free(software->backgrounds[i].items);
    }
    SDL_free(software->whole.items);
    SDL_free(software->image_planes.items);
    SDL_free(software->silhouettes.items);
    SDL_free(software);
}

const char *qv_software_simd(const qv_software *software) {
    return software->kernels->name;
}

// Each buffer starts with slack rows, and one more that holds the left margin of the first.
static bool grow_workspace(qv_workspace *space, ptrdiff_t pitch, int rows) {
    size_t before = (size_t)pitch * (QV_SLACK_ROWS + 1),
           count = before + (size_t)pitch * (rows + QV_SLACK_ROWS),
           levels = 3 * (size_t)SDL_max(QV_PIXELS_LIT_AT_ONCE, pitch);
    uint8_t *memory = SDL_calloc(1, CACHE_LINE + (3 * count + levels) * sizeof(uint16_t) +
                                        (3 * count + pitch) * sizeof(uint32_t));
    if (!memory) {
        return false;
    }
    SDL_free(space->memory);
    space->memory = memory;
    qv_band *band = &space->band;
    *band = (qv_band){.strip.pitch = pitch, .most_rows = rows};
    band->levels = (uint16_t *)(memory + (-(uintptr_t)memory & (CACHE_LINE - 1)));
    for (size_t i = 0; i < levels; i++) {
        band->levels[i] = QV_NO_LIGHT;
    }
    uint16_t *pixels = band->levels + levels;
    space->pixels[0] = pixels + before;
    space->pixels[1] = space->pixels[0] + count;
    space->spare = space->pixels[1] + count;
    uint32_t *words = (uint32_t *)(pixels + 3 * count);
    band->strip.sums = words + before;
    band->scratch[0] = words + count;
    band->scratch[1] = words + 2 * count;
    band->white = memset(words + 3 * count, 0xFF, pitch * sizeof(uint32_t));
    return true;
}

bool qv_software_prepare(qv_software *software, int width, int rows) {
    // One row's right margin is the next one's left. An odd number of cache lines spreads a column
    // of pixels over every cache set.
    ptrdiff_t pitch = ((width + QV_STRIP_MARGIN + QV_ROW_SLACK - 1) & -QV_ROW_SLACK) | QV_ROW_SLACK;
    // Stamps are cut for one pitch, and the first strip may have grown before memory ran out.
    pitch = SDL_max(pitch, software->workspaces[0].band.strip.pitch);
    for (int i = 0; i < software->threads; i++) {
        qv_workspace *space = &software->workspaces[i];
        if ((space->band.strip.pitch < pitch || space->band.most_rows < rows) &&
            !grow_workspace(space, pitch, SDL_max(space->band.most_rows, rows))) {
            return false;
        }
        space->band.kernels = software->kernels;
        space->band.strip.width = width;
    }
    return true;
}

#include "image/sheet_data.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

qv_sheet *qv_sheet_create(qv_images *images, qv_error *error) {
    qv_sheet *sheet = SDL_calloc(1, sizeof *sheet);
    if (!sheet) {
        qv_fail_memory(error);
        return NULL;
    }
    sheet->images = images;
    return sheet;
}

void qv_sheet_destroy(qv_sheet *sheet) {
    if (!sheet) {
        return;
    }
    for (size_t i = 0; i < sheet->frames.count; i++) {
        qv_image_destroy(sheet->images, sheet->frames.items[i].image);
    }
    SDL_free(sheet->frames.items);
    SDL_free(sheet->timelines.items);
    SDL_free(sheet->slices.items);
    qv_arena_free(&sheet->arena);
    SDL_free(sheet);
}

// With no `frames`, it runs through the sheet's in order.
static bool make_timeline(qv_sheet *sheet, const qv_animation *animation, qv_timeline *timeline,
                          qv_error *error) {
    sheet->step_count += animation->count;
    if (sheet->step_count > QV_SHEET_MAX_STEPS) {
        return qv_fail(error, "the animations have more than the limit of %d frames in all",
                       QV_SHEET_MAX_STEPS);
    }
    int *frames = QV_NEW(&sheet->arena, int, animation->count);
    int64_t *ends = QV_NEW(&sheet->arena, int64_t, animation->count);
    *timeline = (qv_timeline){*animation, ends};
    timeline->animation.frames = frames;
    timeline->animation.name = qv_arena_print(&sheet->arena, "%s", animation->name);
    if (!frames || !ends || !timeline->animation.name) {
        return qv_fail_memory(error);
    }
    int64_t time = 0;
    for (int i = 0; i < animation->count; i++) {
        frames[i] = animation->frames ? animation->frames[i] : i;
        const qv_sheet_frame *frame = qv_sheet_get_frame(sheet, frames[i]);
        if (!frame) {
            return qv_fail(error, "animation \"%s\" has frame %d, but the frames are 0 to %d",
                           animation->name, frames[i], qv_sheet_frame_count(sheet) - 1);
        }
        time += animation->milliseconds > 0 ? animation->milliseconds : frame->milliseconds;
        ends[i] = time;
    }
    return true;
}

static int compare_names(const void *left, const void *right) {
    const qv_sheet_frame *a = *(const qv_sheet_frame *const *)left;
    const qv_sheet_frame *b = *(const qv_sheet_frame *const *)right;
    int order = strcmp(a->name, b->name);
    return order ? order : (a > b) - (a < b);
}

bool qv_sheet_finish_frames(qv_sheet *sheet, qv_error *error) {
    size_t count = sheet->frames.count;
    if (count == 0) {
        return qv_fail(error, "the sheet has no frames");
    }
    sheet->by_name = QV_NEW(&sheet->arena, const qv_sheet_frame *, count);
    if (!sheet->by_name) {
        return qv_fail_memory(error);
    }
    for (size_t i = 0; i < count; i++) {
        sheet->by_name[i] = &sheet->frames.items[i];
    }
    qsort(sheet->by_name, count, sizeof(const qv_sheet_frame *), compare_names);
    qv_animation all = {.name = "", .count = (int)count};
    return make_timeline(sheet, &all, &sheet->every_frame, error);
}

bool qv_sheet_add_animation(qv_sheet *sheet, const qv_animation *animation, qv_error *error) {
    if (!animation->name || !animation->frames || animation->count <= 0) {
        return qv_fail(error, "an animation needs a name and at least one frame");
    }
    qv_timeline timeline;
    if (!make_timeline(sheet, animation, &timeline, error)) {
        return false;
    }
    int old = qv_sheet_find_animation(sheet, animation->name);
    if (old >= 0) {
        sheet->timelines.items[old] = timeline;
    }
    return old >= 0 || QV_PUSH(sheet->timelines, timeline) || qv_fail_memory(error);
}

int qv_sheet_frame_count(const qv_sheet *sheet) {
    return (int)sheet->frames.count;
}

int qv_sheet_animation_count(const qv_sheet *sheet) {
    return (int)sheet->timelines.count;
}

const qv_sheet_frame *qv_sheet_get_frame(const qv_sheet *sheet, int index) {
    return (size_t)index < sheet->frames.count ? &sheet->frames.items[index] : NULL;
}

const qv_animation *qv_sheet_get_animation(const qv_sheet *sheet, int index) {
    return (size_t)index < sheet->timelines.count ? &sheet->timelines.items[index].animation : NULL;
}

int qv_sheet_find_frame(const qv_sheet *sheet, const char *name) {
    size_t low = 0;
    for (size_t high = sheet->frames.count - 1; low < high;) {
        size_t middle = (low + high) / 2;
        if (strcmp(sheet->by_name[middle]->name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const qv_sheet_frame *frame = sheet->by_name[low];
    return strcmp(frame->name, name) == 0 ? (int)(frame - sheet->frames.items) : -1;
}

int qv_sheet_find_animation(const qv_sheet *sheet, const char *name) {
    for (size_t i = 0; i < sheet->timelines.count; i++) {
        if (strcmp(sheet->timelines.items[i].animation.name, name) == 0) {
            return (int)i;
        }
    }
    return -1;
}

const qv_slice *qv_sheet_find_slice(const qv_sheet *sheet, const char *name, int frame) {
    const qv_slice *latest = NULL;
    for (size_t i = 0; i < sheet->slices.count; i++) {
        const qv_slice *slice = &sheet->slices.items[i];
        if (slice->frame <= frame && (!latest || slice->frame > latest->frame) &&
            strcmp(slice->name, name) == 0) {
            latest = slice;
        }
    }
    // Aseprite hides a slice by giving it no size.
    return latest && latest->bounds.width > 0 && latest->bounds.height > 0 ? latest : NULL;
}

static const qv_timeline *timeline_of(const qv_sheet *sheet, int animation) {
    return (size_t)animation < sheet->timelines.count ? &sheet->timelines.items[animation]
                                                      : &sheet->every_frame;
}

int qv_sheet_frame_at(const qv_sheet *sheet, int animation, double seconds) {
    const qv_timeline *timeline = timeline_of(sheet, animation);
    int last = timeline->animation.count - 1;
    if (last == 0 || !(seconds > 0)) {
        return timeline->animation.frames[0];
    }
    // The nudge keeps 18 ticks of 1/60 s from falling just short of 300 ms.
    int64_t time = (int64_t)(SDL_min(seconds, 1e12) * 1000 + 1e-3);
    int64_t length = timeline->ends[last];
    if (timeline->animation.plays > 0 && time / length >= timeline->animation.plays) {
        return timeline->animation.frames[last];
    }
    time %= length;
    int low = 0;
    while (low < last) {
        int middle = (low + last) / 2;
        if (timeline->ends[middle] <= time) {
            low = middle + 1;
        } else {
            last = middle;
        }
    }
    return timeline->animation.frames[low];
}

double qv_sheet_duration(const qv_sheet *sheet, int animation) {
    const qv_timeline *timeline = timeline_of(sheet, animation);
    return (double)timeline->ends[timeline->animation.count - 1] / 1000;
}

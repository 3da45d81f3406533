#include "image/room.h"
#include "image/sheet_data.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

qv_sheet *qv_sheet_create(qv_images *images, qv_error *error) {
    qv_sheet *sheet = SDL_calloc(1, sizeof *sheet);
    if (!sheet) {
        qv_fail_memory(error);
        return nullptr;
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
    qv_room_hold(sheet->images, &sheet->held, 0, nullptr);
    SDL_free(sheet->frames.items);
    SDL_free(sheet->timelines.items);
    SDL_free(sheet->slices.items);
    qv_arena_free(&sheet->arena);
    SDL_free(sheet);
}

// For all that it has, and `more` bytes.
static bool hold_room(qv_sheet *sheet, size_t more, qv_error *error) {
    size_t bytes =
        sizeof *sheet + sheet->arena.size + sheet->frames.count * sizeof(qv_sheet_frame) +
        sheet->timelines.count * sizeof(qv_timeline) + sheet->slices.count * sizeof(qv_slice);
    return qv_room_hold(sheet->images, &sheet->held, bytes + more, error);
}

// With no `frames`, it runs through the sheet's in order.
static bool make_timeline(qv_sheet *sheet, const qv_animation *animation, qv_timeline *timeline,
                          qv_error *error) {
    sheet->step_count += animation->count;
    if (sheet->step_count > QV_SHEET_MAX_STEPS) {
        return qv_fail(error, "the animations have more than the limit of %d frames in all",
                       QV_SHEET_MAX_STEPS);
    }
    if (!hold_room(sheet, (size_t)animation->count * (sizeof(int) + sizeof(int64_t)), error)) {
        return false;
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

bool qv_sheet_finish_frames(qv_sheet *sheet, qv_error *error) {
    size_t count = sheet->frames.count;
    if (count == 0) {
        return qv_fail(error, "the sheet has no frames");
    }
    // Backwards, so that the first of a name stays.
    for (size_t i = count; i-- > 0;) {
        qv_sheet_frame *frame = &sheet->frames.items[i];
        if (!qv_name_put(&sheet->frames_by_name, &sheet->arena, frame->name, frame)) {
            return qv_fail_memory(error);
        }
    }
    qv_animation all = {.name = "", .count = (int)count};
    return make_timeline(sheet, &all, &sheet->every_frame, error);
}

bool qv_sheet_add_animation(qv_sheet *sheet, const qv_animation *animation, qv_error *error) {
    if (!animation->name || !animation->frames || animation->count <= 0) {
        return qv_fail(error, "an animation needs a name and at least one frame");
    }
    qv_timeline timeline = {*animation};
    if (!make_timeline(sheet, animation, &timeline, error)) {
        return false;
    }
    int old = qv_sheet_find_animation(sheet, animation->name);
    if (old >= 0) {
        sheet->timelines.items[old] = timeline;
        return true;
    }
    int *index = QV_NEW(&sheet->arena, int, 1);
    if (!index || !QV_RESERVE(sheet->timelines, sheet->timelines.count + 1) ||
        !qv_name_put(&sheet->timelines_by_name, &sheet->arena, timeline.animation.name, index)) {
        return qv_fail_memory(error);
    }
    *index = (int)sheet->timelines.count;
    sheet->timelines.items[sheet->timelines.count++] = timeline;
    return true;
}

static int compare_slice(const qv_slice *slice, const char *name, int frame) {
    int order = strcmp(slice->name, name);
    return order ? order : (slice->frame > frame) - (slice->frame < frame);
}

// Of two for one frame, the earlier in the file goes last, where a search ends.
static int compare_slices(const void *left, const void *right) {
    const qv_slice *a = *(const qv_slice *const *)left;
    const qv_slice *b = *(const qv_slice *const *)right;
    int order = compare_slice(a, b->name, b->frame);
    return order ? order : (a < b) - (a > b);
}

bool qv_sheet_finish_slices(qv_sheet *sheet, qv_error *error) {
    sheet->slices_in_order = QV_NEW(&sheet->arena, const qv_slice *, sheet->slices.count);
    if (!sheet->slices_in_order) {
        return qv_fail_memory(error);
    }
    for (size_t i = 0; i < sheet->slices.count; i++) {
        sheet->slices_in_order[i] = &sheet->slices.items[i];
    }
    qsort(sheet->slices_in_order, sheet->slices.count, sizeof(const qv_slice *), compare_slices);
    return hold_room(sheet, 0, error);
}

int qv_sheet_frame_count(const qv_sheet *sheet) {
    return (int)sheet->frames.count;
}

int qv_sheet_animation_count(const qv_sheet *sheet) {
    return (int)sheet->timelines.count;
}

const qv_sheet_frame *qv_sheet_get_frame(const qv_sheet *sheet, int index) {
    return (size_t)index < sheet->frames.count ? &sheet->frames.items[index] : nullptr;
}

const qv_animation *qv_sheet_get_animation(const qv_sheet *sheet, int index) {
    return (size_t)index < sheet->timelines.count ? &sheet->timelines.items[index].animation
                                                  : nullptr;
}

int qv_sheet_find_frame(const qv_sheet *sheet, const char *name) {
    const qv_sheet_frame *frame = qv_name_find(&sheet->frames_by_name, name);
    return frame ? (int)(frame - sheet->frames.items) : -1;
}

int qv_sheet_find_animation(const qv_sheet *sheet, const char *name) {
    const int *index = qv_name_find(&sheet->timelines_by_name, name);
    return index ? *index : -1;
}

const qv_slice *qv_sheet_find_slice(const qv_sheet *sheet, const char *name, int frame) {
    size_t after = 0;
    for (size_t high = sheet->slices.count; after < high;) {
        size_t middle = after + (high - after) / 2;
        if (compare_slice(sheet->slices_in_order[middle], name, frame) <= 0) {
            after = middle + 1;
        } else {
            high = middle;
        }
    }
    const qv_slice *latest = after ? sheet->slices_in_order[after - 1] : nullptr;
    // Aseprite hides a slice by giving it no size.
    bool shows = latest && latest->bounds.width > 0 && latest->bounds.height > 0;
    return shows && strcmp(latest->name, name) == 0 ? latest : nullptr;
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

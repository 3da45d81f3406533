#include "image/sheet_marks.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

constexpr int FURTHEST = 1 << 24;

qv_rect qv_member_rect(const qv_document *document, const cJSON *node, const char *key) {
    const cJSON *rect = qv_member(node, key);
    if (rect) {
        qv_members_require(document, rect, "w, h");
    }
    qv_rect result;
    result.x = qv_member_int(document, rect, "x", 0, -FURTHEST, FURTHEST);
    result.y = qv_member_int(document, rect, "y", 0, -FURTHEST, FURTHEST);
    result.width = qv_member_int(document, rect, "w", 0, 0, FURTHEST);
    result.height = qv_member_int(document, rect, "h", 0, 0, FURTHEST);
    return result;
}

// Frees `frames`, which may be nullptr for want of memory.
static void add(qv_sheet *sheet, const qv_document *document, const cJSON *node,
                qv_animation animation, int *frames) {
    qv_error cause = {"out of memory"};
    animation.frames = frames;
    if (!frames || !qv_sheet_add_animation(sheet, &animation, &cause)) {
        qv_document_fail(document, node, "%s", cause.message);
    }
    SDL_free(frames);
}

static void read_tag(qv_sheet *sheet, const qv_document *document, const cJSON *tag) {
    int last = qv_sheet_frame_count(sheet) - 1;
    int from = qv_member_int(document, tag, "from", 0, 0, last);
    int span = qv_member_int(document, tag, "to", from, from, last) - from;
    int direction = qv_member_choice(document, tag, "direction",
                                     "forward, reverse, pingpong, pingpong_reverse");
    qv_animation animation = {.name = qv_member_text(document, tag, "name", ""), .count = span + 1};
    animation.plays = qv_member_int(document, tag, "repeat", 0, 0, 65535);
    if (!qv_members_require(document, tag, "name, from, to")) {
        return;
    }
    // A ping-pong shows each end once, and Aseprite counts each way as one repeat.
    if (direction >= 2 && span > 0) {
        int64_t count = animation.plays ? (int64_t)span * animation.plays + 1 : 2 * span;
        animation.count = (int)SDL_min(count, QV_SHEET_MAX_STEPS + 1);
        animation.plays = animation.plays > 0;
    }
    int *frames = SDL_malloc(sizeof *frames * animation.count);
    for (int i = 0; frames && i < animation.count; i++) {
        int along = span ? span - abs(i % (2 * span) - span) : 0;
        frames[i] = from + (direction % 2 ? span - along : along);
    }
    add(sheet, document, tag, animation, frames);
}

static void read_named_frames(qv_sheet *sheet, const qv_document *document, const cJSON *list) {
    qv_animation animation = {.name = list->string};
    int *frames = SDL_malloc(sizeof *frames * (cJSON_GetArraySize(list) + 1));
    for (const cJSON *name = list->child; frames && name; name = name->next) {
        const char *text = cJSON_IsString(name) ? name->valuestring : "?";
        frames[animation.count] = qv_sheet_find_frame(sheet, text);
        if (frames[animation.count++] < 0) {
            qv_document_fail(document, name, "there is no frame named \"%s\"", text);
        }
    }
    add(sheet, document, list, animation, frames);
}

static void read_slice(qv_sheet *sheet, const qv_document *document, const cJSON *node) {
    const char *name = qv_member_text(document, node, "name", "");
    qv_slice slice = {.name = qv_arena_print(&sheet->arena, "%s", name)};
    for (const cJSON *key = qv_member_items(document, node, "keys"); key; key = key->next) {
        const cJSON *pivot = qv_member(key, "pivot");
        slice.frame = qv_member_int(document, key, "frame", 0, -FURTHEST, FURTHEST);
        slice.bounds = qv_member_rect(document, key, "bounds");
        slice.center = qv_member_rect(document, key, "center");
        slice.pivot.x = qv_member_float(document, pivot, "x", 0);
        slice.pivot.y = qv_member_float(document, pivot, "y", 0);
        slice.has_pivot = pivot != nullptr;
        if (!slice.name || !QV_PUSH(sheet->slices, slice)) {
            qv_document_fail(document, key, "out of memory");
        }
    }
}

// The slice named "pivot" if that has one, else the first slice that has.
void qv_sheet_take_pivots(qv_sheet *sheet) {
    const char *name = nullptr;
    for (size_t i = 0; i < sheet->slices.count; i++) {
        const qv_slice *slice = &sheet->slices.items[i];
        if (slice->has_pivot && (!name || SDL_strcasecmp(slice->name, "pivot") == 0)) {
            name = slice->name;
        }
    }
    for (size_t i = 0; name && i < sheet->frames.count; i++) {
        const qv_slice *slice = qv_sheet_find_slice(sheet, name, (int)i);
        if (slice && slice->has_pivot) {
            sheet->frames.items[i].has_pivot = true;
            sheet->frames.items[i].pivot = (qv_point){(float)slice->bounds.x + slice->pivot.x,
                                                      (float)slice->bounds.y + slice->pivot.y};
        }
    }
}

typedef struct numbered {
    const char *name;
    int stem_length, frame;
    uint64_t number;
} numbered;

// False for a name that doesn't end in a number, before any extension.
static bool split_name(const char *name, numbered *split) {
    const char *extension = qv_path_extension(name);
    const char *end = *extension && SDL_isdigit(extension[1]) ? name + strlen(name) : extension;
    const char *digits = end;
    while (digits > name && SDL_isdigit((unsigned char)digits[-1])) {
        digits--;
    }
    const char *stem_end = digits > name && strchr("_-/. ", digits[-1]) ? digits - 1 : digits;
    *split = (numbered){name, (int)(stem_end - name), 0, SDL_strtoull(digits, nullptr, 10)};
    return digits < end && stem_end > name;
}

static int compare_stems(const numbered *a, const numbered *b) {
    int order = strncmp(a->name, b->name, SDL_min(a->stem_length, b->stem_length));
    return order ? order : a->stem_length - b->stem_length;
}

// Aseprite's default names are "title (layer) 0.aseprite" for split layers.
static bool is_of_layer(const char *name, const cJSON *layer) {
    const char *open = strchr(name, '(');
    const char *wanted = cJSON_GetStringValue(qv_member(layer, "name"));
    return open && wanted && strncmp(open + 1, wanted, strlen(wanted)) == 0 &&
           open[1 + strlen(wanted)] == ')';
}

// Tags count frames as the editor does, so some export options would make them play the wrong ones.
static void check_frames_match_tags(const qv_sheet *sheet, const qv_document *document,
                                    const cJSON *meta) {
    const qv_sheet_frame *frames = sheet->frames.items;
    const cJSON *tags = qv_member(meta, "frameTags");
    for (const cJSON *layer = qv_member_items(document, meta, "layers"); layer;
         layer = layer->next) {
        if (is_of_layer(frames[0].name, layer) &&
            !is_of_layer(frames[sheet->frames.count - 1].name, layer)) {
            qv_document_fail(document, tags,
                             "each layer has frames of its own, which tags cannot play; export "
                             "without Split Layers");
        }
    }
    for (size_t i = 1; i < sheet->frames.count; i++) {
        numbered before, after;
        if (split_name(frames[i - 1].name, &before) && split_name(frames[i].name, &after) &&
            compare_stems(&before, &after) == 0 && after.number > before.number + 1) {
            qv_document_fail(document, tags,
                             "frames are missing after \"%s\", so tags would play the wrong ones; "
                             "export without Ignore Empty",
                             before.name);
        }
    }
}

bool qv_sheet_read_marks(qv_sheet *sheet, const qv_document *document) {
    const cJSON *meta = qv_member(document->root, "meta");
    const cJSON *lists = qv_member(document->root, "animations");
    if (qv_member_items(document, meta, "frameTags")) {
        check_frames_match_tags(sheet, document, meta);
    }
    for (const cJSON *tag = qv_member_items(document, meta, "frameTags"); tag; tag = tag->next) {
        read_tag(sheet, document, tag);
    }
    for (const cJSON *list = lists ? lists->child : nullptr; list; list = list->next) {
        read_named_frames(sheet, document, list);
    }
    for (const cJSON *node = qv_member_items(document, meta, "slices"); node; node = node->next) {
        read_slice(sheet, document, node);
    }
    return qv_document_ok(document);
}

static int compare_numbered(const void *left, const void *right) {
    const numbered *a = left;
    const numbered *b = right;
    int order = compare_stems(a, b);
    return order                    ? order
           : a->number != b->number ? (a->number > b->number ? 1 : -1)
                                    : a->frame - b->frame;
}

static bool animate_runs(qv_sheet *sheet, const numbered *all, int count, int *frames,
                         qv_error *error) {
    for (int first = 0, length = 0; first < count; first += length) {
        for (length = 0;
             first + length < count && !compare_stems(&all[first], &all[first + length]);
             length++) {
            frames[length] = all[first + length].frame;
        }
        char *name = qv_arena_text(&sheet->arena, all[first].name, all[first].stem_length);
        if (!name) {
            return qv_fail_memory(error);
        }
        if (length > 1 &&
            !qv_sheet_add_animation(sheet, &(qv_animation){name, frames, length}, error)) {
            return false;
        }
    }
    return true;
}

bool qv_sheet_animate_numbered(qv_sheet *sheet, qv_error *error) {
    numbered *all = SDL_calloc(sheet->frames.count, sizeof *all);
    int *frames = SDL_calloc(sheet->frames.count, sizeof *frames);
    int count = 0;
    for (int i = 0; all && i < qv_sheet_frame_count(sheet); i++) {
        if (split_name(sheet->frames.items[i].name, &all[count])) {
            all[count++].frame = i;
        }
    }
    if (all) {
        qsort(all, count, sizeof *all, compare_numbered);
    }
    bool ok =
        all && frames ? animate_runs(sheet, all, count, frames, error) : qv_fail_memory(error);
    SDL_free(all);
    SDL_free(frames);
    return ok;
}

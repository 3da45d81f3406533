#include "world/animation.h"

#include "world/state.h"

#include <math.h>
#include <quarterview/base/maths.h>
#include <string.h>

static const char *const suffixes[] = {"_s", "_sw", "_w", "_nw", "_n", "_ne", "_e", "_se"};

// What stands in for an animation that a sheet lacks.
static const char *const understudies[] = {"fall", "jump", "walk", "run", "idle"};

static bool faces_left(int facing) {
    return facing >= QV_FACING_SW && facing <= QV_FACING_NW;
}

static int find_facing(const qv_sheet *sheet, const char *name, int facing) {
    char full[128];
    SDL_strlcpy(full, name, sizeof full);
    SDL_strlcat(full, suffixes[facing & 7], sizeof full);
    return qv_sheet_find_animation(sheet, full);
}

bool qv_animation_is_in(const qv_sheet *sheet, const char *name) {
    bool found = qv_sheet_find_animation(sheet, name) >= 0 || qv_sheet_find_frame(sheet, name) >= 0;
    for (int facing = 0; !found && facing < (int)QV_COUNT(suffixes); facing++) {
        found = find_facing(sheet, name, facing) >= 0;
    }
    return found;
}

static bool take(qv_object *object, int index, bool mirrored) {
    qv_playing *playing = &qv_object_inner(object)->playing;
    playing->index = index;
    playing->mirrored = mirrored;
    return index >= 0;
}

// The nearest facing that the sheet has, or its mirror image. Sideways wins a tie.
static bool choose_facing(qv_object *object, const qv_sheet *sheet, const char *name) {
    int towards_side = object->facing & 2 ? -1 : 1;
    for (int attempt = 0; attempt < 8; attempt++) {
        int turn = (attempt + 1) / 2 * (attempt & 1 ? towards_side : -towards_side);
        int facing = (object->facing + turn) & 7;
        if (take(object, find_facing(sheet, name, facing), false) ||
            (object->mirror && take(object, find_facing(sheet, name, 8 - facing), true))) {
            return true;
        }
        if (attempt == 0 && take(object, qv_sheet_find_animation(sheet, name),
                                 object->mirror && faces_left(facing))) {
            return true;
        }
    }
    return false;
}

static bool choose_named(qv_object *object, const qv_sheet *sheet, const char *name) {
    if (choose_facing(object, sheet, name)) {
        return true;
    }
    size_t next = 0;
    while (next + 1 < QV_COUNT(understudies) && strcmp(understudies[next], name) != 0) {
        next++;
    }
    for (; next < QV_COUNT(understudies); next++) {
        if (choose_facing(object, sheet, understudies[next])) {
            return true;
        }
    }
    return false;
}

void qv_animation_choose(qv_object *object) {
    qv_playing *playing = &qv_object_inner(object)->playing;
    const qv_sheet *sheet = object->sprite.data;
    const char *name = object->animation ? object->animation : "idle";
    if (qv_object_inner(object)->settled &&
        strcmp(name, playing->name ? playing->name : "idle") != 0) {
        object->animation_time = 0;
    }
    playing->name = object->animation;
    playing->sheet = sheet;
    playing->facing = object->facing;
    playing->seconds = 0;
    bool mirrored = object->mirror && faces_left(object->facing);
    take(object, 0, mirrored);
    if (!sheet || (qv_sheet_frame_count(sheet) == 1 && !qv_sheet_animation_count(sheet))) {
        return;
    }
    if (qv_sheet_find_animation(sheet, name) < 0 &&
        take(object, qv_sheet_find_frame(sheet, name), mirrored)) {
        return;
    }
    if (!qv_sheet_animation_count(sheet) || !choose_named(object, sheet, name)) {
        take(object, qv_sheet_animation_count(sheet) ? 0 : -1, mirrored);
    }
    playing->seconds = fmaxf((float)qv_sheet_duration(sheet, playing->index), 1e-3F);
}

void qv_animation_advance(qv_world *world, qv_object *object) {
    const qv_playing *playing = &qv_object_inner(object)->playing;
    if (qv_animation_is_stale(object)) {
        return;
    }
    const qv_animation *animation = qv_sheet_get_animation(playing->sheet, playing->index);
    int plays = animation ? animation->plays : 0;
    float run = playing->seconds;
    float before = object->animation_time;
    float now = before + object->animation_speed * QV_TICK_SECONDS;
    float end = run * (float)(plays ? plays : before < run ? 1 : 2);
    if (before < end && now >= end && object->animation) {
        qv_world_report(world, QV_EVENT_ANIMATION_END, object, nullptr, object->animation);
    }
    // A loop's time stays in its second run: precise, and a sign that it has played through.
    object->animation_time = now < end ? now : plays ? end : run + fmodf(now, run);
}

const qv_sheet_frame *qv_animation_frame(const qv_object *object) {
    const qv_playing *playing = &qv_object_inner(object)->playing;
    const qv_sheet *sheet = object->sprite.data;
    if (!sheet) {
        return nullptr;
    }
    int index = object->frame;
    if (index < 0) {
        index = playing->seconds > 0
                    ? qv_sheet_frame_at(sheet, playing->index, object->animation_time)
                    : playing->index;
    }
    const qv_sheet_frame *frame = qv_sheet_get_frame(sheet, index);
    return frame ? frame : qv_sheet_get_frame(sheet, qv_sheet_frame_count(sheet) - 1);
}

void qv_object_play(qv_object *object, const char *animation) {
    object->animation = animation;
    object->animation_time = 0;
    object->frame = -1;
}

void qv_object_face(const qv_world *world, qv_object *object, qv_point direction) {
    static const uint8_t facings[3][3] = {{QV_FACING_NW, QV_FACING_N, QV_FACING_NE},
                                          {QV_FACING_W, QV_FACING_S, QV_FACING_E},
                                          {QV_FACING_SW, QV_FACING_S, QV_FACING_SE}};
    const float tan_sixteenth_turn = 0.41421356F;
    qv_point seen = qv_space_bearing(qv_world_space(world), direction);
    int column = fabsf(seen.x) > fabsf(seen.y) * tan_sixteenth_turn ? (seen.x > 0 ? 2 : 0) : 1;
    int row = fabsf(seen.y) > fabsf(seen.x) * tan_sixteenth_turn ? (seen.y > 0 ? 2 : 0) : 1;
    if (column != 1 || row != 1) {
        object->facing = facings[row][column];
    }
}

qv_point qv_object_heading(const qv_world *world, const qv_object *object) {
    return qv_space_heading(qv_world_space(world), qv_direction(90 + 45 * (float)object->facing));
}

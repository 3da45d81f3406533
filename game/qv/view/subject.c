#include "view/subject.h"

#include "map/areas.h"

#include <quarterview/render/text.h>

#include <SDL_stdinc.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

constexpr int GAP = 4;
constexpr int LEAST_LABEL_WIDTH = 72;
constexpr int LARGEST_FILE = 256 << 20;

// Both editors write .json, and only Tiled's has this key.
static bool is_map(qv_files *files, const char *path) {
    bool map = qv_path_has_extension(path, ".tmx, .tmj, .xml, .tsx, .tsj, .tx, .tj");
    qv_bytes text;
    if (qv_path_has_extension(path, ".json") &&
        qv_file_read_text(files, path, LARGEST_FILE, &text, nullptr)) {
        map = strstr(text.data, "\"tilewidth\"") != nullptr;
        SDL_free(text.data);
    }
    return map;
}

static int whole(double pixels) {
    return (int)SDL_clamp(pixels, -1e9, 1e9);
}

static void measure_map(qv_subject *subject) {
    qv_area area = qv_map_picture_bounds(subject->map);
    qv_rect *bounds = &subject->bounds;
    *bounds = (qv_rect){whole(floorf(area.x)), whole(floorf(area.y))};
    bounds->width = whole(ceilf(area.x + area.width)) - bounds->x;
    bounds->height = whole(ceilf(area.y + area.height)) - bounds->y;
    const char *remarks[] = {subject->map->note, subject->map->flaw};
    for (size_t i = 0; i < SDL_arraysize(remarks); i++) {
        fprintf(stderr, "%s%s", remarks[i], *remarks[i] ? "\n" : "");
    }
}

static void measure_sheet(qv_subject *subject) {
    int count = qv_sheet_frame_count(subject->sheet);
    for (int i = 0; i < count; i++) {
        const qv_sheet_frame *frame = qv_sheet_get_frame(subject->sheet, i);
        subject->cell_width = SDL_max(subject->cell_width, frame->width + GAP);
        subject->cell_height = SDL_max(subject->cell_height, frame->height + GAP);
    }
    double wide = ceil(sqrt(3.0 * count * subject->cell_height / subject->cell_width));
    subject->columns = SDL_clamp(whole(wide), 1, count);
    int rows = (count + subject->columns - 1) / subject->columns;
    subject->bounds.width = whole((double)subject->columns * subject->cell_width) - GAP;
    subject->bounds.height = whole((double)rows * subject->cell_height) - GAP;
}

bool qv_subject_load(qv_subject *subject, qv_images *images, qv_files *files, const char *path,
                     qv_error *error) {
    *subject = (qv_subject){};
    if (is_map(files, path)) {
        subject->map = qv_map_load(images, files, path, error);
    } else {
        subject->sheet = qv_sheet_load(images, files, path, nullptr, error);
    }
    if (subject->map) {
        measure_map(subject);
    } else if (subject->sheet) {
        measure_sheet(subject);
    }
    return subject->map || subject->sheet;
}

void qv_subject_free(qv_subject *subject) {
    qv_map_destroy(subject->map);
    qv_sheet_destroy(subject->sheet);
}

static void draw_frame(const qv_subject *subject, qv_queue *queue, int index, qv_point at) {
    const qv_sheet_frame *frame = qv_sheet_get_frame(subject->sheet, index);
    qv_draw_sprite(queue, &(qv_sprite){.image = frame->image,
                                       .x = at.x + frame->offset.x,
                                       .y = at.y + frame->offset.y});
}

static qv_point place_in_rows(int index, int columns, int width, int height) {
    int row = index / columns;
    return (qv_point){(float)(index % columns) * (float)width, (float)row * (float)height};
}

// A sheet with no animations of its own plays all its frames.
static int count_players(const qv_sheet *sheet) {
    return SDL_max(qv_sheet_animation_count(sheet), qv_sheet_frame_count(sheet) > 1);
}

static qv_area place_of_player(const qv_subject *subject, int index, const qv_font *font) {
    int width = SDL_max(subject->cell_width, LEAST_LABEL_WIDTH);
    int height = subject->cell_height + qv_font_height(font);
    qv_point at = place_in_rows(index, SDL_max(subject->bounds.width / width, 4), width, height);
    return (qv_area){at.x, at.y + (float)(subject->bounds.height + 2 * GAP), (float)width,
                     (float)height};
}

qv_area qv_subject_live_bounds(const qv_subject *subject, const qv_font *font) {
    qv_rect still = subject->bounds;
    qv_area bounds = {(float)still.x, (float)still.y, (float)still.width, (float)still.height};
    for (int i = 0; subject->sheet && i < count_players(subject->sheet); i++) {
        bounds = qv_area_union(bounds, place_of_player(subject, i, font));
    }
    return bounds;
}

static void draw_animations(const qv_subject *subject, qv_queue *queue, const qv_map_view *view) {
    const qv_sheet *sheet = subject->sheet;
    int label_height = qv_font_height(view->font);
    for (int i = 0; i < count_players(sheet); i++) {
        const qv_animation *animation = qv_sheet_get_animation(sheet, i);
        qv_area at = place_of_player(subject, i, view->font);
        qv_draw_text(queue, view->font, animation ? animation->name : "all", (qv_point){at.x, at.y},
                     &(qv_text_paint){.outline = qv_rgb(0)});
        // One that ends starts again after a second's rest.
        double length = animation ? animation->plays * qv_sheet_duration(sheet, i) : 0;
        double seconds = length > 0 ? fmod(view->seconds, length + 1) : view->seconds;
        draw_frame(subject, queue, qv_sheet_frame_at(sheet, i, seconds),
                   (qv_point){at.x, at.y + (float)label_height});
    }
}

void qv_subject_draw(const qv_subject *subject, qv_queue *queue, qv_map_view view, bool live) {
    if (subject->map) {
        view.no_parallax = !live;
        qv_map_draw(subject->map, queue, &view);
        return;
    }
    for (int i = 0; i < qv_sheet_frame_count(subject->sheet); i++) {
        draw_frame(subject, queue, i,
                   place_in_rows(i, subject->columns, subject->cell_width, subject->cell_height));
    }
    if (live) {
        draw_animations(subject, queue, &view);
    }
}

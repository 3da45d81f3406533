// What `qv view` shows: a map, or a sheet, which a plain image is too.
#pragma once
#include <quarterview/image/sheet.h>
#include <quarterview/map/map_draw.h>

typedef struct qv_subject {
    qv_map *map;
    qv_sheet *sheet;
    qv_rect bounds; // in pixels; of a sheet, those of its frames laid out in rows
    int cell_width, cell_height, columns;
} qv_subject;

bool qv_subject_load(qv_subject *subject, qv_images *images, qv_files *files, const char *path,
                     qv_error *error);
void qv_subject_free(qv_subject *subject);

// With `live`, a map has its parallax, and a sheet has its animations playing beneath its frames.
void qv_subject_draw(const qv_subject *subject, qv_queue *queue, qv_map_view view, bool live);
// All that it draws when live.
qv_area qv_subject_live_bounds(const qv_subject *subject, const qv_font *font);

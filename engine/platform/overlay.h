// The statistics that F3 shows. They lie on the window, so fades and screenshots leave them out.
#pragma once
#include "platform/display.h"

#include <quarterview/image/font.h>

// The zero value is ready.
typedef struct qv_overlay {
    qv_images *images;
    qv_font *font;
    qv_queue *queue;
    qv_texture stream;
} qv_overlay;

bool qv_overlay_draw(qv_overlay *overlay, qv_window *window, qv_error *error);
void qv_overlay_free(qv_overlay *overlay);

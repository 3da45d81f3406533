#include "ui/panel.h"

#include <SDL_stdinc.h>

qv_rect qv_inset(qv_rect box, int by) {
    return (qv_rect){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

qv_color qv_brush_color(const qv_brush *brush, qv_color color) {
    color.a = (uint8_t)((float)color.a * brush->opacity);
    return color;
}

void qv_brush_fill(const qv_brush *brush, qv_rect box, qv_color color) {
    qv_paint paint = {qv_brush_color(brush, color), brush->z};
    if (paint.color.a && box.width > 0 && box.height > 0) {
        qv_draw_rect(brush->queue,
                     (qv_area){(float)box.x, (float)box.y, (float)box.width, (float)box.height},
                     &paint);
    }
}

void qv_brush_frame(const qv_brush *brush, qv_rect box, qv_color color) {
    int unit = brush->unit;
    qv_rect in = qv_inset(box, unit);
    qv_brush_fill(brush, (qv_rect){in.x, box.y, in.width, unit}, color);
    qv_brush_fill(brush, (qv_rect){in.x, in.y + in.height, in.width, unit}, color);
    qv_brush_fill(brush, (qv_rect){box.x, in.y, unit, in.height}, color);
    qv_brush_fill(brush, (qv_rect){in.x + in.width, in.y, unit, in.height}, color);
}

void qv_brush_fill_round(const qv_brush *brush, qv_rect box, qv_color color) {
    qv_brush_fill(brush, qv_inset(box, brush->unit), color);
    qv_brush_frame(brush, box, color);
}

// The four places at which a length is cut, in the image and on the screen.
typedef struct cuts {
    int from[4], to[4];
} cuts;

static cuts cut(int start, int length, int middle, int middle_length, int at, int room) {
    int before = SDL_min(middle, room / 2);
    int after = SDL_min(length - middle - middle_length, room - before);
    return (cuts){{start, start + middle, start + middle + middle_length, start + length},
                  {at, at + before, at + room - after, at + room}};
}

void qv_brush_nine_slice(const qv_brush *brush, qv_rect box, const qv_panel *panel) {
    const qv_sheet_frame *frame = qv_sheet_get_frame(panel->sheet, 0);
    const qv_slice *named = qv_sheet_find_slice(panel->sheet, "panel", 0);
    qv_image_info image = qv_image_describe(qv_queue_images(brush->queue), frame->image);
    qv_rect whole = {0, 0, image.width, image.height};
    int shorter = SDL_min(image.width, image.height);
    qv_rect middle =
        qv_inset(whole, panel->slice ? SDL_min(panel->slice, (shorter - 1) / 2) : shorter / 3);
    if (!panel->slice && named && named->center.width) {
        whole = named->bounds;
        whole.x -= (int)frame->offset.x;
        whole.y -= (int)frame->offset.y;
        middle = named->center;
    }
    cuts x = cut(whole.x, whole.width, middle.x, middle.width, box.x, box.width);
    cuts y = cut(whole.y, whole.height, middle.y, middle.height, box.y, box.height);
    for (int i = 0; i < 9; i++) {
        int across = i % 3;
        int down = i / 3;
        qv_rect source = {x.from[across], y.from[down], x.from[across + 1] - x.from[across],
                          y.from[down + 1] - y.from[down]};
        if (source.width > 0 && source.height > 0) {
            float width = (float)(x.to[across + 1] - x.to[across]);
            float height = (float)(y.to[down + 1] - y.to[down]);
            qv_draw_sprite(brush->queue,
                           &(qv_sprite){frame->image, (float)x.to[across], (float)y.to[down],
                                        brush->z, .opacity = qv_times(brush->opacity),
                                        .source = qv_source_rect_of(source),
                                        .scale_x = qv_times(width / (float)source.width),
                                        .scale_y = qv_times(height / (float)source.height)});
        }
    }
}

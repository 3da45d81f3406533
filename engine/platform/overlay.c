#include "platform/window_state.h"

#include <quarterview/render/draw.h>
#include <quarterview/render/text.h>

constexpr int WIDTH = 170;
constexpr int HEIGHT = 45;
constexpr int PADDING = 3;
constexpr int PIXELS_PER_STEP = 360;

static bool prepare(qv_overlay *overlay, qv_error *error) {
    if (!overlay->images) {
        overlay->images = qv_images_create(error);
    }
    if (overlay->images && !overlay->font) {
        overlay->font = qv_font_create(overlay->images, nullptr, error);
    }
    if (overlay->font && !overlay->queue) {
        overlay->queue = qv_queue_create(overlay->images, WIDTH, HEIGHT, error);
    }
    return overlay->queue;
}

bool qv_overlay_draw(qv_overlay *overlay, qv_window *window, qv_error *error) {
    if (!prepare(overlay, error)) {
        return false;
    }
    qv_window_stats stats = qv_window_statistics(window);
    char text[160];
    SDL_snprintf(text, sizeof text, "frame %.1f ms, work %.2f ms\n%d draws, %d batches\n%s: %s",
                 stats.frame_ms, stats.work_ms, (int)stats.draws, stats.batches,
                 window->renderer == QV_RENDERER_HARDWARE ? "hardware" : "software", stats.tier);
    qv_queue_clear(overlay->queue, qv_rgb(0x101018));
    qv_draw_text(overlay->queue, overlay->font, text, (qv_point){PADDING + 1, PADDING}, nullptr);
    if (!qv_display_stream(&window->display, &overlay->stream, window->software,
                           &(qv_frame){overlay->queue}, error)) {
        return false;
    }
    int scale = SDL_max(window->viewport.output.y / PIXELS_PER_STEP, 1);
    SDL_RenderCopy(window->display.renderer, overlay->stream.sdl, nullptr,
                   &(SDL_Rect){0, 0, WIDTH * scale, HEIGHT * scale});
    return true;
}

void qv_overlay_free(qv_overlay *overlay) {
    qv_texture_drop(&overlay->stream);
    qv_queue_destroy(overlay->queue);
    qv_font_destroy(overlay->font);
    qv_images_destroy(overlay->images);
}

#pragma once
#include <quarterview/base/geometry.h>

#include <SDL_stdinc.h>

// An empty rectangle adds nothing.
static inline qv_rect qv_rect_union(qv_rect a, qv_rect b) {
    if (a.width <= 0 || a.height <= 0 || b.width <= 0 || b.height <= 0) {
        return b.width > 0 && b.height > 0 ? b : a;
    }
    int x = SDL_min(a.x, b.x);
    int y = SDL_min(a.y, b.y);
    return (qv_rect){x, y, SDL_max(a.x + a.width, b.x + b.width) - x,
                     SDL_max(a.y + a.height, b.y + b.height) - y};
}

// It has no width or no height if they don't meet.
static inline qv_rect qv_rect_overlap(qv_rect a, qv_rect b) {
    int x = SDL_max(a.x, b.x);
    int y = SDL_max(a.y, b.y);
    int width = SDL_min(a.x + a.width, b.x + b.width) - x;
    int height = SDL_min(a.y + a.height, b.y + b.height) - y;
    return (qv_rect){x, y, SDL_max(width, 0), SDL_max(height, 0)};
}

static inline bool qv_area_holds(qv_area area, qv_point point) {
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}

static inline bool qv_rect_holds(qv_rect rect, int x, int y) {
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

#include "map/areas.h"

#include <math.h>
#include <quarterview/image/image.h>

qv_area qv_area_around(const qv_point *points, int count) {
    qv_point low = count > 0 ? points[0] : (qv_point){};
    qv_point high = low;
    for (int i = 1; i < count; i++) {
        low = (qv_point){fminf(low.x, points[i].x), fminf(low.y, points[i].y)};
        high = (qv_point){fmaxf(high.x, points[i].x), fmaxf(high.y, points[i].y)};
    }
    return (qv_area){low.x, low.y, high.x - low.x, high.y - low.y};
}

qv_area qv_area_union(qv_area a, qv_area b) {
    qv_point corners[] = {
        {a.x, a.y}, {a.x + a.width, a.y + a.height}, {b.x, b.y}, {b.x + b.width, b.y + b.height}};
    return qv_area_around(corners, 4);
}

int qv_count_copies(float from, float length, float period, float *first) {
    *first += floorf((from - *first) / period) * period;
    return (int)fminf(fmaxf(ceilf((from + length - *first) / period), 0), QV_IMAGE_MAX_SIDE);
}

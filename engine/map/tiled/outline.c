#include "map/tiled/outline.h"

#include "map/areas.h"

#include <quarterview/base/maths.h>

#include <SDL_stdinc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

constexpr int QUARTER_POINTS = 5;
constexpr int MOST_STRIPS = 4096;
constexpr float STRIP = 0.125F;

static const char *const shape_keys[] = {
    [QV_MAP_SHAPE_ELLIPSE] = "ellipse",   [QV_MAP_SHAPE_CAPSULE] = "capsule",
    [QV_MAP_SHAPE_POINT] = "point",       [QV_MAP_SHAPE_POLYGON] = "polygon",
    [QV_MAP_SHAPE_POLYLINE] = "polyline", [QV_MAP_SHAPE_TEXT] = "text"};

bool qv_tiled_shape(const cJSON *node, qv_map_shape *shape) {
    for (size_t i = QV_MAP_SHAPE_ELLIPSE; i < QV_COUNT(shape_keys); i++) {
        const cJSON *mark = qv_member(node, shape_keys[i]);
        if (mark && !cJSON_IsFalse(mark)) {
            *shape = (qv_map_shape)i;
            return true;
        }
    }
    return false;
}

// XML has "x,y x,y".
static int scan_points(const qv_document *document, const cJSON *holder, const char *text,
                       qv_point *points) {
    int count = 0;
    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        double x = 0;
        double y = 0;
        text = qv_scan_number(text, &x);
        text = text && *text == ',' ? qv_scan_number(text + 1, &y) : nullptr;
        if (!text || fabs(x) + fabs(y) > 1e8) {
            return qv_document_fail(document, holder, "points must be pairs such as 0,0 16,8");
        }
        points[count++] = (qv_point){(float)x, (float)y};
    }
    return count;
}

static void read_points(qv_tiled *reader, qv_arena *arena, const qv_document *document,
                        const cJSON *holder, qv_outline *outline) {
    const char *text = qv_member_text(document, holder, "points", "");
    size_t most = (size_t)cJSON_GetArraySize(holder) + 1;
    for (const char *letter = text; *letter; letter++) {
        most += *letter == ',';
    }
    outline->points = qv_tiled_got(reader, QV_NEW(arena, qv_point, most));
    if (!outline->points) {
        return;
    }
    outline->count = scan_points(document, holder, text, outline->points);
    for (const cJSON *node = holder && cJSON_IsArray(holder) ? holder->child : nullptr; node;
         node = node->next) {
        outline->points[outline->count++] = (qv_point){qv_member_float(document, node, "x", 0),
                                                       qv_member_float(document, node, "y", 0)};
    }
}

qv_outline qv_tiled_outline(qv_tiled *reader, qv_arena *arena, const qv_document *document,
                            const cJSON *node, qv_map_shape shape, qv_point size) {
    qv_outline outline = {shape};
    if (shape == QV_MAP_SHAPE_POLYGON || shape == QV_MAP_SHAPE_POLYLINE) {
        read_points(reader, arena, document, qv_member(node, shape_keys[shape]), &outline);
        return outline;
    }
    // The others are all rectangles with their corners more or less rounded.
    float least = fminf(size.x, size.y) / 2;
    qv_point radius = shape == QV_MAP_SHAPE_ELLIPSE   ? (qv_point){size.x / 2, size.y / 2}
                      : shape == QV_MAP_SHAPE_CAPSULE ? (qv_point){least, least}
                                                      : (qv_point){};
    int each = radius.x > 0 ? QUARTER_POINTS : 1;
    int count = shape == QV_MAP_SHAPE_POINT ? 1 : 4 * each;
    outline.points = qv_tiled_got(reader, QV_NEW(arena, qv_point, count));
    for (; outline.points && outline.count < count; outline.count++) {
        int corner = outline.count / each; // clockwise from the top left
        qv_point out = qv_direction(
            90 * (2 + (float)corner + (float)(outline.count % each) / (QUARTER_POINTS - 1)));
        qv_point center = {corner == 1 || corner == 2 ? size.x - radius.x : radius.x,
                           corner >= 2 ? size.y - radius.y : radius.y};
        outline.points[outline.count] =
            (qv_point){center.x + out.x * radius.x, center.y + out.y * radius.y};
    }
    return outline;
}

static int compare_floats(const void *left, const void *right) {
    float a = *(const float *)left;
    float b = *(const float *)right;
    return (a > b) - (a < b);
}

// Where an upright line crosses a polygon's edges, from top to bottom.
static int crossings_at(const qv_point *points, int count, float x, float *crossings) {
    int found = 0;
    for (int i = 0; i < count; i++) {
        qv_point a = points[i];
        qv_point b = points[(i + 1) % count];
        if ((a.x <= x) != (b.x <= x)) {
            crossings[found++] = a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x);
        }
    }
    qsort(crossings, found, sizeof *crossings, compare_floats);
    return found;
}

// Widens the last box instead, where this one carries straight on from it.
static bool add_box(qv_boxes *boxes, qv_area box) {
    const float close = 1e-4F;
    if (boxes->count > 0) {
        qv_area *last = &boxes->items[boxes->count - 1];
        float gap = fabsf(last->x + last->width - box.x);
        if (gap + fabsf(last->y - box.y) + fabsf(last->height - box.height) < close) {
            last->width = box.x + box.width - last->x;
            return true;
        }
    }
    return box.height <= 0 || QV_PUSH(*boxes, box);
}

static void add_polygon(qv_tiled *reader, const qv_point *points, int count, qv_boxes *boxes) {
    qv_area bounds = qv_area_around(points, count);
    int strips = (int)fminf(ceilf(bounds.width / STRIP), MOST_STRIPS);
    float *crossings = SDL_malloc(sizeof *crossings * (count + 1));
    bool ok = crossings != nullptr;
    for (int strip = 0; ok && strip < strips; strip++) {
        float left = bounds.x + bounds.width * (float)strip / (float)strips;
        float right = bounds.x + bounds.width * (float)(strip + 1) / (float)strips;
        int found = crossings_at(points, count, (left + right) / 2, crossings);
        for (int i = 0; ok && i + 1 < found; i += 2) {
            ok = add_box(boxes, (qv_area){left, crossings[i], right - left,
                                          crossings[i + 1] - crossings[i]});
        }
    }
    qv_tiled_got(reader, ok ? crossings : nullptr);
    SDL_free(crossings);
}

void qv_outline_to_boxes(qv_tiled *reader, qv_outline outline, qv_boxes *boxes) {
    if (outline.shape != QV_MAP_SHAPE_POLYLINE) {
        add_polygon(reader, outline.points, outline.count, boxes);
        return;
    }
    // A line is given a strip's thickness, below it or to its right.
    for (int i = 0; i + 1 < outline.count; i++) {
        qv_point a = outline.points[i];
        qv_point b = outline.points[i + 1];
        qv_point thickness =
            fabsf(b.x - a.x) >= fabsf(b.y - a.y) ? (qv_point){0, STRIP} : (qv_point){STRIP, 0};
        add_polygon(reader, (qv_point[]){a, b, qv_moved(b, thickness), qv_moved(a, thickness)}, 4,
                    boxes);
    }
}

// A tileset with an isometric grid has its shapes drawn on a map of one cell, at the image's foot.
static qv_point shape_to_image(const qv_tileset *tileset, qv_point point, bool is_position,
                               int image_height) {
    const cJSON *grid = qv_member(tileset->node, "grid");
    if (!qv_member_choice(tileset->document, grid, "orientation", "orthogonal, isometric")) {
        return point;
    }
    float width = (float)qv_member_int(tileset->document, grid, "width", 1, 1, QV_IMAGE_MAX_SIDE);
    float height = (float)qv_member_int(tileset->document, grid, "height", 1, 1, QV_IMAGE_MAX_SIDE);
    qv_point origin =
        is_position ? (qv_point){width / 2, (float)image_height - height} : (qv_point){};
    return qv_moved((qv_point){(point.x - point.y) / height * width / 2, (point.x + point.y) / 2},
                    origin);
}

int qv_tiled_tile_outlines(qv_tiled *reader, const qv_tile_source *source, qv_image image,
                           qv_outline **outlines) {
    const qv_document *document = source->tileset->document;
    const cJSON *group = qv_member(source->node, "objectgroup");
    const cJSON *node = qv_member_items(document, group, "objects");
    int image_height = qv_image_describe(reader->images, image).height;
    int count = 0;
    *outlines = node ? qv_tiled_got(reader, QV_NEW(&reader->scratch, qv_outline,
                                                   cJSON_GetArraySize(qv_member(group, "objects"))))
                     : nullptr;
    for (; node && *outlines; node = node->next) {
        qv_map_shape shape = QV_MAP_SHAPE_RECT;
        qv_tiled_shape(node, &shape);
        qv_point at = {qv_member_float(document, node, "x", 0),
                       qv_member_float(document, node, "y", 0)};
        qv_point size = {qv_member_float(document, node, "width", 0),
                         qv_member_float(document, node, "height", 0)};
        qv_point turn = qv_direction(qv_member_float(document, node, "rotation", 0));
        qv_outline outline =
            qv_tiled_outline(reader, &reader->scratch, document, node, shape, size);
        at = shape_to_image(source->tileset, at, true, image_height);
        for (int i = 0; i < outline.count; i++) {
            outline.points[i] = qv_moved(
                qv_turned(shape_to_image(source->tileset, outline.points[i], false, 0), turn), at);
        }
        if (shape != QV_MAP_SHAPE_POINT && shape != QV_MAP_SHAPE_TEXT) {
            (*outlines)[count++] = outline;
        }
    }
    return count;
}

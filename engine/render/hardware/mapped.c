// Draws that are cut into polygons, one for each piece of their image: warps, quads and rare blits.
#include "render/hardware/polygon.h"
#include "render/hardware/state.h"

#include <math.h>
#include <string.h>

// Drivers round texture coordinates to about 1/256 of a texel, so nearest sampling stays this far
// from a texel that is not its own.
constexpr double margin = 1.0 / 400;
// A polygon that passes a bound by less than this is bent to fit, and not cut.
constexpr double slack = 1.0 / 320;

// How a polygon reads its image.
typedef struct mapping {
    qv_image image;
    const qv_bitmap *bitmap;
    qv_box asked, source; // the second is what the image has of the first
    qv_range bounds[2];   // of u and v; past them the edge repeats
    qv_piece_key key;     // all but its part
    SDL_Color color;      // what is left of the tone for the vertices
} mapping;

qv_box qv_piece_around(const qv_bitmap *bitmap, int u, int v) {
    int left = u - u % QV_PIECE_SIDE, top = v - v % QV_PIECE_SIDE;
    return (qv_box){(int16_t)left, (int16_t)top,
                    (int16_t)SDL_min(left + QV_PIECE_SIDE, bitmap->width),
                    (int16_t)SDL_min(top + QV_PIECE_SIDE, bitmap->height)};
}

// A piece's border repeats the image's edge, so nearest sampling may safely run into that.
static qv_range bounds_of(int low, int high, int size, bool smooth) {
    if (smooth) {
        return (qv_range){low + 0.5, high - 0.5};
    }
    return (qv_range){low > 0 ? low + margin : -0.25, high < size ? high - margin : size + 0.25};
}

// False if the image is gone. It may also have shrunk since the draw was queued.
static bool map_image(const qv_hardware *hardware, const qv_command *command, qv_box source,
                      mapping *map) {
    const qv_bitmap *bitmap = qv_bitmap_of(hardware->atlas.images, command->image);
    if (!bitmap || source.left >= bitmap->width || source.top >= bitmap->height) {
        return false;
    }
    qv_box asked = source;
    source.right = (int16_t)SDL_min(source.right, bitmap->width);
    source.bottom = (int16_t)SDL_min(source.bottom, bitmap->height);
    bool smooth = command->flags & QV_COMMAND_SMOOTH;

    *map = (mapping){
        command->image,
        bitmap,
        asked,
        source,
        {bounds_of(source.left, source.right, bitmap->width, smooth),
         bounds_of(source.top, source.bottom, bitmap->height, smooth)},
        {command->image.slot, .gain = {QV_TONE_ONE, QV_TONE_ONE, QV_TONE_ONE}, .smooth = smooth}};
    qv_tone tone = command->tone;
    if (command->blend != QV_BLEND_SHADOW) {
        map->key.grey = command->grey;
        if (qv_tone_is_bright(tone)) {
            memcpy(map->key.gain, (uint16_t[]){tone.r, tone.g, tone.b}, sizeof map->key.gain);
            tone.r = tone.g = tone.b = QV_TONE_ONE;
        }
    }
    map->color = qv_tone_color(tone, command->blend);
    return true;
}

static void set_vertex(qv_polygon *polygon, int index, const double place[4], SDL_Color color) {
    const double vertex[QV_AT_COUNT] = {place[0], place[1], place[2], place[3],
                                        color.r,  color.g,  color.b,  color.a};
    memcpy(polygon->vertices[index], vertex, sizeof vertex);
    polygon->count = index + 1;
}

// The polygon's u and v must by now be coordinates on `page`.
static void send_fan(qv_batch *batch, SDL_Texture *page, const qv_polygon *polygon) {
    SDL_Vertex vertices[QV_POLYGON_MOST];
    for (int i = 0; i < polygon->count; i++) {
        const double *at = polygon->vertices[i];
        vertices[i] = (SDL_Vertex){{(float)at[QV_AT_X], (float)at[QV_AT_Y]},
                                   {(Uint8)(at[QV_AT_R] + 0.5F), (Uint8)(at[QV_AT_G] + 0.5F),
                                    (Uint8)(at[QV_AT_B] + 0.5F), (Uint8)(at[QV_AT_A] + 0.5F)},
                                   {(float)at[QV_AT_U], (float)at[QV_AT_V]}};
    }
    for (int i = 1; i + 1 < polygon->count; i += 2) {
        SDL_Vertex *quad = qv_batch_quad(batch, page);
        quad[0] = vertices[0];
        quad[1] = vertices[i];
        quad[2] = vertices[i + 1];
        quad[3] = vertices[SDL_min(i + 2, polygon->count - 1)];
    }
}

static double held(double value, qv_range range) {
    return value < range.low ? range.low : (value > range.high ? range.high : value);
}

static int middle_texel(const qv_polygon *polygon, qv_attribute axis, int low, int high) {
    qv_range range = qv_polygon_range(polygon, axis);
    return (int)held((range.low + range.high) / 2, (qv_range){low, high - 1});
}

// Draws a polygon that reads a single piece.
static void send_cell(qv_hardware *hardware, const mapping *map, qv_polygon *cell) {
    qv_box source = map->source;
    qv_piece_key key = map->key;
    key.part = qv_piece_around(map->bitmap, middle_texel(cell, QV_AT_U, source.left, source.right),
                               middle_texel(cell, QV_AT_V, source.top, source.bottom));
    if (qv_piece_is_altered(&key)) {
        // One frame of a sheet may change with each tick, so alter no more than that frame.
        key.part = (qv_box){SDL_max(key.part.left, source.left), SDL_max(key.part.top, source.top),
                            SDL_min(key.part.right, source.right),
                            SDL_min(key.part.bottom, source.bottom)};
    }
    const qv_piece *piece = qv_atlas_find(&hardware->atlas, map->image, &key, &hardware->error);
    if (!piece) {
        hardware->failed = true;
        return;
    }
    const int shift[2] = {piece->x - key.part.left, piece->y - key.part.top};
    for (int i = 0; i < cell->count; i++) {
        for (int axis = 0; axis < 2; axis++) {
            double *texel = &cell->vertices[i][QV_AT_U + axis];
            *texel = (held(*texel, map->bounds[axis]) + shift[axis]) / QV_PAGE_SIDE;
        }
    }
    send_fan(&hardware->batch, piece->page, cell);
}

// Takes the next strip along u or v off `rest`, cutting at the bounds and between pieces.
static bool take_strip(qv_polygon *rest, qv_attribute axis, qv_range bounds, qv_polygon *strip) {
    if (rest->count < 3) {
        return false;
    }
    qv_range range = qv_polygon_range(rest, axis);
    double start = range.low + slack;
    double cut = start < bounds.low
                     ? bounds.low
                     : fmin((floor(start / QV_PIECE_SIDE) + 1) * QV_PIECE_SIDE, bounds.high);
    if (cut > start && cut < range.high - slack) {
        qv_polygon_cut(rest, axis, cut, true, strip);
    } else {
        memcpy(strip->vertices, rest->vertices, rest->count * sizeof rest->vertices[0]);
        strip->count = rest->count;
        rest->count = 0;
    }
    return true;
}

// Sends a pixel centre between two texels to the later one, and moves none by much of a pixel.
static double tie_bias(double texels, qv_box box) {
    double texels_per_pixel = texels / (box.right - box.left + box.bottom - box.top);
    return held(texels_per_pixel / 16, (qv_range){1.0 / 2048, 1.0 / 512});
}

static void break_ties(qv_polygon *polygon, qv_attribute axis, qv_box box) {
    qv_range range = qv_polygon_range(polygon, axis);
    double bias = tie_bias(range.high - range.low, box);
    for (int i = 0; i < polygon->count; i++) {
        polygon->vertices[i][axis] += bias;
    }
}

// `map` is nullptr for a polygon with no image.
static void draw_polygon(qv_hardware *hardware, const qv_command *command, const mapping *map,
                         qv_polygon *polygon) {
    qv_batch_begin(&hardware->batch, command->blend, command->box);
    qv_polygon_clip(polygon, command->box);
    if (!map) {
        send_fan(&hardware->batch, nullptr, polygon);
        return;
    }
    if (!map->key.smooth) {
        break_ties(polygon, QV_AT_U, command->box);
        break_ties(polygon, QV_AT_V, command->box);
    }
    qv_polygon column, cell;
    while (take_strip(polygon, QV_AT_U, map->bounds[0], &column)) {
        while (take_strip(&column, QV_AT_V, map->bounds[1], &cell)) {
            send_cell(hardware, map, &cell);
        }
    }
}

// Spreads the source from `corner` along the two sides.
static void draw_parallelogram(qv_hardware *hardware, const qv_command *command, const mapping *map,
                               const double corner[2], const double across[2],
                               const double down[2]) {
    qv_polygon polygon;
    for (int i = 0; i < 4; i++) {
        int far_u = i == 1 || i == 2, far_v = i >= 2;
        const double place[4] = {corner[0] + across[0] * far_u + down[0] * far_v,
                                 corner[1] + across[1] * far_u + down[1] * far_v,
                                 far_u ? map->asked.right : map->asked.left,
                                 far_v ? map->asked.bottom : map->asked.top};
        set_vertex(&polygon, i, place, map->color);
    }
    if (!qv_box_holds(map->source, map->asked)) {
        qv_polygon missing;
        qv_polygon_cut(&polygon, QV_AT_U, map->source.right, false, &missing);
        qv_polygon_cut(&polygon, QV_AT_V, map->source.bottom, false, &missing);
    }
    draw_polygon(hardware, command, map, &polygon);
}

void qv_hardware_blit_slowly(qv_hardware *hardware, const qv_command *command, qv_box source) {
    mapping map;
    if (!map_image(hardware, command, source, &map)) {
        return;
    }
    qv_box box = command->box;
    bool flip_x = command->flags & QV_FLIP_X, flip_y = command->flags & QV_FLIP_Y;
    const double corner[2] = {flip_x ? box.right : box.left, flip_y ? box.bottom : box.top};
    const double across[2] = {(box.right - box.left) * (flip_x ? -1 : 1), 0};
    const double down[2] = {0, (box.bottom - box.top) * (flip_y ? -1 : 1)};
    draw_parallelogram(hardware, command, &map, corner, across, down);
}

// A pixel centre on a sprite's first edge is inside it, and one on its last edge is not. The shift
// that decides this is just large enough to outlast the driver's rounding of positions.
static void shift_back(double corner[2], const double side[2]) {
    double share = 1 / (128 * SDL_max(SDL_max(fabs(side[0]), fabs(side[1])), 1));
    corner[0] -= side[0] * share;
    corner[1] -= side[1] * share;
}

// The usual warp needs no cut, and is several times quicker without a polygon. False if it does.
static bool draw_uncut(qv_hardware *hardware, const qv_command *command, const mapping *map,
                       const double corner[2], const double across[2], const double down[2]) {
    qv_box box = command->box, source = map->asked;
    const double sides[2][2] = {{box.left, box.right}, {box.top, box.bottom}};
    for (int axis = 0; axis < 2; axis++) {
        double middle = corner[axis] + (across[axis] + down[axis]) / 2;
        double reach = (fabs(across[axis]) + fabs(down[axis])) / 2 - QV_HARMLESS_OVERHANG;
        if (middle - reach < sides[axis][0] || middle + reach > sides[axis][1]) {
            return false;
        }
    }
    const qv_recent_piece *piece = qv_hardware_plain_piece(hardware, command, source);
    if (!piece) {
        return false;
    }
    double bias_u = tie_bias(source.right - source.left, box),
           bias_v = tie_bias(source.bottom - source.top, box);
    qv_batch_begin(&hardware->batch, command->blend, box);
    SDL_Vertex *quad = qv_batch_quad(&hardware->batch, piece->page);
    for (int i = 0; i < 4; i++) {
        int far_u = i == 1 || i == 2, far_v = i >= 2;
        double u = held((far_u ? source.right : source.left) + bias_u, map->bounds[0]);
        double v = held((far_v ? source.bottom : source.top) + bias_v, map->bounds[1]);
        quad[i] = (SDL_Vertex){{(float)(corner[0] + across[0] * far_u + down[0] * far_v),
                                (float)(corner[1] + across[1] * far_u + down[1] * far_v)},
                               map->color,
                               {(float)((piece->origin.x + u) / QV_PAGE_SIDE),
                                (float)((piece->origin.y + v) / QV_PAGE_SIDE)}};
    }
    return true;
}

void qv_hardware_warp(qv_hardware *hardware, const qv_command *command, const qv_figure *figure) {
    qv_rect source = figure->warp.source;
    qv_box part = {(int16_t)source.x, (int16_t)source.y, (int16_t)(source.x + source.width),
                   (int16_t)(source.y + source.height)};
    mapping map;
    if (!map_image(hardware, command, part, &map)) {
        return;
    }
    double corner[2] = {figure->warp.corner.x, figure->warp.corner.y};
    const double across[2] = {figure->warp.across.x - corner[0], figure->warp.across.y - corner[1]};
    const double down[2] = {figure->warp.down.x - corner[0], figure->warp.down.y - corner[1]};
    // Only a sprite that lies along the pixel grid has whole rows of ties.
    bool aligned = across[0] == 0 || across[1] == 0;
    if (aligned) {
        shift_back(corner, across);
        shift_back(corner, down);
    }
    // Where the source ends inside the image, only a cut keeps the bias for ties up to that end.
    bool may_bend =
        !aligned || (part.right == map.bitmap->width && part.bottom == map.bitmap->height);
    if (!may_bend || !draw_uncut(hardware, command, &map, corner, across, down)) {
        draw_parallelogram(hardware, command, &map, corner, across, down);
    }
}

void qv_hardware_quad(qv_hardware *hardware, const qv_command *command, const qv_figure *figure) {
    const qv_bitmap *bitmap = qv_bitmap_of(hardware->atlas.images, command->image);
    mapping map;
    if (bitmap) {

        qv_box whole = {0, 0, (int16_t)bitmap->width, (int16_t)bitmap->height};
        if (!map_image(hardware, command, whole, &map)) {
            return;
        }
    } else if (command->image.generation) {
        return;
    }

    for (int half = 0; half < 2; half++) {
        qv_polygon triangle;
        for (int i = 0; i < 3; i++) {
            qv_corner corner = figure->quad[i ? i + half : 0];
            const double place[4] = {corner.x, corner.y, bitmap ? corner.u : 0,
                                     bitmap ? corner.v : 0};
            set_vertex(&triangle, i, place, qv_batch_color(corner.color, command->blend));
        }
        draw_polygon(hardware, command, bitmap ? &map : nullptr, &triangle);
    }
}

// What `draw` rules call, and painting into images.
#include "base/records.h"
#include "script/api/api.h"
#include "script/game.h"
#include "script/lua/properties.h"
#include "script/lua/vector.h"
#include "world/choices.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>

constexpr int STEPS_PER_DRAW = 50;

qv_queue *qv_lua_queue(lua_State *lua) {
    qv_queue *queue = qv_game_of(lua)->play.queue;
    if (!queue) {
        luaL_error(lua, "drawing belongs in a `draw` rule, or in the function given to `paint`");
    }
    qv_lua_charge(lua, STEPS_PER_DRAW);
    return queue;
}

static qv_point point_at(lua_State *lua, int argument) {
    return (qv_point){(float)luaL_checknumber(lua, argument),
                      (float)luaL_checknumber(lua, argument + 1)};
}

static const qv_sheet_frame *check_frame(lua_State *lua, const qv_sheet *sheet, int index) {
    const qv_sheet_frame *frame = qv_sheet_get_frame(sheet, index);
    if (!frame) {
        luaL_error(lua, "there is no frame %d; they run from 0 to %d", index,
                   qv_sheet_frame_count(sheet) - 1);
    }
    return frame;
}

static qv_image check_image(lua_State *lua, int argument) {
    return check_frame(lua, qv_lua_sheet(lua, argument), 0)->image;
}

static int choose_frame(lua_State *lua, const qv_sheet *sheet, const qv_object *look) {
    if (look->frame >= 0 || !look->animation) {
        return SDL_max(look->frame, 0);
    }
    int animation = qv_sheet_find_animation(sheet, look->animation);
    if (animation < 0) {
        luaL_error(lua, "the sheet has no animation \"%s\"", look->animation);
    }
    double now = qv_world_scene(qv_lua_world(lua))->ticks / (double)QV_TICKS_PER_SECOND;
    return qv_sheet_frame_at(sheet, animation,
                             look->animation_time > 0 ? look->animation_time
                                                      : now * look->animation_speed);
}

static void place_origin(qv_sprite *sprite, const qv_sheet_frame *frame, qv_anchor origin) {
    bool whole = sprite->source.width == 0;
    qv_point size = {(float)(whole ? frame->width : sprite->source.width),
                     (float)(whole ? frame->height : sprite->source.height)};
    qv_point corner = {sprite->flip & QV_FLIP_X ? size.x : 0,
                       sprite->flip & QV_FLIP_Y ? size.y : 0};
    const qv_point points[] = {[QV_OBJECT_ORIGIN_AUTO] = frame->has_pivot ? frame->pivot : corner,
                               [QV_OBJECT_ORIGIN_TOP_LEFT] = corner,
                               [QV_OBJECT_ORIGIN_CENTER] = {size.x / 2, size.y / 2},
                               [QV_OBJECT_ORIGIN_FEET] = {size.x / 2, size.y},
                               [QV_OBJECT_ORIGIN_POINT] = origin.point};
    sprite->origin = QV_ORIGIN_PIVOT;
    sprite->pivot = (qv_point){points[origin.choice].x - (whole ? frame->offset.x : 0),
                               points[origin.choice].y - (whole ? frame->offset.y : 0)};
}

static int draw_sprite(lua_State *lua) {
    qv_queue *queue = qv_lua_queue(lua);
    const qv_sheet *sheet = qv_lua_sheet(lua, 1);
    qv_point at = point_at(lua, 2);
    qv_object look = *qv_game_of(lua)->catalog.plain_look;
    qv_lua_set_all(lua, 4, &qv_object_table, &look);
    const qv_sheet_frame *frame = check_frame(lua, sheet, choose_frame(lua, sheet, &look));
    qv_sprite sprite = {
        frame->image,
        at.x,
        at.y,
        look.z,
        look.blend,
        .flip = look.flip,
        .smooth = look.smooth,
        .opacity = qv_times(look.opacity),
        .tint = look.tint,
        .brightness = qv_times(look.brightness),
        .grey = look.grey,
        .scale_x = qv_times(look.scale.x),
        .scale_y = qv_times(look.scale.y),
        .angle = look.angle,
        .shear = look.shear,
        .rgb_split = look.rgb_split,
        .source = qv_source_rect_of((qv_rect){(int)look.source.x, (int)look.source.y,
                                              (int)look.source.width, (int)look.source.height})};
    place_origin(&sprite, frame, look.origin);
    if (look.shadow) {
        qv_draw_cast_shadow(queue, &sprite, 0);
    }
    qv_draw_sprite(queue, &sprite);
    return 0;
}

typedef struct style {
    qv_color color, to;
    float z, stroke, opacity;
    uint8_t blend;
    bool across, smooth;
    qv_list colors;
    qv_asset sprite;
} style;

// A colour, or a table of options.
static style check_style(lua_State *lua, int argument) {
    static const qv_property rows[] = {QV_ROW(style, color, COLOR, ""),
                                       QV_ROW(style, to, COLOR, ""),
                                       QV_ROW(style, z, NUMBER, ""),
                                       QV_ROW(style, stroke, NUMBER, "", .high = 1e9),
                                       QV_ROW(style, opacity, NUMBER, "", .high = 1),
                                       QV_ROW(style, blend, CHOICE, "", .choices = qv_blend_names),
                                       QV_ROW(style, across, FLAG, ""),
                                       QV_ROW(style, smooth, FLAG, ""),
                                       QV_ROW(style, colors, COLOR, "", QV_LIST),
                                       QV_ROW(style, sprite, ASSET, "", .asset = "sprite")};
    static const qv_table table = QV_TABLE("drawing", style, rows, "");
    style read = {.color = qv_rgb(0xFFFFFF), .opacity = 1};
    if (lua_type(lua, argument) == LUA_TSTRING) {
        qv_lua_set_property(lua, argument, &rows[0], &read);
    } else {
        qv_lua_set_all(lua, argument, &table, &read);
    }
    read.color.a = (uint8_t)((float)read.color.a * read.opacity + 0.5F);
    read.to.a = (uint8_t)((float)read.to.a * read.opacity + 0.5F);
    return read;
}

static qv_paint check_paint(lua_State *lua, int argument) {
    style read = check_style(lua, argument);
    return (qv_paint){read.color, read.z, (qv_blend)read.blend, read.stroke};
}

static int draw_point(lua_State *lua) {
    qv_paint paint = check_paint(lua, 3);
    qv_draw_point(qv_lua_queue(lua), point_at(lua, 1), &paint);
    return 0;
}

static int draw_line(lua_State *lua) {
    qv_paint paint = check_paint(lua, 5);
    qv_draw_line(qv_lua_queue(lua), point_at(lua, 1), point_at(lua, 3), &paint);
    return 0;
}

static int draw_rect(lua_State *lua) {
    qv_paint paint = check_paint(lua, 5);
    qv_point at = point_at(lua, 1);
    qv_point size = point_at(lua, 3);
    qv_draw_rect(qv_lua_queue(lua), (qv_area){at.x, at.y, size.x, size.y}, &paint);
    return 0;
}

static int draw_circle(lua_State *lua) {
    qv_paint paint = check_paint(lua, 4);
    qv_draw_circle(qv_lua_queue(lua), point_at(lua, 1), (float)luaL_checknumber(lua, 3), &paint);
    return 0;
}

// Leaves the points' memory on the stack.
static const qv_point *check_points(lua_State *lua, int argument, int *count) {
    luaL_checktype(lua, argument, LUA_TTABLE);
    lua_Integer length = luaL_len(lua, argument);
    qv_lua_charge(lua, SDL_clamp(length, 0, INT32_MAX) * STEPS_PER_DRAW);
    *count = (int)SDL_max(length, 0);
    qv_point *points = lua_newuserdatauv(lua, (size_t)*count * sizeof *points, 0);
    for (int i = 0; i < *count; i++) {
        lua_geti(lua, argument, i + 1);
        qv_vec3 place = qv_lua_place(lua, lua_gettop(lua), 0);
        points[i] = (qv_point){place.x, place.y};
        lua_pop(lua, 1);
    }
    return points;
}

static int draw_polygon(lua_State *lua) {
    qv_paint paint = check_paint(lua, 2);
    int count;
    const qv_point *points = check_points(lua, 1, &count);
    qv_draw_polygon(qv_lua_queue(lua), points, count, &paint);
    return 0;
}

static int draw_gradient(lua_State *lua) {
    style read = check_style(lua, 5);
    qv_point at = point_at(lua, 1);
    qv_point size = point_at(lua, 3);
    qv_draw_gradient(qv_lua_queue(lua),
                     &(qv_gradient){at.x, at.y, size.x, size.y, read.z, read.color, read.to,
                                    read.across, .blend = (qv_blend)read.blend});
    return 0;
}

static int draw_quad(lua_State *lua) {
    style read = check_style(lua, 2);
    int count;
    const qv_point *points = check_points(lua, 1, &count);
    luaL_argcheck(lua, count == 4, 1, "a quad has four corners");
    qv_quad quad = {.z = read.z, .blend = (qv_blend)read.blend, .smooth = read.smooth};
    quad.image = read.sprite.data ? check_frame(lua, read.sprite.data, 0)->image : quad.image;
    qv_image_info size = qv_image_describe(qv_game_of(lua)->host->images, quad.image);
    for (int i = 0; i < 4; i++) {
        quad.corners[i] =
            (qv_corner){points[i].x, points[i].y, i == 1 || i == 2 ? (float)size.width : 0,
                        i >= 2 ? (float)size.height : 0,
                        i < read.colors.count ? read.colors.items[i].color : read.color};
    }
    qv_draw_quad(qv_lua_queue(lua), &quad);
    return 0;
}

static int draw_light(lua_State *lua) {
    style read = check_style(lua, 4);
    qv_point at = point_at(lua, 1);
    read.color.a = 255;
    qv_draw_light(qv_lua_queue(lua), &(qv_light){at.x, at.y, (float)luaL_checknumber(lua, 3),
                                                 read.color, qv_times(read.opacity)});
    return 0;
}

static int set_layer(lua_State *lua) {
    qv_queue_set_layer(qv_lua_queue(lua),
                       (qv_layer)luaL_checkoption(lua, 1, nullptr, qv_layer_names));
    return 0;
}

static int set_clip(lua_State *lua) {
    int sides[4] = {};
    bool clips = !lua_isnoneornil(lua, 1);
    for (int i = 0; clips && i < 4; i++) {
        float side = qv_lua_float(lua, i + 1);
        sides[i] = (int)SDL_clamp(side, -1e6F, 1e6F);
    }
    qv_queue_set_clip(qv_lua_queue(lua),
                      clips ? &(qv_rect){sides[0], sides[1], sides[2], sides[3]} : nullptr);
    return 0;
}

static int set_camera(lua_State *lua) {
    qv_point at = point_at(lua, 1);
    qv_queue_set_camera(qv_lua_queue(lua),
                        (qv_camera){at.x, at.y, (float)luaL_optnumber(lua, 3, 1)});
    return 0;
}

static void clear_image(lua_State *lua, qv_image image, qv_image_info size) {
    qv_images *images = qv_game_of(lua)->host->images;
    qv_error error;
    qv_image clear =
        qv_image_create(images, &(qv_pixels){nullptr, size.width, size.height}, nullptr, &error);
    if (!clear.generation || !qv_image_replace(images, image, clear, &error)) {
        qv_lua_fail(lua, &error);
    }
}

static int paint(lua_State *lua) {
    qv_game *game = qv_game_of(lua);
    qv_image image = check_image(lua, 1);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    qv_image_info size = qv_image_describe(game->host->images, image);
    qv_lua_charge(lua, (int64_t)size.width * size.height);
    if (lua_toboolean(lua, 3)) {
        clear_image(lua, image, size);
    }
    qv_error error;
    qv_queue_destroy(game->play.canvas);
    game->play.canvas = qv_queue_create(game->host->images, size.width, size.height, &error);
    if (!game->play.canvas) {
        qv_lua_fail(lua, &error);
    }
    qv_queue_clear(game->play.canvas, (qv_color){});
    game->play.queue = game->play.canvas;
    qv_guard outer = qv_guard_begin(game, true);
    lua_settop(lua, 2);
    int status = lua_pcall(lua, 0, 0, 0);
    qv_guard_end(game, outer);
    game->play.queue = nullptr;
    if (status != LUA_OK) {
        return lua_error(lua);
    }
    if (!qv_software_draw_into(qv_window_software(game->host->window), game->play.canvas, image,
                               &error)) {
        qv_lua_fail(lua, &error);
    }
    qv_world_forget_images(qv_lua_world(lua));
    return 0;
}

static int pixel(lua_State *lua) {
    char text[10];
    float x = qv_lua_float(lua, 2);
    float y = qv_lua_float(lua, 3);
    qv_color color = qv_image_pixel(qv_game_of(lua)->host->images, check_image(lua, 1),
                                    (int)SDL_clamp(x, -1, 1e6F), (int)SDL_clamp(y, -1, 1e6F));
    lua_pushstring(lua, qv_color_format(color, text));
    return 1;
}

static int capture(lua_State *lua) {
    qv_game_of(lua)->play.capture = check_image(lua, 1);
    return 0;
}

static void *load(qv_game *game) {
    game->catalog.plain_look = QV_NEW(&game->arena, qv_object, 1);
    if (!game->catalog.plain_look) {
        qv_lua_no_memory(game->lua);
    }
    qv_table_reset(&qv_object_table, game->catalog.plain_look, 1);
    return nullptr;
}

#define PAINT "paint?: string|table"
static const qv_function functions[] = {
    {"draw.sprite", draw_sprite, "sprite: string, x: number, y: number, look?: table", nullptr,
     "Draws from the sheet's pivot, or else its top left. `look` takes an object's properties, "
     "such as `frame`, `animation`, `origin`, `opacity` and `angle`. Drawing is in screen pixels.",
     QV_READS},
    {"draw.point", draw_point, "x: number, y: number, " PAINT, nullptr,
     "`paint` is a colour, or a table of `color`, `opacity`, `blend`, `stroke` and `z`.", QV_READS},
    {"draw.line", draw_line, "x1: number, y1: number, x2: number, y2: number, " PAINT, nullptr,
     "A line.", QV_READS},
    {"draw.rect", draw_rect, "x: number, y: number, width: number, height: number, " PAINT, nullptr,
     "A rectangle; with a `stroke`, its outline.", QV_READS},
    {"draw.circle", draw_circle, "x: number, y: number, radius: number, " PAINT, nullptr,
     "A circle.", QV_READS},
    {"draw.polygon", draw_polygon, "points: Place[], " PAINT, nullptr,
     "A polygon, which may be concave.", QV_READS},
    {"draw.gradient", draw_gradient, "x: number, y: number, width: number, height: number, " PAINT,
     nullptr, "From `color` down to `to`, or with `across` from left to right.", QV_READS},
    {"draw.quad", draw_quad, "corners: Place[], " PAINT, nullptr,
     "Four corners, clockwise from the top left, with `colors` for each and perhaps a `sprite`.",
     QV_READS},
    {"draw.light", draw_light, "x: number, y: number, radius: number, " PAINT, nullptr,
     "Brightens the world layer, as strongly as its `opacity`.", QV_READS},
    {"draw.layer", set_layer, "layer: string", nullptr,
     "What follows in this rule goes to `world` (which is lit), `light` or `ui` (the default).",
     QV_READS},
    {"draw.clip", set_clip, "x?: number, y?: number, width?: number, height?: number", nullptr,
     "What follows is cut to a rectangle or, with no arguments, not at all.", QV_READS},
    {"draw.camera", set_camera, "x: number, y: number, zoom?: number", nullptr,
     "What follows on the world layer is seen from that top-left corner.", QV_READS},
    {"paint", paint, "image: string, painter: function, clear?: boolean", nullptr,
     "Calls a function whose `draw.*` calls go into an image. Images are not saved, so paint in "
     "`live`."},
    {"pixel", pixel, "image: string, x: number, y: number", "string",
     "The colour of an image's pixel.", QV_READS},
    {"capture", capture, "image: string", nullptr,
     "Makes an image a copy of the screen when this tick ends."},
    {}};

const qv_module qv_drawing_module = {"drawing", .functions = functions, .load = load};

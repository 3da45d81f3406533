// A stream of draw calls with any numbers in them. The best tier must paint what the portable one
// does.
#include "fuzz/target.h"

#include <SDL_stdinc.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <quarterview/render/draw.h>
#include <quarterview/render/software.h>
#include <stdlib.h>
#include <string.h>

constexpr int IMAGES = 4;

typedef struct stream {
    choices from;
    qv_images *images;
    qv_image image[IMAGES + 1]; // the last is stale
    qv_queue *queues[2], *queue;
} stream;

static float number(stream *in) {
    static const float extremes[] = {NAN,     INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, FLT_MIN,
                                     1e-4F,   32767.5F, -32768,    65536,   1e6F,     -1e6F,
                                     0x1p24F, 0x1p31F,  -0x1p31F,  1e19F};
    unsigned way = choose(&in->from, 16);
    return way < 4    ? 0
           : way < 8  ? (float)choose(&in->from, 64) / 32
           : way < 15 ? (float)choose(&in->from, 256) / 2 - 32
                      : CHOOSE_FROM(&in->from, extremes);
}

static int whole(stream *in) {
    static const int extremes[] = {INT_MIN, INT_MAX, 65536, -65536};
    return choose(&in->from, 16) < 15 ? (int)choose(&in->from, 48) - 4
                                      : CHOOSE_FROM(&in->from, extremes);
}

// Each of these fills its fields in statements, since initialisers run in no set order.
static void numbers(stream *in, float *const *fields) {
    for (; *fields; fields++) {
        **fields = number(in);
    }
}
#define NUMBERS(in, ...) numbers(in, (float *const[]){__VA_ARGS__, nullptr})

static qv_color color(stream *in) {
    uint32_t rgb = choose(&in->from, 256) * 0x9E3779U & 0xFFFFFF;
    return qv_rgba(rgb, choose(&in->from, 2) ? 255 : (uint8_t)choose(&in->from, 256));
}

static qv_rect rect(stream *in) {
    qv_rect made = {whole(in)};
    made.y = whole(in);
    made.width = whole(in);
    made.height = whole(in);
    return made;
}

static void draw_sprite(stream *in) {
    qv_sprite s = {CHOOSE_FROM(&in->from, in->image)};
    unsigned more = choose(&in->from, 256), how = choose(&in->from, 256);
    s.blend = (uint8_t)choose(&in->from, QV_BLEND_COUNT);
    s.origin = how & 3;
    s.flip = how >> 2 & 3;
    s.smooth = how & 16;
    NUMBERS(in, &s.x, &s.y, &s.z);
    if (more & 1) {
        NUMBERS(in, &s.opacity.less_one, &s.brightness.less_one, &s.grey);
        s.tint = color(in);
    }
    if (more & 2) {
        NUMBERS(in, &s.scale_x.less_one, &s.scale_y.less_one);
    }
    if (more & 4) {
        NUMBERS(in, &s.angle, &s.shear, &s.pivot.x, &s.pivot.y);
    }
    s.rgb_split = (more & 24) == 24 ? number(in) : 0;
    s.source = more & 32 ? qv_source_rect_of(rect(in)) : s.source;
    if (how >> 5 == 7) {
        qv_draw_cast_shadow(in->queue, &s, number(in));
    } else if (how >> 5 == 6) {
        qv_draw_trail(in->queue, &s, &s.pivot, 1);
    } else {
        qv_draw_sprite(in->queue, &s);
    }
}

static void draw_tiles(stream *in) {
    qv_sprite tile = {CHOOSE_FROM(&in->from, in->image), .z = number(in)};
    int step = 3 + (int)choose(&in->from, 12);
    for (int y = -1; y < 7; y++) {
        for (int x = -1; x < 7; x++) {
            tile.x = (float)(x * step);
            tile.y = (float)(y * 6);
            qv_draw_sprite(in->queue, &tile);
        }
    }
}

static void draw_quad(stream *in) {
    qv_quad quad = {.image = CHOOSE_FROM(&in->from, in->image)};
    quad.blend = (qv_blend)choose(&in->from, QV_BLEND_COUNT);
    quad.smooth = choose(&in->from, 2);
    for (qv_corner *corner = quad.corners; corner < quad.corners + 4; corner++) {
        NUMBERS(in, &corner->x, &corner->y, &corner->u, &corner->v);
        corner->color = color(in);
    }
    qv_draw_quad(in->queue, &quad);
}

static void draw_shape(stream *in) {
    qv_paint paint = {color(in)};
    qv_point at[5];
    paint.blend = (qv_blend)choose(&in->from, QV_BLEND_COUNT);
    NUMBERS(in, &paint.z, &paint.stroke, &at[0].x, &at[0].y, &at[1].x, &at[1].y);
    switch (choose(&in->from, 7)) {
    case 0:
        qv_draw_point(in->queue, at[0], &paint);
        break;
    case 1:
        qv_draw_line(in->queue, at[0], at[1], &paint);
        break;
    case 2:
        qv_draw_rect(in->queue, (qv_area){at[0].x, at[0].y, at[1].x, at[1].y}, &paint);
        break;
    case 3:
        qv_draw_circle(in->queue, at[0], at[1].x, &paint);
        break;
    case 4:
        qv_draw_gradient(in->queue, &(qv_gradient){at[0].x, at[0].y, at[1].x, at[1].y, paint.z,
                                                   paint.color, color(in), paint.stroke > 0});
        break;
    case 5:
        qv_draw_light(in->queue,
                      &(qv_light){at[0].x, at[0].y, at[1].x, paint.color, qv_times(at[1].y)});
        break;
    default:
        NUMBERS(in, &at[2].x, &at[2].y, &at[3].x, &at[3].y, &at[4].x, &at[4].y);
        qv_draw_polygon(in->queue, at, (int)choose(&in->from, 6), &paint);
    }
}

static void change_state(stream *in) {
    qv_camera camera;
    qv_rect clip;
    switch (choose(&in->from, 5)) {
    case 0:
        qv_queue_set_layer(in->queue, (qv_layer)choose(&in->from, 3));
        break;
    case 1:
        NUMBERS(in, &camera.x, &camera.y, &camera.zoom);
        qv_queue_set_camera(in->queue, camera);
        break;
    case 2:
        clip = rect(in);
        qv_queue_set_clip(in->queue, choose(&in->from, 2) ? &clip : nullptr);
        break;
    case 3:
        qv_queue_set_ambient(in->queue, color(in));
        break;
    default:
        in->queue = in->queues[choose(&in->from, 2)];
    }
}

// Opaque, cut out, soft, and one of the picture's size to draw into.
static void make_images(stream *in, int width, int height) {
    static const uint8_t alphas[3][3] = {{255, 255, 255}, {0, 255, 255}, {0, 90, 255}};
    qv_color pixels[19 * 7];
    for (int kind = 0; kind < 3; kind++) {
        for (uint32_t i = 0; i < SDL_arraysize(pixels); i++) {
            pixels[i] = qv_rgba(i * 0x10307 & 0xFFFFFF, alphas[kind][i % 3]);
        }
        in->image[kind] =
            qv_image_create(in->images, &(qv_pixels){pixels, 19, 7}, nullptr, nullptr);
    }
    in->image[3] =
        qv_image_create(in->images, &(qv_pixels){nullptr, width, height}, nullptr, nullptr);
}

static qv_frame make_frame(stream *in) {
    qv_frame frame = {in->queues[0]};
    qv_effects *effects = &frame.effects;
    if (choose(&in->from, 2)) {
        NUMBERS(in, &effects->shake.x, &effects->shake.y, &effects->rgb_split, &effects->grey,
                &effects->flash, &effects->fade);
    }
    if (choose(&in->from, 2)) {
        frame.transition = (qv_transition){in->queues[1], (qv_transition_kind)choose(&in->from, 4)};
        NUMBERS(in, &frame.transition.progress, &frame.transition.rgb_split);
    }
    return frame;
}

static void render_on_two_tiers(stream *in, const qv_frame *frame, size_t bytes) {
    void *pictures[2];
    for (int i = 0; i < 2; i++) {
        qv_error error;
        qv_software *software =
            qv_software_create(&(qv_software_desc){i ? nullptr : "portable", 1}, nullptr);
        pictures[i] = malloc(bytes);
        require(software && pictures[i], "out of memory");
        require(qv_software_render(software, frame, &(qv_target){pictures[i], 0, QV_FORMAT_RGB565},
                                   &error),
                error.message);
        if (i == 1) {
            qv_software_draw_into(software, in->queues[1], in->image[3], nullptr);
        }
        qv_software_destroy(software);
    }
    require(memcmp(pictures[0], pictures[1], bytes) == 0, "two tiers painted different pictures");
    free(pictures[0]);
    free(pictures[1]);
}

static bool run_draws(const uint8_t *data, size_t size) {
    static void (*const calls[])(stream *) = {draw_sprite, draw_sprite, draw_sprite, draw_shape,
                                              draw_shape,  draw_quad,   draw_tiles,  change_state};
    stream in = {{data, size}, qv_images_create(nullptr)};
    int width = 1 + (int)choose(&in.from, 70), height = 1 + (int)choose(&in.from, 40);
    make_images(&in, width, height);
    for (int i = 1; i >= 0; i--) {
        in.queue = in.queues[i] = qv_queue_create(in.images, width, height, nullptr);
    }
    qv_frame frame = make_frame(&in);
    qv_camera move = {};
    NUMBERS(&in, &move.x, &move.y);
    // The same calls again, from further on, let the queue keep its ground.
    int frames = choose(&in.from, 4) ? 1 : 3;
    choices all_calls = in.from;
    for (int i = 0; i < frames; i++) {
        qv_queue_clear(in.queues[0], qv_rgb(0));
        qv_queue_set_camera(in.queues[0], (qv_camera){move.x * (float)i, move.y * (float)i});
        for (in.from = all_calls, in.queue = in.queues[0]; in.from.left > 0;) {
            CHOOSE_FROM(&in.from, calls)(&in);
        }
        render_on_two_tiers(&in, &frame, (size_t)width * height * sizeof(uint16_t));
    }
    qv_queue_destroy(in.queues[0]);
    qv_queue_destroy(in.queues[1]);
    qv_images_destroy(in.images);
    return true;
}

const fuzz_target draws_target = {"draws", run_draws, seed_noise};

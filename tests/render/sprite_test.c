// Where a sprite's texels land.
#include "canvas.h"
#include "support/dice.h"
#include "support/suite.h"

#include <math.h>

static const struct {
    qv_sprite sprite; // of "rg. bww", at 3, 2
    const char *picture;
} placements[] = {
    {{.origin = QV_ORIGIN_TOP_LEFT}, "....... ....... ...rg.. ...bww. ......."},
    {{.origin = QV_ORIGIN_CENTER}, "....... .rg.... .bww... ....... ......."},
    {{.origin = QV_ORIGIN_FEET}, ".rg.... .bww... ....... ....... ......."},
    {{.origin = QV_ORIGIN_PIVOT, .pivot = {1, 1}}, "....... ..rg... ..bww.. ....... ......."},
    {{.origin = QV_ORIGIN_PIVOT, .pivot = {1, 1}, .flip = QV_FLIP_X},
     "....... ..gr... .wwb... ....... ......."},
    {{.flip = QV_FLIP_X}, "....... ....... ....gr. ...wwb. ......."},
    {{.flip = QV_FLIP_Y}, "....... ....... ...bww. ...rg.. ......."},
    {{.flip = QV_FLIP_X | QV_FLIP_Y}, "....... ....... ...wwb. ....gr. ......."},
    {{.source = {1, 0, 1, 2}}, "....... ....... ...g... ...w... ......."},
    {{.source = {-1, -1, 3, 2}}, "....... ....... ....... ....rg. ......."},
    {{.source = {1, 1, 4, 2}, .flip = QV_FLIP_X}, "....... ....... .....ww ....... ......."},
    {{.angle = 90}, "....... ....... .br.... .wg.... .w....."},
    {{.angle = 180}, "wwb.... .gr.... ....... ....... ......."},
    {{.angle = -90}, "...gw.. ...rb.. ....... ....... ......."},
    {{.angle = 360, .smooth = true}, "....... ....... ...rg.. ...bww. ......."},
    {{.scale_x = {1}, .scale_y = {1}}, "....... ....... ...rrgg ...rrgg ...bbww"},
    {{.scale_x = {1}, .origin = QV_ORIGIN_FEET, .flip = QV_FLIP_X},
     "..ggrr. wwwwbb. ....... ....... ......."},
    {{.shear = 1, .origin = QV_ORIGIN_FEET}, "..rg... .bww... ....... ....... ......."},
    {{.scale_x = {-1}}, "....... ....... ....... ....... ......."},
    {{.opacity = {-1}}, "....... ....... ....... ....... ......."},
    {{.tint = {0, 255, 0, 255}}, "....... ....... ....g.. ....gg. ......."},
    {{.tint = {0, 255, 0, 0}}, "....... ....... ...rg.. ...bww. ......."},
    {{.source = {2, 1, 1, 1}, .rgb_split = 2}, "....... ....... .r.w.b. ...g... ......."},
};

START_TEST(a_sprite_lands_where_its_options_say) {
    canvas open = canvas_open(7, 5);
    qv_sprite sprite = placements[_i].sprite;
    sprite.image = canvas_lettered_image(&open, "rg. bww");
    sprite.x = 3;
    sprite.y = 2;
    qv_draw_sprite(open.queue, &sprite);
    assert_picture(&open, placements[_i].picture);
    canvas_close(&open);
}
END_TEST

START_TEST(the_camera_and_positions_snap_separately_and_leave_the_ui_alone) {
    canvas open = canvas_open(6, 2);
    qv_image red = canvas_lettered_image(&open, "r");
    qv_queue_set_camera(open.queue, (qv_camera){10.4F, -3.5F});
    qv_draw_sprite(open.queue, &(qv_sprite){red, 12.5F, -2.4F});
    qv_draw_sprite(open.queue, &(qv_sprite){red, 10.49F, -3});
    qv_queue_set_layer(open.queue, QV_LAYER_UI);
    qv_draw_sprite(open.queue, &(qv_sprite){red, 5, 0});
    assert_picture(&open, "r....r ...r..");
    canvas_close(&open);
}
END_TEST

START_TEST(tiles_show_no_seams_at_any_zoom) {
    canvas open = canvas_open(90, 70);
    qv_image tile = canvas_plain_image(&open, 16, 16, qv_rgb(0xFFFFFF));
    uint64_t dice = 1;
    for (int trial = 0; trial < 60; trial++) {
        qv_queue_clear(open.queue, qv_rgb(0));
        qv_queue_set_camera(open.queue,
                            (qv_camera){roll_float(&dice, 1, 30), roll_float(&dice, 1, 30),
                                        trial < 3 ? (float)trial + 1 : roll_float(&dice, 0.3F, 4)});
        for (int y = 0; y < 400; y += 16) {
            for (int x = 0; x < 400; x += 16) {
                qv_draw_sprite(open.queue,
                               &(qv_sprite){tile, (float)x, (float)y, .opacity = qv_times(0.6F)});
            }
        }
        canvas_render(&open, nullptr);
        int others = 0;
        for (int i = 0; i < 90 * 70; i++) {
            others += open.pixels[i] != (19 << 11 | 38 << 5 | 19);
        }
        ck_assert_int_eq(others, 0);
    }
    canvas_close(&open);
}
END_TEST

START_TEST(a_cast_shadow_leans_from_the_feet_and_slides_in_a_jump) {
    canvas open = canvas_open(7, 5);
    qv_image post = canvas_lettered_image(&open, "r r r");
    const qv_sprite ways[] = {{post, 1, 5, .origin = QV_ORIGIN_PIVOT, .pivot = {0, 3}},
                              {post, 1, 2}};
    for (int i = 0; i < 2; i++) {
        qv_queue_clear(open.queue, qv_rgb(0xFFFFFF));
        qv_draw_cast_shadow(open.queue, &ways[i], 0);
        assert_picture(&open, "wwwwwww wwwwwww www?www ww?wwww w?wwwww");
        ck_assert_uint_eq(canvas_pixel(&open, 1, 4), 0x8410);
        qv_queue_clear(open.queue, qv_rgb(0xFFFFFF));
        qv_draw_cast_shadow(open.queue, &ways[i], 4);
        assert_picture(&open, "wwwww?w wwww?ww www?www wwwwwww wwwwwww");
    }
    canvas_close(&open);
}
END_TEST

START_TEST(a_trail_fades_with_age) {
    canvas open = canvas_open(4, 1);
    qv_sprite sprite = {canvas_lettered_image(&open, "b"), 3, 0};
    qv_draw_trail(open.queue, &sprite, (qv_point[]){{2, 0}, {1, 0}}, 2);
    canvas_render(&open, nullptr);
    ck_assert_mem_eq(open.pixels, ((uint16_t[]){0, 8, 16, 0}), 8);
    canvas_close(&open);
}
END_TEST

// The texel under a pixel's centre, or −1; −2 if that is too near a texel's edge to say.
static int texel_under(const qv_sprite *sprite, int side, int x, int y) {
    double radians = sprite->angle * acos(-1) / 180, dx = x + 0.5 - sprite->x,
           dy = y + 0.5 - sprite->y;
    double down = dy * cos(radians) - dx * sin(radians);
    double across = dx * cos(radians) + dy * sin(radians) + down * sprite->shear;
    double u = across / (sprite->scale_x.less_one + 1), v = down / (sprite->scale_y.less_one + 1);
    if (fabs(u - round(u)) < 0.01 || fabs(v - round(v)) < 0.01) {
        return -2;
    }
    if (u < 0 || v < 0 || u >= side || v >= side) {
        return -1;
    }
    return (int)(sprite->flip & QV_FLIP_Y ? side - v : v) * side +
           (int)(sprite->flip & QV_FLIP_X ? side - u : u);
}

// Each by a different amount.
static void clear_corners(qv_color *pixels, uint16_t *numbers, int side) {
    for (int i = 0; i < side * side; i++) {
        int x = i % side, y = i / side;
        if (x + y < 9 || x + y > 70 || x - y > 30 || y - x > 21) {
            pixels[i] = (qv_color){};
            numbers[i] = 0;
        }
    }
}

START_TEST(any_turn_scale_and_shear_shows_the_texel_under_each_pixel) {
    constexpr int SIDE = 45;
    canvas open = canvas_open(150, 200);
    uint16_t numbers[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        numbers[i] = (uint16_t)(i + 1);
    }
    qv_image image =
        qv_image_create(open.images, &(qv_pixels){numbers, SIDE, SIDE, .format = QV_FORMAT_RGB565},
                        nullptr, nullptr);
    uint64_t dice = 2;
    for (int trial = 0; trial < 120; trial++) {
        if (trial == 60) {
            clear_corners(qv_image_lock(open.images, image, nullptr), numbers, SIDE);
            qv_image_unlock(open.images, image);
        }
        qv_sprite sprite = {image, (float)roll_between(&dice, -20, 150),
                            (float)roll_between(&dice, -20, 200)};
        sprite.flip = (uint8_t)(roll(&dice) % 4);
        sprite.scale_x = qv_times(roll_float(&dice, 0.2F, 5));
        sprite.scale_y = qv_times(roll_float(&dice, 0.2F, 5));
        sprite.angle = trial % 2 ? roll_float(&dice, -400, 400) : 0;
        sprite.shear = trial % 3 ? 0 : roll_float(&dice, -2, 2);
        // On black, max shows the same picture by way of other kernels.
        sprite.blend = trial % 5 < 2 ? QV_BLEND_MAX : QV_BLEND_NORMAL;
        qv_queue_clear(open.queue, qv_rgb(0));
        qv_draw_sprite(open.queue, &sprite);
        canvas_render(&open, nullptr);
        for (int i = 0; i < open.width * open.height; i++) {
            int texel = texel_under(&sprite, SIDE, i % open.width, i / open.width);
            if (texel != -2 && open.pixels[i] != (texel < 0 ? 0 : numbers[texel])) {
                ck_abort_msg("trial %d: pixel %d shows texel %d, not %d", trial, i,
                             open.pixels[i] - 1, texel);
            }
        }
    }
    canvas_close(&open);
}
END_TEST

START_TEST(flips_sources_and_clips_of_any_size_show_the_right_texels) {
    canvas open = canvas_open(100, 300);
    uint64_t dice = 3;
    for (int trial = 0; trial < 400; trial++) {
        int width = roll_between(&dice, 1, trial % 2 ? 18 : 90),
            height = roll_between(&dice, 1, 40);
        qv_color texels[90 * 40];
        for (int i = 0; i < width * height; i++) {
            bool is_margin =
                trial % 3 && (i % width < width / 4 || i / width > height * 3 / 4 || i % 7 == 0);
            texels[i] = qv_rgba(roll(&dice) % 2 ? 0xFF0000 : 0xFF, is_margin ? 0 : 255);
        }
        qv_sprite sprite = {canvas_image(&open, width, height, texels),
                            (float)roll_between(&dice, -9, 95), (float)roll_between(&dice, -9, 295),
                            .flip = (uint8_t)(roll(&dice) % 4),
                            .blend = (uint8_t[]){QV_BLEND_NORMAL, QV_BLEND_ADD, QV_BLEND_MAX,
                                                 QV_BLEND_SCREEN}[roll(&dice) % 4]};
        qv_rect part = {0, 0, width, height}, clip = {0, 0, 100, 300};
        if (trial % 5 == 0) {
            part = (qv_rect){width / 3, height / 3, (width + 1) / 2, (height + 1) / 2};
            sprite.source = qv_source_rect_of(part);
        }
        if (trial % 4 == 0) {
            clip = (qv_rect){(int)sprite.x + roll_between(&dice, -3, 5), (int)sprite.y + 1,
                             roll_between(&dice, 1, 50), 25};
        }
        qv_queue_clear(open.queue, qv_rgb(0));
        qv_queue_set_clip(open.queue, &clip);
        qv_draw_sprite(open.queue, &sprite);
        canvas_render(&open, nullptr);
        for (int i = 0; i < 100 * 300; i++) {
            int x = i % 100, y = i / 100, u = x - (int)sprite.x, v = y - (int)sprite.y;
            qv_color texel = {};
            if (u >= 0 && v >= 0 && u < part.width && v < part.height && x >= clip.x &&
                y >= clip.y && x < clip.x + clip.width && y < clip.y + clip.height) {
                u = part.x + (sprite.flip & QV_FLIP_X ? part.width - 1 - u : u);
                texel =
                    texels[(part.y + (sprite.flip & QV_FLIP_Y ? part.height - 1 - v : v)) * width +
                           u];
            }
            if (open.pixels[i] != (!texel.a ? 0 : texel.r ? 0xF800 : 0x1F)) {
                ck_abort_msg("trial %d: pixel %d, %d is wrong", trial, x, y);
            }
        }
        qv_image_destroy(open.images, sprite.image);
    }
    canvas_close(&open);
}
END_TEST

START_TEST(a_cutout_can_hold_every_colour) {
    canvas open = canvas_open(257, 256);
    static uint16_t colors[256][257];
    for (int i = 0; i < 65536; i++) {
        colors[i / 256][i % 256] = (uint16_t)i;
    }
    qv_image image = qv_image_create(
        open.images, &(qv_pixels){colors, 257, 256, .format = QV_FORMAT_RGB565}, nullptr, nullptr);
    qv_image_lock(open.images, image, nullptr)[256].a = 0;
    qv_image_unlock(open.images, image);
    qv_queue_clear(open.queue, qv_rgb(0xFFFFFF));
    qv_draw_sprite(open.queue, &(qv_sprite){image});
    canvas_render(&open, nullptr);
    colors[0][256] = 0xFFFF;
    ck_assert_mem_eq(open.pixels, colors, sizeof colors);
    canvas_close(&open);
}
END_TEST

START_TEST(an_image_is_read_when_the_frame_is_rendered) {
    canvas open = canvas_open(9, 2);
    qv_image replaced = canvas_lettered_image(&open, "rrr rrr"),
             destroyed = canvas_lettered_image(&open, "b");
    qv_draw_sprite(open.queue, &(qv_sprite){replaced});
    qv_draw_sprite(open.queue, &(qv_sprite){replaced, 3, .scale_x = qv_times(2)});
    qv_draw_sprite(open.queue, &(qv_sprite){destroyed, 2, 1});
    assert_picture(&open, "rrrrrrrrr rrbrrrrrr");
    qv_image_destroy(open.images, destroyed);
    canvas_lettered_image(&open, "w");
    ck_assert(qv_image_replace(open.images, replaced, canvas_lettered_image(&open, "gg"), nullptr));
    assert_picture(&open, "gg.gggg.. .........");
    ck_assert(qv_image_replace(open.images, replaced,
                               canvas_lettered_image(&open, "bbbb bbbb bbbb"), nullptr));
    assert_picture(&open, "bbbbbbbbb bbbbbbbbb");
    canvas_close(&open);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_sprite_lands_where_its_options_say, 0,
                        sizeof placements / sizeof *placements);
    tcase_add_test(tests, the_camera_and_positions_snap_separately_and_leave_the_ui_alone);
    tcase_add_test(tests, tiles_show_no_seams_at_any_zoom);
    tcase_add_test(tests, a_cast_shadow_leans_from_the_feet_and_slides_in_a_jump);
    tcase_add_test(tests, a_trail_fades_with_age);
    tcase_add_test(tests, any_turn_scale_and_shear_shows_the_texel_under_each_pixel);
    tcase_add_test(tests, flips_sources_and_clips_of_any_size_show_the_right_texels);
    tcase_add_test(tests, a_cutout_can_hold_every_colour);
    tcase_add_test(tests, an_image_is_read_when_the_frame_is_rendered);
}

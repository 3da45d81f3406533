#include "platform/rig.h"

#include "support/dice.h"
#include "support/suite.h"

#include <SDL_hints.h>
#include <stdlib.h>

const char *driver_name(int driver) {
#if defined(_WIN32)
    return driver ? "direct3d11" : "direct3d";
#elif defined(__APPLE__)
    return driver ? "opengl" : "metal";
#else
    return driver ? "opengles2" : "opengl";
#endif
}

static qv_hardware *make_hardware(const render_rig *rig, bool two_pass_max) {
    qv_error error;
    qv_hardware_desc desc = {rig->display.renderer, rig->images, two_pass_max};
    qv_hardware *hardware = qv_hardware_create(&desc, &error);
    ck_assert_msg(hardware, "%s", error.message);
    return hardware;
}

render_rig open_rig(int driver, int width, int height) {
    render_rig made = {.images = qv_images_create(nullptr), .width = width, .height = height};
    qv_error error;
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, driver_name(driver), SDL_HINT_OVERRIDE);
    ck_assert_msg(qv_display_open_hidden(&made.display, &error), "%s", error.message);
    ck_assert_str_eq(made.display.driver.name, driver_name(driver));
    made.queue = qv_queue_create(made.images, width, height, nullptr);
    made.leaving = qv_queue_create(made.images, width, height, nullptr);
    made.software = qv_software_create(&(qv_software_desc){.threads = 1}, nullptr);
    made.hardware[TWO_PASS_MAX] = make_hardware(&made, true);
    made.hardware[NATIVE_MAX] = make_hardware(&made, false);
    bool native = qv_hardware_statistics(made.hardware[NATIVE_MAX]).native_max;
    ck_assert_msg(native || !SDL_getenv("QV_TEST_NATIVE_MAX"), "this SDL has no native max");
    made.painters = native ? PAINTER_COUNT : NATIVE_MAX;
    for (painter who = SOFTWARE; who < PAINTER_COUNT; who++) {
        made.pictures[who] = calloc((size_t)width * height, sizeof(qv_color));
    }
    return made;
}

void close_rig(render_rig *rig) {
    for (painter who = SOFTWARE; who < PAINTER_COUNT; who++) {
        qv_hardware_destroy(rig->hardware[who]);
        free(rig->pictures[who]);
    }
    qv_software_destroy(rig->software);
    qv_queue_destroy(rig->queue);
    qv_queue_destroy(rig->leaving);
    qv_images_destroy(rig->images);
    qv_display_close(&rig->display);
}

void paint(render_rig *rig, const qv_frame *frame) {
    const qv_frame plain = {rig->queue};
    frame = frame ? frame : &plain;
    qv_error error;
    qv_target target = {rig->pictures[SOFTWARE], .format = QV_FORMAT_RGBA32};
    bool painted = qv_software_render(rig->software, frame, &target, &error);
    for (painter who = TWO_PASS_MAX; painted && who < rig->painters; who++) {
        painted = qv_hardware_read(rig->hardware[who], frame, rig->pictures[who], &error);
    }
    ck_assert_msg(painted, "%s", error.message);
}

qv_color random_color(uint64_t *dice, qv_coverage coverage) {
    int alpha = coverage == QV_COVERAGE_SOFT ? roll_between(dice, -30, 285) : 255;
    if (coverage == QV_COVERAGE_CUTOUT && roll(dice) % 3 == 0) {
        alpha = 0;
    }
    return qv_rgba(roll(dice), (uint8_t)SDL_clamp(alpha, 0, 255));
}

qv_image noise_image(qv_images *images, uint64_t *dice, int width, int height,
                     qv_coverage coverage) {
    qv_image image =
        qv_image_create(images, &(qv_pixels){nullptr, width, height}, nullptr, nullptr);
    qv_color *texels = qv_image_lock(images, image, nullptr);
    ck_assert_ptr_nonnull(texels);
    for (int i = 0; i < width * height; i++) {
        texels[i] = random_color(dice, coverage);
    }
    qv_image_unlock(images, image);
    return image;
}

int distance(qv_color one, qv_color other) {
    int red = abs(one.r - other.r), green = abs(one.g - other.g), blue = abs(one.b - other.b);
    return SDL_max(red, SDL_max(green, blue));
}

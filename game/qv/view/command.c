#include "commands.h"
#include "view/subject.h"

#include <quarterview/platform/window.h>
#include <quarterview/render/text.h>

#include <SDL_stdinc.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

constexpr int WIDTH = 960;
constexpr int HEIGHT = 540;
constexpr int PAN_PER_TICK = 8;
constexpr int TICKS_BETWEEN_CHECKS = 6;

static const float zooms[] = {0.0625F, 0.125F, 0.25F, 0.5F, 1, 2, 3, 4, 6, 8, 12, 16};

#define KEYS "Drag or arrows: pan    Wheel, + or -: zoom    0: fit    Space: pause    Esc: quit"

static const char help[] = "usage: qv view FILE [OPTIONS]\n\n"
                           "Shows an image, an Aseprite or TexturePacker sheet, or a Tiled map, as "
                           "the engine draws it.\n" KEYS "\n";

typedef struct viewer {
    const char *path, *screenshot;
    qv_color background;
    qv_images *images;
    qv_files *files;
    qv_font *font;
    qv_subject subject;
    qv_error fault; // of the last reload
    qv_point center, mouse;
    int zoom; // an index into `zooms`
    uint64_t ticks, ticks_played;
    bool paused, done;
} viewer;

static qv_color background_of(const viewer *self) {
    const qv_map *map = self->subject.map;
    return self->background.a         ? self->background
           : map && map->background.a ? map->background
                                      : qv_rgb(0x303038);
}

static void draw(const viewer *self, qv_queue *queue, qv_camera camera, bool live) {
    qv_rect screen = qv_queue_screen(queue);
    qv_map_view view = {.area = {camera.x, camera.y, (float)screen.width / camera.zoom,
                                 (float)screen.height / camera.zoom},
                        .seconds = (double)self->ticks_played / QV_TICKS_PER_SECOND,
                        .font = self->font};
    qv_queue_clear(queue, background_of(self));
    qv_queue_set_camera(queue, camera);
    qv_subject_draw(&self->subject, queue, view, live);
}

static bool save_whole(const viewer *self, qv_error *error) {
    qv_rect bounds = self->subject.bounds;
    if (!qv_image_check_size(bounds.width, bounds.height, error)) {
        return qv_fail(error, "%s: is too large for one picture: %s", self->path, error->message);
    }
    qv_target target = {SDL_malloc(sizeof(qv_color) * bounds.width * bounds.height),
                        .format = QV_FORMAT_RGBA32};
    qv_queue *queue = qv_queue_create(self->images, bounds.width, bounds.height, error);
    qv_software *software = qv_software_create(nullptr, error);
    bool ok = (target.data || qv_fail_memory(error)) && queue && software;
    if (ok) {
        draw(self, queue, (qv_camera){(float)bounds.x, (float)bounds.y, 1}, false);
        ok = qv_software_render(software, &(qv_frame){.scene = queue}, &target, error) &&
             qv_png_save(self->screenshot, &(qv_pixels){target.data, bounds.width, bounds.height},
                         error);
    }
    qv_software_destroy(software);
    qv_queue_destroy(queue);
    SDL_free(target.data);
    return ok;
}

static void fit(viewer *self) {
    qv_area all = qv_subject_live_bounds(&self->subject, self->font);
    self->center = (qv_point){all.x + all.width / 2, all.y + all.height / 2};
    self->zoom = SDL_arraysize(zooms) - 1;
    while (self->zoom > 0 &&
           (all.width * zooms[self->zoom] > WIDTH || all.height * zooms[self->zoom] > HEIGHT)) {
        self->zoom--;
    }
}

static void pan(viewer *self, float x, float y) {
    self->center.x += x / zooms[self->zoom];
    self->center.y += y / zooms[self->zoom];
}

// What is under the screen's point `about` stays there.
static void zoom_by(viewer *self, int steps, qv_point about) {
    qv_point off = {about.x - WIDTH / 2.0F, about.y - HEIGHT / 2.0F};
    pan(self, off.x, off.y);
    self->zoom = SDL_clamp(self->zoom + steps, 0, (int)SDL_arraysize(zooms) - 1);
    pan(self, -off.x, -off.y);
}

static int either(bool (*test)(const qv_input *, qv_button), const qv_input *input, qv_button a,
                  qv_button b) {
    return test(input, a) || test(input, b);
}

static void steer(viewer *self, const qv_input *input) {
    qv_point mouse = {(float)input->mouse_x, (float)input->mouse_y};
    if (either(qv_input_down, input, QV_MOUSE_LEFT, QV_MOUSE_MIDDLE) &&
        !either(qv_input_pressed, input, QV_MOUSE_LEFT, QV_MOUSE_MIDDLE)) {
        pan(self, self->mouse.x - mouse.x, self->mouse.y - mouse.y);
    }
    self->mouse = mouse;
    int right = either(qv_input_down, input, QV_KEY_RIGHT, QV_KEY_D) -
                either(qv_input_down, input, QV_KEY_LEFT, QV_KEY_A);
    int down = either(qv_input_down, input, QV_KEY_DOWN, QV_KEY_S) -
               either(qv_input_down, input, QV_KEY_UP, QV_KEY_W);
    pan(self, (float)(right * PAN_PER_TICK), (float)(down * PAN_PER_TICK));
    int closer = either(qv_input_repeated, input, QV_KEY_EQUALS, QV_KEY_KEYPAD_PLUS) -
                 either(qv_input_repeated, input, QV_KEY_MINUS, QV_KEY_KEYPAD_MINUS);
    if (closer || input->wheel_y) {
        zoom_by(self, closer + input->wheel_y,
                closer ? (qv_point){WIDTH / 2.0F, HEIGHT / 2.0F} : mouse);
    }
    if (qv_input_pressed(input, QV_KEY_0)) {
        fit(self);
    }
    self->paused ^= qv_input_pressed(input, QV_KEY_SPACE);
    self->done |= qv_input_pressed(input, QV_KEY_ESCAPE);
}

// A broken file shows its message over the last good picture.
static void reload_if_changed(viewer *self) {
    bool changed = false;
    while (qv_files_changed(self->files)) {
        changed = true;
    }
    qv_subject fresh;
    if (changed && qv_subject_load(&fresh, self->images, self->files, self->path, &self->fault)) {
        qv_subject_free(&self->subject);
        self->subject = fresh;
        self->fault.message[0] = '\0';
    }
}

static void draw_live(const viewer *self, qv_queue *queue) {
    float zoom = zooms[self->zoom];
    draw(self, queue,
         (qv_camera){self->center.x - WIDTH / 2.0F / zoom, self->center.y - HEIGHT / 2.0F / zoom,
                     zoom},
         true);
    char status[160];
    snprintf(status, sizeof status, "%g%%    %s", (double)zoom * 100, KEYS);
    qv_text_paint paint = {.outline = qv_rgb(0)};
    qv_queue_set_layer(queue, QV_LAYER_UI);
    qv_draw_text(queue, self->font, status,
                 (qv_point){6, (float)(HEIGHT - 4 - qv_font_height(self->font))}, &paint);
    paint.color = qv_rgb(0xFF8080);
    qv_draw_text(queue, self->font, self->fault.message, (qv_point){6, 4}, &paint);
}

static bool show(viewer *self, qv_error *error) {
    qv_window_desc desc = {.title = qv_path_name(self->path),
                           .width = WIDTH,
                           .height = HEIGHT,
                           .images = self->images};
    qv_window *window = qv_window_open(&desc, error);
    bool ok = window != nullptr;
    fit(self);
    while (ok && !self->done && qv_window_poll(window)) {
        for (const qv_input *input; (input = qv_window_tick(window));) {
            steer(self, input);
            self->ticks_played += !self->paused;
            if (++self->ticks % TICKS_BETWEEN_CHECKS == 0) {
                reload_if_changed(self);
            }
        }
        draw_live(self, qv_window_queue(window));
        ok = qv_window_present(window, nullptr, error);
    }
    qv_window_close(window);
    return ok;
}

int qv_view_command(int argc, char **argv) {
    viewer self = {};
    const char *background = nullptr;
    const qv_option options[] = {
        {nullptr, "FILE", &self.path, "name an image, a sheet or a map"},
        {"--background", "COLOUR", &background, "a name, or '#rrggbb' in quotes"},
        {"--screenshot", "FILE.png", &self.screenshot, "write all of it at 1:1, with no window"},
        {}};
    int status = qv_begin_command(argc, argv, help, options);
    if (status != QV_GO_ON) {
        return status;
    }
    if (background && !qv_color_parse(background, &self.background)) {
        return qv_wrong_usage(argv[0], "\"%s\" is not a colour", background);
    }
    qv_error error;
    self.images = qv_images_create(&error);
    self.files = qv_files_create(nullptr, &error);
    self.font = self.images ? qv_font_create(self.images, nullptr, &error) : nullptr;
    bool ok = self.font && self.files &&
              qv_subject_load(&self.subject, self.images, self.files, self.path, &error) &&
              (self.screenshot ? save_whole(&self, &error) : show(&self, &error));
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }
    qv_subject_free(&self.subject);
    qv_font_destroy(self.font);
    qv_files_destroy(self.files);
    qv_images_destroy(self.images);
    return ok ? QV_EXIT_SUCCESS : QV_EXIT_FAULT;
}

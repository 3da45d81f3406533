// The rest of the program around a fragment of C. It fails if the fragment has an error, or queues
// fewer draws than its one argument.
#include "manual/around/fragment.h"

#include <stdio.h>
#include <stdlib.h>

constexpr int WIDTH = 320;
constexpr int HEIGHT = 180;

qv_error error;
qv_window *window;
qv_images *images;
qv_queue *queue, *old_queue;
qv_image hero;
qv_color top = {0, 0, 255, 255}, bottom = {255, 255, 255, 255};
qv_point at = {5, 5}, from = {10, 10}, to = {90, 30}, center = {160, 90};
qv_point points[3] = {{200, 20}, {240, 20}, {220, 60}};
qv_point earlier_places[4] = {{58, 70}, {56, 70}, {54, 70}, {52, 70}};
float x = 60, y = 70, z = 1, width = 40, height = 30, radius = 20;
float seconds = 0.3F, progress = 0.5F, jump_height = 6;
int count = 3;
uint16_t data[64 * 64];
qv_color pixels[WIDTH * HEIGHT];

void move(const qv_input *input) {
    x += qv_input_down(input, QV_KEY_LEFT) ? -1 : 1;
}

void draw(qv_queue *into, float between) {
    qv_queue_clear(into, top);
    qv_draw_sprite(into, &(qv_sprite){hero, x + between, y});
}

int main(int argc, char **argv) {
    window = qv_window_open(&(qv_window_desc){.width = WIDTH, .height = HEIGHT}, &error);
    if (window) {
        images = qv_window_images(window);
        queue = qv_window_queue(window);
        old_queue = qv_queue_create(images, WIDTH, HEIGHT, &error);
        hero = qv_image_create(images, &(qv_pixels){data, 64, 64, .format = QV_FORMAT_RGB565},
                               nullptr, &error);
        fragment();
    }
    size_t wanted = argc > 1 ? strtoul(argv[1], nullptr, 10) : 0;
    if (!error.message[0] && qv_queue_count(queue) < wanted) {
        qv_fail(&error, "only %d of its draws reach the screen", (int)qv_queue_count(queue));
    }
    (void)fputs(error.message, stderr);
    (void)fflush(stderr);
    _Exit(error.message[0] != '\0'); // with no leak check, since fragments free nothing
}

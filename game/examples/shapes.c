// Points, lines, rectangles, circles, gradients and polygons.
#include "support/example.h"

int main() {
    example app = example_open("Shapes");
    const qv_paint gold = {qv_rgb(0xFFD060)}, ink = {qv_rgb(0x282040), .stroke = 3};
    while (example_next(&app)) {
        qv_queue *queue = app.queue;
        qv_queue_clear(queue, qv_rgb(0));
        qv_draw_gradient(queue, &(qv_gradient){0, 0, WIDTH, HEIGHT, .from = qv_rgb(0x201850),
                                               .to = qv_rgb(0xE07870)});
        for (int i = 0; i < 90; i++) {
            qv_point star = {(float)(i * i * 37 % WIDTH), (float)(i * 53 % 140)};
            qv_draw_point(queue, star, &(qv_paint){qv_rgb(0xFFFFFF)});
        }
        qv_draw_circle(queue, (qv_point){390, 70}, 28, &gold);
        qv_draw_circle(queue, (qv_point){390, 70}, 40,
                       &(qv_paint){qv_rgba(0xFFD060, 90), .stroke = 4});

        const qv_point hills[] = {{0, 200},   {70, 150},    {130, 205},      {250, 170}, {330, 215},
                                  {420, 160}, {WIDTH, 190}, {WIDTH, HEIGHT}, {0, HEIGHT}};
        qv_draw_polygon(queue, hills, 9, &(qv_paint){qv_rgb(0x483868)});
        qv_draw_rect(queue, (qv_area){180, 140, 50, 100}, &(qv_paint){qv_rgb(0xC8A890)});
        qv_draw_rect(queue, (qv_area){180, 140, 50, 100}, &ink);
        qv_draw_rect(queue, (qv_area){198, 205, 14, 32}, &gold);

        qv_point hub = {205, 140}, star[10];
        for (int i = 0; i < 10; i++) {
            float angle = app.seconds / 2 + (float)i * 0.6283F, reach = i % 2 ? 14 : 36;
            star[i] = (qv_point){80 + reach * cosf(angle), 70 + reach * sinf(angle)};
            if (i % 2) {
                qv_draw_line(queue, hub,
                             (qv_point){hub.x + 64 * cosf(angle), hub.y + 64 * sinf(angle)}, &ink);
            }
        }
        qv_draw_polygon(queue, star, 10, &gold);
        example_show(&app, nullptr);
    }
    return example_close(&app);
}

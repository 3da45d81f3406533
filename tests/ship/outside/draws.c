// Prints a pixel that the software renderer has drawn.
#include <quarterview/quarterview.h>
#include <stdio.h>

int main() {
    qv_color pixels[4 * 4] = {};
    qv_images *images = qv_images_create(nullptr);
    qv_queue *queue = qv_queue_create(images, 4, 4, nullptr);
    qv_software *software = qv_software_create(nullptr, nullptr);
    qv_queue_clear(queue, qv_rgb(0xFF00FF));
    qv_software_render(software, &(qv_frame){.scene = queue},
                       &(qv_target){pixels, .format = QV_FORMAT_RGBA32}, nullptr);
    printf("%d %d %d\n", pixels[5].r, pixels[5].g, pixels[5].b);
    qv_software_destroy(software);
    qv_queue_destroy(queue);
    qv_images_destroy(images);
    return 0;
}

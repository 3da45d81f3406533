#include "render/software/ground.h"
#include "render/submit.h"

qv_queue *qv_queue_create(qv_images *images, int width, int height, qv_error *error) {
    if (width < 1 || height < 1) {
        qv_fail(error, "a queue's screen of %dx%d has no pixels", width, height);
        return nullptr;
    }
    if (!qv_image_check_size(width, height, error)) {
        return nullptr;
    }
    qv_queue *queue = SDL_malloc(sizeof *queue);
    if (!queue) {
        qv_fail_memory(error);
        return nullptr;
    }
    *queue = (qv_queue){.images = images, .width = width, .height = height};
    qv_queue_clear(queue, (qv_color){});
    return queue;
}

void qv_queue_destroy(qv_queue *queue) {
    if (!queue) {
        return;
    }
    for (int layer = 0; layer < QV_LAYER_COUNT; layer++) {
        SDL_free(queue->layers[layer].commands.items);
        SDL_free(queue->layers[layer].depths);
        SDL_free(queue->layers[layer].order.items);
    }
    SDL_free(queue->figures.items);
    SDL_free(queue->spans.items);
    SDL_free(queue->scratch.items);
    qv_ground_destroy(queue->ground);
    SDL_free(queue);
}

void qv_queue_clear(qv_queue *queue, qv_color background) {
    for (int layer = 0; layer < QV_LAYER_COUNT; layer++) {
        qv_draw_list *list = &queue->layers[layer];
        list->commands.count = list->order.count = list->sorted_count = 0;
    }
    queue->figures.count = queue->spans.count = 0;
    queue->background = background;
    queue->ambient = qv_rgb(0xFFFFFF);
    queue->out_of_memory = false;
    queue->layer = QV_LAYER_WORLD;
    qv_queue_set_camera(queue, (qv_camera){});
    qv_queue_set_clip(queue, nullptr);
}

static void update_view(qv_queue *queue) {
    qv_camera camera = queue->layer == QV_LAYER_UI ? (qv_camera){} : queue->camera;
    // A negative zoom becomes NaN, so that nothing is drawn.
    double zoom = camera.zoom > 0 ? camera.zoom : camera.zoom == 0 ? 1 : NAN;
    queue->view.zoom = zoom;
    queue->view.is_unusual = zoom != 1 || queue->layer == QV_LAYER_LIGHT;
    queue->view.x = floor(camera.x * zoom + 0.5);
    queue->view.y = floor(camera.y * zoom + 0.5);
    queue->view.snap_x = QV_SNAP_BIAS - queue->view.x;
    queue->view.snap_y = QV_SNAP_BIAS - queue->view.y;
    queue->view.list = &queue->layers[queue->layer];
}

void qv_queue_set_layer(qv_queue *queue, qv_layer layer) {
    queue->layer = (unsigned)layer < QV_LAYER_COUNT ? layer : QV_LAYER_WORLD;
    update_view(queue);
}

void qv_queue_set_camera(qv_queue *queue, qv_camera camera) {
    queue->camera = camera;
    update_view(queue);
}

static int16_t within(int64_t value, int most) {
    return (int16_t)SDL_clamp(value, 0, most);
}

void qv_queue_set_clip(qv_queue *queue, const qv_rect *clip) {
    qv_rect rect = clip ? *clip : qv_queue_screen(queue);
    queue->clip = (qv_box){within(rect.x, queue->width), within(rect.y, queue->height),
                           within((int64_t)rect.x + rect.width, queue->width),
                           within((int64_t)rect.y + rect.height, queue->height)};
}

void qv_queue_set_ambient(qv_queue *queue, qv_color ambient) {
    queue->ambient = ambient;
}

qv_images *qv_queue_images(const qv_queue *queue) {
    return queue->images;
}

qv_rect qv_queue_screen(const qv_queue *queue) {
    return (qv_rect){0, 0, queue->width, queue->height};
}

size_t qv_queue_count(const qv_queue *queue) {
    size_t count = 0;
    for (int layer = 0; layer < QV_LAYER_COUNT; layer++) {
        count += queue->layers[layer].commands.count;
    }
    return count;
}

bool qv_draw_list_grow(qv_draw_list *list) {
    size_t wanted = list->capacity + 1, capacity = list->capacity;
    if (wanted > UINT32_MAX / 2 ||
        !qv_array_grow(&list->depths, &capacity, wanted, sizeof *list->depths) ||
        !QV_RESERVE(list->commands, capacity)) {
        return false;
    }
    list->capacity = capacity;
    return true;
}

void qv_queue_submit(qv_queue *queue, qv_layer layer, float z, qv_command command,
                     const qv_figure *figure) {
    if (command.blend >= QV_BLEND_COUNT || command.tone.a == 0) {
        return;
    }
    if (figure) {
        command.detail = (uint32_t)queue->figures.count;
        qv_figure *kept = qv_queue_figure(queue);
        if (!kept) {
            return;
        }
        *kept = *figure;
    }
    command.blend = qv_layer_blend(layer, command.blend);
    qv_command *place = qv_queue_append(queue, layer, z);
    if (place) {
        *place = command;
    }
}

// The scenes of games.lua, made through the C interface from the same pictures and map.
#include "base/array.h"
#include "bench/growth/jobs.h"

#include <SDL_stdinc.h>
#include <quarterview/quarterview.h>
#include <string.h>

typedef struct stage {
    qv_window *window;
    qv_world *world;
    qv_font *font;
    qv_image dot;
    qv_text text;
    int size, labels;
    qv_error error;
} stage;

static void *must(stage *on, void *made) {
    require(made, on->error.message);
    return made;
}

static void *add(stage *on, qv_object *object, const qv_behavior *behavior) {
    return must(on, qv_object_add_part(on->world, object, behavior, &on->error));
}

static qv_vec3 screen_place(int i) {
    return (qv_vec3){(float)(i * 37 % 640), (float)(i * 101 % 359)};
}

static qv_object *put_on_screen(stage *on, int i) {
    qv_object *object = must(on, qv_object_create(on->world, &on->error));
    object->at = screen_place(i);
    return object;
}

static qv_object *put_on_map(stage *on, int i) {
    int across = (int)SDL_sqrt(on->size) + 1;
    qv_object *object = must(on, qv_object_create(on->world, &on->error));
    object->at = (qv_vec3){(float)(i % across * 2), (float)(i - i % across) * 2 / (float)across};
    object->image = on->dot;
    return object;
}

static void load_map(stage *on) {
    qv_map *map =
        must(on, qv_map_load(qv_window_images(on->window), nullptr, "map.tmx", &on->error));
    qv_world_scene(on->world)->unit = QV_UNIT_TILE;
    require(qv_world_set_map(on->world, map, &on->error), on->error.message);
}

static void make_sprite(stage *on, int i) {
    qv_object *object = put_on_screen(on, i);
    object->image = on->dot;
    object->velocity = (qv_vec3){9, 5};
}

static void make_label(stage *on, int i) {
    on->labels = i;
}

static void make_particles(stage *on, int i) {
    qv_emitter *emitter = add(on, put_on_screen(on, i), &qv_emitter_behavior);
    emitter->burst = 100;
    emitter->life = (qv_point){9, 9};
    emitter->area = (qv_point){99, 99};
}

static void make_light(stage *on, int i) {
    qv_world_scene(on->world)->ambient = qv_rgb(0x222233);
    qv_lamp *light = add(on, put_on_screen(on, i), &qv_lamp_behavior);
    light->flicker = 0.2F;
}

static void make_walker(stage *on, int i) {
    qv_object *object = put_on_map(on, i);
    qv_navigator *navigator = add(on, object, &qv_navigator_behavior);
    navigator->goal = (qv_vec3){SDL_fabsf(object->at.x - 10), SDL_fabsf(object->at.y - 8)};
    navigator->going = true;
}

static void make_box(stage *on, int i) {
    qv_world_scene(on->world)->camera.zoom = 0.25F;
    put_on_map(on, i)->velocity = (qv_vec3){1, 0.5F};
}

static const struct scene {
    const char *feature;
    void (*make)(stage *on, int i);
    bool has_map;
} scenes[] = {{"sprites", make_sprite},
              {"labels", make_label},
              {"emitters of 100 particles", make_particles},
              {"lights", make_light},
              {"paths", make_walker, true},
              {"objects in depth order", make_box, true},
              {"Tiled cells", nullptr, true}};

static bool draw_labels(stage *on, qv_queue *queue) {
    for (int i = 1; i <= on->labels; i++) {
        char words[32];
        SDL_snprintf(words, sizeof words, "HP %d", i);
        if (!qv_text_lay_out(&on->text, words, &(qv_text_style){on->font}, &on->error)) {
            return false;
        }
        qv_vec3 at = screen_place(i);
        qv_text_draw(&on->text, queue, (qv_point){at.x, at.y}, SIZE_MAX,
                     &(qv_text_paint){.outline = qv_rgb(0)});
    }
    return true;
}

static bool show_frame(void *data) {
    stage *on = data;
    qv_queue *queue = qv_window_queue(on->window);
    return qv_window_poll(on->window) && qv_world_tick(on->world, nullptr, &on->error) &&
           qv_world_draw(on->world, queue, 1, &on->error) && draw_labels(on, queue) &&
           qv_window_present(on->window, nullptr, &on->error);
}

static void set_up(stage *on, qv_renderer renderer) {
    qv_window_desc desc = {.renderer = renderer, .headless = true};
    on->window = must(on, qv_window_open(&desc, &on->error));
    require(qv_window_renderer(on->window) == renderer, "there is no such renderer here");
    qv_images *images = qv_window_images(on->window);
    on->world = must(on, qv_world_create(&(qv_world_desc){640, 360, images}, &on->error));
    on->font = must(on, qv_font_create(images, nullptr, &on->error));
    on->dot = qv_image_load(images, nullptr, "dot.png", nullptr, &on->error);
    require(on->dot.generation, on->error.message);
}

double time_world(const trial *asked) {
    const struct scene *scene = scenes;
    while (strcmp(scene->feature, asked->feature) != 0) {
        require(++scene < scenes + QV_COUNT(scenes), "that feature has no scene in C");
    }
    double start = processor_ms();
    stage on = {.size = asked->size};
    set_up(&on, strcmp(asked->job, "hardware") == 0 ? QV_RENDERER_HARDWARE : QV_RENDERER_SOFTWARE);
    if (scene->has_map) {
        load_map(&on);
    }
    for (int i = 1; scene->make && i <= asked->size; i++) {
        scene->make(&on, i);
    }
    require(show_frame(&on), on.error.message);
    return is_frames(asked->job) ? time_frames(show_frame, &on) : processor_ms() - start;
}

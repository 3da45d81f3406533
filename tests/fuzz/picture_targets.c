// Maps, sheets and images.
#include "fuzz/target.h"

#include <quarterview/image/sheet.h>
#include <quarterview/map/map_draw.h>
#include <quarterview/render/software.h>

constexpr int SIDE = 48;

typedef struct easel {
    qv_images *images;
    qv_files *files;
    qv_queue *queue;
    qv_error error;
} easel;

static easel set_up(fuzz_folder *folder) {
    qv_file_source source = fuzz_source(folder);
    easel made = {qv_images_create(nullptr),
                  qv_files_create(&(qv_files_desc){".", &source}, nullptr)};
    made.queue = qv_queue_create(made.images, SIDE, SIDE, nullptr);
    return made;
}

static void render(const easel *on) {
    uint16_t pixels[SIDE * SIDE];
    qv_software *software = qv_software_create(&(qv_software_desc){.threads = 1}, nullptr);
    qv_software_render(software, &(qv_frame){on->queue}, &(qv_target){pixels, 0, QV_FORMAT_RGB565},
                       nullptr);
    qv_software_destroy(software);
}

static bool take_down(easel *on, bool loaded) {
    require(loaded || *on->error.message, "a file was refused with no message");
    qv_queue_destroy(on->queue);
    qv_files_destroy(on->files);
    qv_images_destroy(on->images);
    return loaded;
}

static bool run_map(const uint8_t *data, size_t size) {
    fuzz_folder folder = {"maps/input.tmx", data, size};
    easel on = set_up(&folder);
    qv_map *map = qv_map_load(on.images, on.files, folder.name, &on.error);
    bool loaded = map != nullptr;
    if (loaded) {
        qv_area bounds = qv_map_picture_bounds(map);
        qv_map_draw(map, on.queue, &(qv_map_view){{0, 0, SIDE, SIDE}, 1.25});
        qv_map_draw(map, on.queue, &(qv_map_view){{bounds.x, bounds.y, SIDE, SIDE}});
        render(&on);
        qv_map_destroy(map);
    }
    return take_down(&on, loaded);
}

static void seed_map(seed_sink sink) {
    seed_files(sink,
               (const char *[]){"maps/side.tmx", "maps/chunks.tmx", "maps/isle.tmj", nullptr});
}

const fuzz_target map_target = {"map", run_map, seed_map, true};

static bool run_sheet(const uint8_t *data, size_t size) {
    fuzz_folder folder = {"art/input.json", data, size};
    easel on = set_up(&folder);
    qv_sheet *sheet = qv_sheet_load(on.images, on.files, folder.name, nullptr, &on.error);
    bool loaded = sheet != nullptr;
    for (int i = -1; loaded && i < qv_sheet_animation_count(sheet); i++) {
        int index = qv_sheet_frame_at(sheet, i, qv_sheet_duration(sheet, i) * 1.7);
        const qv_sheet_frame *frame = qv_sheet_get_frame(sheet, index);
        require(frame, "an animation shows a frame that its sheet lacks");
        qv_sheet_find_slice(sheet, "feet", index);
        qv_draw_sprite(
            on.queue, &(qv_sprite){frame->image, .origin = QV_ORIGIN_PIVOT, .pivot = frame->pivot});
    }
    if (loaded) {
        render(&on);
        qv_sheet_destroy(sheet);
    }
    return take_down(&on, loaded);
}

static void seed_sheet(seed_sink sink) {
    seed_files(sink, (const char *[]){"art/cat.json", "art/coin.json", "art/hash.json",
                                      "art/pages.json", nullptr});
}

const fuzz_target sheet_target = {"sheet", run_sheet, seed_sheet, true};

static bool run_image(const uint8_t *data, size_t size) {
    easel on = set_up(&(fuzz_folder){""});
    qv_image_options options = {.key_corner = size % 2 != 0};
    qv_image image = qv_image_decode(on.images, data, size, &options, &on.error);
    if (image.generation) {
        qv_draw_sprite(on.queue, &(qv_sprite){image});
        render(&on);
    }
    return take_down(&on, image.generation != 0);
}

// PNG files go to a library that has fuzzers of its own, and their checksums stop most changes. BMP
// files are ours to read.
static void seed_image(seed_sink sink) {
    static const uint8_t depths[] = {1, 4, 8, 16, 24, 32};
    seed_files(sink, (const char *[]){"art/spark.png", "art/cat.png", nullptr});
    for (size_t i = 0; i < sizeof depths; i++) {
        uint8_t bmp[128] = {'B', 'M', [10] = 70, [14] = 40, [18] = 3, [22] = 2, [26] = 1, [46] = 2};
        bmp[28] = depths[i];
        sink(bmp, sizeof bmp);
    }
}

const fuzz_target image_target = {"image", run_image, seed_image};

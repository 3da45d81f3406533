// Loads a 1024 × 1024 map of four layers in each of Tiled's encodings, beside the libraries alone
// reading, parsing and inflating the same file. Then draws one view of a small and a large map.
#include "map/tiled/reader.h"
#include "support/base64.h"
#include "support/dice.h"

#include <quarterview/image/image_file.h>
#include <quarterview/map/map_draw.h>

#include <SDL_stdinc.h>
#include <expat.h>
#include <quarterview/platform/clock.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>
#include <zstd.h>

#define FOLDER QV_BINARY_DIR "/scratch/map_bench/"
enum { SIDE = 1024, LAYERS = 4, CHUNK = 16, RUNS = 3, BYTES = SIDE * SIDE * 4 };

typedef enum packing { CSV, ELEMENTS, BASE64, ZLIB, ZSTD } packing;

typedef struct row {
    const char *name;
    packing how;
    bool json, chunked;
} row;

static const row rows[] = {
    {"XML, CSV", CSV},
    {"XML, elements", ELEMENTS},
    {"XML, base64", BASE64},
    {"XML, zlib", ZLIB},
    {"XML, zstd", ZSTD},
    {"XML, zlib chunks", ZLIB, false, true},
    {"XML, CSV chunks", CSV, false, true},
    {"JSON, arrays", CSV, true},
    {"JSON, zlib", ZLIB, true},
    {"JSON, zstd", ZSTD, true},
};

static const char map_path[] = FOLDER "map";

static void require(bool ok, const char *message) {
    if (!ok) {
        fprintf(stderr, "%s\n", message);
        exit(1);
    }
}

static void *allocate(size_t size) {
    void *memory = calloc(size, 1);
    require(memory, "out of memory");
    return memory;
}

// Runs of one tile, as terrain has; the upper layers are emptier, and one tile in eight is flipped.
static void fill(uint32_t *gids, size_t count, int layer, uint64_t *dice) {
    for (size_t i = 0; i < count; i++) {
        uint32_t gid = roll_between(dice, 0, layer * layer) ? 0 : roll_between(dice, 1, 1024);
        gid |= gid && roll(dice) % 8 == 0 ? 1U << 31 : 0;
        gids[i] = i > 0 && roll(dice) % 4 ? gids[i - 1] : gid;
    }
}

static void write_cells(FILE *file, const row *form, const uint32_t *gids, size_t count) {
    static char packed[BYTES], text[2 * BYTES];
    for (size_t i = 0; form->how <= ELEMENTS && i < count; i++) {
        fprintf(file, form->how == ELEMENTS ? "<tile gid=\"%u\"/>\n" : i ? ",%u" : "%u", gids[i]);
    }
    uLongf size = sizeof packed;
    if (form->how == ZLIB) {
        compress((Bytef *)packed, &size, (const Bytef *)gids, count * 4);
    } else if (form->how == ZSTD) {
        size = ZSTD_compress(packed, size, gids, count * 4, 3);
    }
    if (form->how >= BASE64) {
        to_base64(form->how == BASE64 ? (const void *)gids : packed,
                  form->how == BASE64 ? count * 4 : size, text);
        fputs(text, file);
    }
}

static void write_layer(FILE *file, const row *form, int layer) {
    static uint32_t gids[SIDE * SIDE];
    const char *encoding = form->how >= BASE64 ? "base64" : form->how == CSV ? "csv" : "";
    const char *compression = form->how == ZLIB ? "zlib" : form->how == ZSTD ? "zstd" : "";
    uint64_t dice = layer;
    fill(gids, QV_COUNT(gids), layer, &dice);
    if (form->json) {
        fprintf(file,
                "%s{\"type\":\"tilelayer\",\"encoding\":\"%s\",\"compression\":\"%s\",\"data\":%c",
                layer ? "," : "", encoding, compression, form->how == CSV ? '[' : '"');
        write_cells(file, form, gids, QV_COUNT(gids));
        fputs(form->how == CSV ? "]}" : "\"}", file);
        return;
    }
    fprintf(file, "<layer><data encoding=\"%s\" compression=\"%s\">", encoding, compression);
    for (int i = 0; form->chunked && i < SIDE * SIDE; i += CHUNK * CHUNK) {
        fprintf(file, "<chunk x=\"%d\" y=\"%d\" width=\"16\" height=\"16\">", i / CHUNK % SIDE,
                i / CHUNK / SIDE * CHUNK);
        write_cells(file, form, gids + i, CHUNK * CHUNK);
        fputs("</chunk>\n", file);
    }
    if (!form->chunked) {
        write_cells(file, form, gids, QV_COUNT(gids));
    }
    fputs("</data></layer>\n", file);
}

static void write_map(const row *form) {
    FILE *file = fopen(map_path, "wb");
    require(file, "the map cannot be written");
    if (form->json) {
        fputs("{\"orientation\":\"orthogonal\",\"width\":1024,\"height\":1024,\"tilewidth\":16,"
              "\"tileheight\":16,\"tilesets\":[{\"firstgid\":1,\"tilewidth\":16,\"tileheight\":16,"
              "\"image\":\"tiles.png\"}],\"layers\":[",
              file);
    } else {
        fprintf(file,
                "<map orientation=\"orthogonal\" width=\"1024\" height=\"1024\" tilewidth=\"16\" "
                "tileheight=\"16\" infinite=\"%d\"><tileset firstgid=\"1\" tilewidth=\"16\" "
                "tileheight=\"16\"><image source=\"tiles.png\"/></tileset>\n",
                form->chunked);
    }
    for (int layer = 0; layer < LAYERS; layer++) {
        write_layer(file, form, layer);
    }
    fputs(form->json ? "]}" : "</map>", file);
    fclose(file);
}

typedef struct baseline {
    packing how;
    char *text, *cells;
    size_t length, filled;
} baseline;

// None of the libraries decodes base64, so that step is the engine's.
static void unpack(baseline *self, char *text) {
    size_t size = self->how >= BASE64 ? qv_tiled_unbase64(NULL, &(cJSON){.valuestring = text}) : 0;
    uLongf room = BYTES;
    if (self->how == ZLIB && size > 0) {
        require(uncompress((Bytef *)self->cells + self->filled, &room, (Bytef *)text, size) == Z_OK,
                "zlib failed");
        self->filled += room;
    } else if (self->how == ZSTD && size > 0) {
        self->filled += ZSTD_decompress(self->cells + self->filled, room, text, size);
    }
}

static void XMLCALL on_text(void *context, const char *text, int length) {
    baseline *self = context;
    memcpy(self->text + self->length, text, length);
    self->length += length;
}

static void XMLCALL on_end(void *context, const char *name) {
    (void)name;
    baseline *self = context;
    self->text[self->length] = '\0';
    unpack(self, self->text);
    self->length = 0;
}

static void parse_alone(const row *form) {
    qv_bytes file;
    require(qv_file_read(NULL, map_path, SIZE_MAX, &file, NULL), "the map cannot be read");
    baseline self = {form->how, allocate(file.size), allocate((LAYERS + 1) * (size_t)BYTES)};
    if (form->json) {
        cJSON *root = cJSON_Parse(file.data);
        for (const cJSON *layer = qv_member(root, "layers")->child; layer; layer = layer->next) {
            unpack(&self, qv_member(layer, "data")->valuestring);
        }
        cJSON_Delete(root);
    } else {
        XML_Parser parser = XML_ParserCreate(NULL);
        XML_SetUserData(parser, &self);
        XML_SetCharacterDataHandler(parser, on_text);
        XML_SetEndElementHandler(parser, on_end);
        require(XML_Parse(parser, file.data, (int)file.size, true), "Expat failed");
        XML_ParserFree(parser);
    }
    free(self.text);
    free(self.cells);
    SDL_free(file.data);
}

static void load(const row *form) {
    (void)form;
    qv_error error;
    qv_images *images = qv_images_create(&error);
    qv_map *map = qv_map_load(images, NULL, map_path, &error);
    require(map, error.message);
    qv_map_destroy(map);
    qv_images_destroy(images);
}

static double milliseconds(void) {
    return qv_seconds() * 1000;
}

// Each run starts from a fresh heap, as a game's first load does.
static double time_apart(void (*work)(const row *), const row *form, double *megabytes) {
    fflush(stdout);
    double start = milliseconds();
    pid_t child = fork();
    if (child == 0) {
        work(form);
        _exit(0);
    }
    int status = 0;
    struct rusage usage;
    require(wait4(child, &status, 0, &usage) == child && status == 0, "a run failed");
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    *megabytes = (double)usage.ru_maxrss / 1024;
    return milliseconds() - start;
}

static void compare(const row *form) {
    double megabytes = 0;
    double alone = 1e9;
    double ours = 1e9;
    time_apart(write_map, form, &megabytes);
    for (int run = 0; run < RUNS; run++) {
        double took = time_apart(parse_alone, form, &megabytes);
        alone = SDL_min(alone, took);
        took = time_apart(load, form, &megabytes);
        ours = SDL_min(ours, took);
    }
    printf("%-18s %8.1f %8.1f %8.1f %6.2f %8.0f\n", form->name,
           (double)qv_file_describe(NULL, map_path).size / 1e6, alone, ours, ours / alone,
           megabytes);
}

static void time_drawing(qv_orientation orientation, int side) {
    enum { FRAMES = 200, WIDTH = 640, HEIGHT = 360 };
    qv_images *images = qv_images_create(NULL);
    qv_queue *queue = qv_queue_create(images, WIDTH, HEIGHT, NULL);
    qv_map *map = qv_map_create(images, &(qv_grid){orientation, 32, 16}, side, side, NULL);
    qv_image page = qv_image_load(images, NULL, FOLDER "tiles.png", NULL, NULL);
    uint32_t tile = qv_map_add_tile(
        map, &(qv_tile){.image = qv_image_copy(images, page, (qv_rect){0, 0, 32, 16}, NULL)}, NULL);
    for (int i = 0; i < side * side; i++) {
        qv_map_place(map, (qv_cell){i % side, i / side}, 0, tile, NULL);
    }
    qv_point middle = qv_grid_project(&map->grid, (qv_point){(float)side / 2, (float)side / 2}, 0);
    qv_area seen = {middle.x - WIDTH / 2.0F, middle.y - HEIGHT / 2.0F, WIDTH, HEIGHT};
    double start = milliseconds();
    for (int frame = 0; frame < FRAMES; frame++) {
        qv_queue_clear(queue, qv_rgb(0));
        qv_queue_set_camera(queue, (qv_camera){seen.x, seen.y});
        qv_map_draw(map, queue, &(qv_map_view){.area = seen});
    }
    printf("%s, %4d cells a side: %zu draws queued in %.0f µs\n",
           orientation == QV_GRID_ISOMETRIC ? "isometric " : "orthogonal", side,
           qv_queue_count(queue), (milliseconds() - start) * 1000 / FRAMES);
    qv_map_destroy(map);
    qv_queue_destroy(queue);
    qv_images_destroy(images);
}

int main(void) {
    enum { PAGE = 512 };
    qv_color *pixels = allocate(sizeof *pixels * PAGE * PAGE);
    for (uint32_t i = 0; i < PAGE * PAGE; i++) {
        pixels[i] = qv_rgb(i / 4 * 0x010305U);
    }
    qv_error error;
    require(qv_folder_create(FOLDER, &error) &&
                qv_png_save(FOLDER "tiles.png", &(qv_pixels){pixels, PAGE, PAGE}, &error),
            error.message);
    free(pixels);
    printf("%-18s %8s %8s %8s %6s %8s\n", "1024² × 4 layers", "file MB", "alone ms", "load ms",
           "ratio", "peak MB");
    for (size_t i = 0; i < QV_COUNT(rows); i++) {
        compare(&rows[i]);
    }
    qv_file_remove(map_path, NULL);
    for (int i = 0; i < 4; i++) {
        time_drawing(i / 2 ? QV_GRID_ISOMETRIC : QV_GRID_ORTHOGONAL, i % 2 ? SIDE : 64);
    }
    return 0;
}

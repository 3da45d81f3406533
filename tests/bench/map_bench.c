// Loads a 1024 × 1024 map of four layers in each of Tiled's encodings, beside the libraries alone
// reading, parsing and inflating the same file. Prints a Markdown table.
#include "apart.h"
#include "map/tiled/reader.h"
#include "support/base64.h"
#include "support/dice.h"

#include <quarterview/image/image_file.h>

#include <SDL_stdinc.h>
#include <expat.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#define FOLDER QV_BINARY_DIR "/scratch/map_bench/"
constexpr int SIDE = 1024;
constexpr int LAYERS = 4;
constexpr int CHUNK = 16;
constexpr int RUNS = 3;
constexpr int BYTES = SIDE * SIDE * 4;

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

static double write_map(const void *data) {
    const row *form = data;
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
    return 0;
}

typedef struct baseline {
    packing how;
    char *text, *cells;
    size_t length, filled;
} baseline;

// None of the libraries decodes base64, so that step is the engine's.
static void unpack(baseline *self, char *text) {
    size_t size =
        self->how >= BASE64 ? qv_tiled_unbase64(nullptr, &(cJSON){.valuestring = text}) : 0;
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

static void XMLCALL on_end(void *context, const char *) {
    baseline *self = context;
    self->text[self->length] = '\0';
    unpack(self, self->text);
    self->length = 0;
}

static double parse_alone(const void *data) {
    const row *form = data;
    qv_bytes file;
    require(qv_file_read(nullptr, map_path, SIZE_MAX, &file, nullptr), "the map cannot be read");
    baseline self = {form->how, allocate(file.size), allocate((LAYERS + 1) * (size_t)BYTES)};
    if (form->json) {
        cJSON *root = cJSON_Parse(file.data);
        for (const cJSON *layer = qv_member(root, "layers")->child; layer; layer = layer->next) {
            unpack(&self, qv_member(layer, "data")->valuestring);
        }
        cJSON_Delete(root);
    } else {
        XML_Parser parser = XML_ParserCreate(nullptr);
        XML_SetUserData(parser, &self);
        XML_SetCharacterDataHandler(parser, on_text);
        XML_SetEndElementHandler(parser, on_end);
        require(XML_Parse(parser, file.data, (int)file.size, true), "Expat failed");
        XML_ParserFree(parser);
    }
    free(self.text);
    free(self.cells);
    SDL_free(file.data);
    return 0;
}

static double load(const void *) {
    qv_error error;
    qv_images *images = qv_images_create(&error);
    qv_map *map = qv_map_load(images, nullptr, map_path, &error);
    require(map, error.message);
    qv_map_destroy(map);
    qv_images_destroy(images);
    return 0;
}

static cost cost_of(double (*work)(const void *), const row *form) {
    cost spent;
    require(run_apart(work, form, &spent), "a run failed");
    return spent;
}

static void compare(const row *form) {
    cost alone = {1e9};
    cost ours = {1e9};
    cost_of(write_map, form);
    for (int run = 0; run < RUNS; run++) {
        cost spent = cost_of(parse_alone, form);
        alone = spent.ms < alone.ms ? spent : alone;
        spent = cost_of(load, form);
        ours = spent.ms < ours.ms ? spent : ours;
    }
    printf("| %s | %.1f | %.0f | %.0f | %.1f× | %.0f |\n", form->name,
           (double)qv_file_describe(nullptr, map_path).size / 1e6, ours.ms, alone.ms,
           ours.ms / alone.ms, ours.megabytes);
}

int main() {
    constexpr int PAGE = 512;
    qv_color *pixels = allocate(sizeof *pixels * PAGE * PAGE);
    for (uint32_t i = 0; i < PAGE * PAGE; i++) {
        pixels[i] = qv_rgb(i / 4 * 0x010305U);
    }
    qv_error error;
    require(qv_folder_create(FOLDER, &error) &&
                qv_png_save(FOLDER "tiles.png", &(qv_pixels){pixels, PAGE, PAGE}, &error),
            error.message);
    free(pixels);
    puts("| Encoding | File, MB | Loading, ms | Parsing alone, ms | Ratio | Peak MB |\n"
         "|---|---|---|---|---|---|");
    for (size_t i = 0; i < QV_COUNT(rows); i++) {
        compare(&rows[i]);
    }
    qv_file_remove(map_path, nullptr);
    return 0;
}

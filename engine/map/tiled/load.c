#include "map/tiled/reader.h"
#include "map/tiled/xml.h"
#include "map/zigzag.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

void *qv_tiled_got(qv_tiled *reader, void *memory) {
    if (!memory && qv_tiled_ok(reader)) {
        qv_fail_memory(&reader->fault);
    }
    qv_error cause;
    if (reader->document && !qv_map_hold_room(reader->map, reader->scratch.size, &cause)) {
        qv_document_fail(reader->document, reader->document->root, "%s", cause.message);
    }
    return memory;
}

const char *qv_tiled_keep(qv_tiled *reader, const char *text) {
    const char *copy =
        *text ? qv_tiled_got(reader, qv_arena_text(qv_tiled_arena(reader), text, strlen(text)))
              : nullptr;
    return copy ? copy : "";
}

static bool parse(qv_tiled_file *file) {
    if (file->text.data[strspn(file->text.data, " \t\r\n")] == '<') {
        return qv_document_parse_tiled_xml(&file->document, file->text);
    }
    bool ok = qv_document_parse_json(&file->document, file->text);
    SDL_free(file->text.data);
    file->text = (qv_bytes){};
    return ok;
}

// A file that cannot be read is reported in `cause`; any other fault, in the reader.
static qv_tiled_file *open_file(qv_tiled *reader, const char *path, qv_error *cause) {
    qv_tiled_file *file = qv_name_find(&reader->opened, path);
    if (file) {
        return file;
    }
    file = QV_NEW(&reader->scratch, qv_tiled_file, 1);
    const char *kept =
        qv_arena_print(reader->map ? qv_tiled_arena(reader) : &reader->scratch, "%s", path);
    if (!file || !kept || !qv_name_put(&reader->opened, &reader->scratch, kept, file)) {
        return qv_tiled_got(reader, nullptr);
    }
    file->document = (qv_document){.path = kept, .fault = &reader->fault};
    return qv_file_read_text(reader->files, path, QV_DOCUMENT_LIMIT, &file->text, cause) &&
                   parse(file)
               ? file
               : nullptr;
}

static bool check_type(const qv_document *document, const char *type) {
    const char *found = qv_member_text(document, document->root, "type", type);
    return strcmp(found, type) == 0 ||
           qv_document_fail(document, document->root, "this is a \"%.40s\", not a Tiled %s", found,
                            type);
}

qv_tiled_file *qv_tiled_open(qv_tiled *reader, const qv_document *document, const cJSON *node,
                             const char *key, const char *type) {
    qv_path path;
    qv_error cause = {};
    const char *name = qv_member_text(document, node, key, "");
    qv_tiled_file *file = qv_tiled_ok(reader) && qv_path_beside(&path, document->path, name, &cause)
                              ? open_file(reader, path.text, &cause)
                              : nullptr;
    if (!file) {
        qv_document_fail(document, qv_member(node, key), "the %s %s", type, cause.message);
    }
    return file && check_type(&file->document, type) ? file : nullptr;
}

static qv_grid read_grid(const qv_document *document) {
    const cJSON *root = document->root;
    const int most = QV_IMAGE_MAX_SIDE;
    qv_grid grid = {};
    grid.orientation = qv_member_choice(document, root, "orientation",
                                        "orthogonal, isometric, staggered, hexagonal, oblique");
    grid.tile_width = qv_member_int(document, root, "tilewidth", 1, 1, most);
    grid.tile_height = qv_member_int(document, root, "tileheight", 1, 1, most);
    grid.stagger_columns = qv_member_choice(document, root, "staggeraxis", "y, x");
    grid.stagger_even = qv_member_choice(document, root, "staggerindex", "odd, even");
    grid.hex_side = qv_member_int(document, root, "hexsidelength", 0, -most, most);
    grid.skew_x = qv_member_int(document, root, "skewx", 0, -most, most);
    grid.skew_y = qv_member_int(document, root, "skewy", 0, -most, most);
    return grid;
}

static bool create_map(qv_tiled *reader, qv_document *document) {
    const cJSON *root = document->root;
    if (!check_type(document, "map") ||
        !qv_members_require(document, root, "orientation, width, height, tilewidth, tileheight")) {
        return false;
    }
    qv_grid grid = read_grid(document);
    int width = qv_member_int(document, root, "width", 0, 0, INT32_MAX);
    int height = qv_member_int(document, root, "height", 0, 0, INT32_MAX);
    bool infinite = qv_member_flag(document, root, "infinite", false);
    qv_error cause = {};
    if (qv_tiled_ok(reader)) {
        reader->map = qv_map_create(reader->images, &grid, infinite ? 0 : width,
                                    infinite ? 0 : height, &cause);
    }
    if (!reader->map) {
        return qv_document_fail(document, root, "%s", cause.message);
    }
    reader->map->path = document->path = qv_tiled_keep(reader, document->path);
    reader->document = document;
    reader->editor_origin = qv_grid_editor_origin(&grid, height);
    return QV_PUSH(reader->sources, (qv_tile_source){}) || qv_tiled_got(reader, nullptr);
}

static void read_settings(qv_tiled *reader) {
    qv_map *map = reader->map;
    const qv_document *document = reader->document;
    const cJSON *root = document->root;
    int order =
        qv_member_choice(document, root, "renderorder", "right-down, right-up, left-down, left-up");
    map->upwards = order & 1;
    map->leftwards = order & 2;
    map->background = qv_tiled_color(document, root, "backgroundcolor", (qv_color){});
    map->parallax_origin.x =
        qv_member_float(document, root, "parallaxoriginx", 0) - reader->editor_origin.x;
    map->parallax_origin.y =
        qv_member_float(document, root, "parallaxoriginy", 0) - reader->editor_origin.y;
    map->customs = qv_tiled_customs(reader, document, root, (qv_customs){});
    map->grid.level_height = qv_custom_number(reader, qv_custom_find(map->customs, "level_height"),
                                              map->grid.level_height, 1, QV_IMAGE_MAX_SIDE);
}

static int compare_ranges(const void *left, const void *right) {
    const qv_gid_range *a = left;
    const qv_gid_range *b = right;
    return a->first_gid != b->first_gid ? (int)a->first_gid - (int)b->first_gid
                                        : (int)a->order - (int)b->order;
}

static void read_tilesets(qv_tiled *reader) {
    const cJSON *node = qv_member_items(reader->document, reader->document->root, "tilesets");
    for (; node && qv_tiled_ok(reader); node = node->next) {
        qv_gid_range range = qv_tiled_read_tileset(reader, reader->document, node);
        range.order = (uint32_t)reader->ranges.count;
        if (range.tileset && !QV_PUSH(reader->ranges, range)) {
            qv_tiled_got(reader, nullptr);
        }
    }
    if (reader->ranges.count > 1) {
        qsort(reader->ranges.items, reader->ranges.count, sizeof(qv_gid_range), compare_ranges);
    }
    for (uint32_t gid = 1;
         gid == qv_tiled_find_gid(reader, reader->ranges.items, reader->ranges.count, gid); gid++) {
        reader->plain_gids = gid;
    }
}

static void finish(qv_tiled *reader) {
    for (size_t i = 0; i < reader->opened.count; i++) {
        const qv_tiled_file *file = reader->opened.entries[i].value;
        cJSON_Delete(file->document.root);
        SDL_free(file->text.data);
    }
    qv_tiled_free_inflaters(reader);
    qv_image_destroy(reader->images, reader->page);
    SDL_free(reader->ranges.items);
    SDL_free(reader->sources.items);
    qv_arena_free(&reader->scratch);
}

qv_map *qv_map_load(qv_images *images, qv_files *files, const char *path, qv_error *error) {
    qv_tiled reader = {.images = images, .files = files};
    qv_path tidy;
    qv_tiled_file *file = qv_path_join(&tidy, nullptr, path, &reader.fault)
                              ? open_file(&reader, tidy.text, &reader.fault)
                              : nullptr;
    if (file && create_map(&reader, &file->document)) {
        read_settings(&reader);
        read_tilesets(&reader);
        qv_tiled_read_layers(&reader);
        qv_tiled_solidify_objects(&reader);
    }
    finish(&reader);
    if (!qv_tiled_ok(&reader)) {
        qv_fail(error, "%s", reader.fault.message);
        qv_map_destroy(reader.map);
        return nullptr;
    }
    qv_map_hold_room(reader.map, 0, nullptr); // gives back the share of the scratch memory
    return reader.map;
}

// The `images` key: files that need options, grids with their animations, and blank images.
#include "script/load/load.h"

#include <SDL_stdinc.h>
#include <math.h>

const qv_key qv_image_keys[] = {
    {"file", "string", "An image, or an Aseprite or TexturePacker export."},
    {"size", "array", "In place of a file: the width and height of a clear image."},
    {"key", "string", "The colour that becomes clear, or `corner` for the top-left pixel's."},
    {"alpha", "string", "keep (the default), cutout (all but 0 is solid) or ignore."},
    {"dither", "boolean", "Ordered dither, for gradients and photographs."},
    {"grid", "array|integer", "The width and height of a frame. Frames count from 0, in rows."},
    {"margin", "integer", "Pixels around the grid."},
    {"spacing", "integer", "Pixels between its frames."},
    {"count", "integer", "How many frames there are, if they do not fill the grid."},
    {"fps", "number", "Frames a second. By default, 10."},
    {"animations", "object", "By name: a list of frames, or `frames`, `fps` and `plays`."},
    {}};

const qv_key qv_animation_keys[] = {
    {"frames", "array", "Their numbers or names, in playing order."},
    {"fps", "number", "Frames a second. By default, each frame's own duration."},
    {"plays", "integer", "How often it runs before it rests. By default, for ever."},
    {}};

typedef struct choices {
    float size[2], grid[2], fps;
    qv_color key;
    uint8_t alpha;
    bool dither;
    int margin, spacing, count, plays;
} choices;

static const char *const alphas[] = {"keep", "cutout", "ignore", nullptr};
static const qv_property rows[] = {
    QV_ROW(choices, size, VECTOR, "", .size = 2, .low = 1, .high = 1e9),
    QV_ROW(choices, grid, VECTOR, "", QV_SPREADS, .size = 2, .low = 1, .high = QV_IMAGE_MAX_SIDE),
    QV_ROW(choices, fps, NUMBER, "", .low = 0.01, .high = 1000),
    QV_ROW(choices, key, COLOR, ""),
    QV_ROW(choices, alpha, CHOICE, "", .choices = alphas),
    QV_ROW(choices, dither, FLAG, ""),
    QV_ROW(choices, margin, INT, "", .high = QV_IMAGE_MAX_SIDE),
    QV_ROW(choices, spacing, INT, "", .high = QV_IMAGE_MAX_SIDE),
    QV_ROW(choices, count, INT, "", .high = 1e9),
    QV_ROW(choices, plays, INT, "", .high = 1e9)};
static const qv_table table = QV_TABLE("an image", choices, rows, "");

static bool is_corner(const qv_node *node) {
    return node && qv_node_is(node, "key") && SDL_strcasecmp(node->text, "corner") == 0;
}

static choices read_choices(qv_game *game, const qv_node *map) {
    choices read = {};
    QV_EACH(entry, map->kind == QV_NODE_MAP ? map : nullptr) {
        const qv_property *property = qv_file_property(&table, entry->key->text);
        if (property && !is_corner(entry)) {
            qv_node_set(game, entry, property, &read);
        }
    }
    return read;
}

static int milliseconds(float fps) {
    return fps > 0 ? (int)lroundf(1000 / fps) : 0;
}

static int read_frame(qv_game *game, const qv_sheet *sheet, const qv_node *node) {
    double number = -1;
    if (!qv_node_is_number(node, &number)) {
        number = qv_sheet_find_frame(sheet, node->text);
    }
    int count = qv_sheet_frame_count(sheet);
    if (number >= 0 && number < count && number == floor(number)) {
        return (int)number;
    }
    qv_fault(&game->faults, node->place, "there is no frame \"%s\"; they run from 0 to %d",
             node->text, count - 1);
    return 0;
}

static void read_animation(qv_game *game, qv_sheet *sheet, const qv_node *entry) {
    bool plain = entry->kind != QV_NODE_MAP;
    if (!plain) {
        qv_keys_check(entry, qv_animation_keys, "an animation", &game->faults);
    }
    choices read = read_choices(game, entry);
    qv_node list = qv_node_as_list(plain ? entry : qv_node_get(entry, "frames"));
    int *frames = QV_GAME_NEW(game, int, list.count);
    qv_animation animation = {entry->key->text, frames, 0, read.plays, milliseconds(read.fps)};
    QV_EACH(item, &list) {
        frames[animation.count++] = read_frame(game, sheet, item);
    }
    qv_error error;
    if (animation.count == 0) {
        qv_fault(&game->faults, entry->place, "an animation needs `frames`");
    } else if (!qv_sheet_add_animation(sheet, &animation, &error)) {
        qv_fault(&game->faults, entry->place, "%s", error.message);
    }
}

static qv_sheet *blank_sheet(qv_images *images, const float size[2], const qv_sheet_grid *grid,
                             qv_error *error) {
    qv_pixels pixels = {.width = (int)size[0], .height = (int)size[1]};
    qv_image image = qv_image_create(images, &pixels, nullptr, error);
    qv_sheet *sheet = image.generation ? qv_sheet_from_grid(images, image, grid, error) : nullptr;
    qv_image_destroy(images, image);
    return sheet;
}

static qv_sheet *read_sheet(qv_game *game, const qv_node *entry) {
    bool plain = entry->kind == QV_NODE_SCALAR;
    if (!plain) {
        qv_keys_check(entry, qv_image_keys, "an image", &game->faults);
    }
    choices read = read_choices(game, entry);
    qv_sheet_options options = {
        {read.key, is_corner(qv_node_get(entry, "key")), (qv_alpha)read.alpha, read.dither},
        {(int)read.grid[0], (int)read.grid[1], read.margin, read.spacing, read.count,
         milliseconds(read.fps)}};
    const qv_node *file = plain ? entry : qv_node_get(entry, "file");
    const char *path = file ? qv_load_path(game, file) : nullptr;
    if (file && !path) {
        return nullptr;
    }
    qv_error error = {"an image needs a `file` or a `size`"};
    qv_sheet *sheet = nullptr;
    if (path) {
        sheet = qv_sheet_load(game->host->images, game->host->files, path, &options, &error);
    } else if (read.size[0] > 0) {
        sheet = blank_sheet(game->host->images, read.size, &options.grid, &error);
    }
    if (!sheet) {
        qv_fault(&game->faults, (file ? file : entry)->place, "%s", error.message);
    }
    return sheet;
}

void qv_read_images(qv_game *game) {
    const qv_node *images = qv_game_map(game, "images");
    QV_EACH(entry, images) {
        // Taking the name first means that storing the sheet cannot fail and lose it.
        qv_game_name(game, &game->catalog.sheets, entry->key->text, nullptr);
        qv_sheet *sheet = read_sheet(game, entry);
        // A stand-in keeps one bad image from being reported at each of its uses.
        qv_game_name(
            game, &game->catalog.sheets, entry->key->text,
            sheet ? sheet
                  : blank_sheet(game->host->images, (float[]){1, 1}, &(qv_sheet_grid){}, nullptr));
        const qv_node *animations = qv_node_get(entry, "animations");
        if (sheet && qv_node_expect_map(animations, &game->faults)) {
            QV_EACH(animation, animations) {
                read_animation(game, sheet, animation);
            }
        }
    }
}

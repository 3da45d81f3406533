// Cuts a sheet's frames out of its images.
#include "image/bitmap.h"
#include "image/decoders.h"
#include "image/sheet_data.h"

#include <SDL_stdinc.h>
#include <string.h>

// Takes the place of `image`, and keeps its indices.
static qv_image turn_back(qv_images *images, qv_image image, qv_error *error) {
    const qv_bitmap *bitmap = qv_bitmap_of(images, image);
    qv_image_options options = {.dither = bitmap->dither};
    qv_decoded decoded = {};
    qv_format format = bitmap->indices ? QV_FORMAT_INDEX8 : QV_FORMAT_RGBA32;
    const void *source = bitmap->indices;
    if (source) {
        memcpy(decoded.palette, bitmap->palette, sizeof(qv_color) * bitmap->palette_size);
    } else {
        source = qv_image_lock(images, image, error);
    }
    qv_image turned = {};
    if (source && qv_decoded_allocate(&decoded, bitmap->width, bitmap->height, format, error)) {
        memcpy(decoded.memory, source, (size_t)decoded.pixels.pitch * bitmap->height);
        decoded.pixels.palette_size = bitmap->palette_size;
        if (qv_decoded_turn(&decoded, true, false, true, error)) {
            turned = qv_image_create(images, &decoded.pixels, &options, error);
        }
    }
    SDL_free(decoded.memory);
    qv_image_destroy(images, image);
    return turned;
}

static bool check_part(const qv_sheet *sheet, qv_image page, qv_rect part, qv_error *error) {
    qv_image_info info = qv_image_describe(sheet->images, page);
    if (part.x < 0 || part.y < 0 || part.width > info.width - part.x ||
        part.height > info.height - part.y) {
        return qv_fail(error, "a frame of %d×%d at %d, %d lies outside the image, which is %d×%d",
                       part.width, part.height, part.x, part.y, info.width, info.height);
    }
    return sheet->frames.count < QV_SHEET_MAX_FRAMES ||
           qv_fail(error, "the sheet is past the limit of %d frames", QV_SHEET_MAX_FRAMES);
}

bool qv_sheet_cut_frame(qv_sheet *sheet, qv_sheet_frame frame, qv_image page, qv_rect part,
                        bool turned, qv_error *error) {
    if (!check_part(sheet, page, part, error)) {
        return false;
    }
    frame.name = qv_arena_print(&sheet->arena, "%s", frame.name);
    if (!frame.name || !QV_RESERVE(sheet->frames, sheet->frames.count + 1)) {
        return qv_fail_memory(error);
    }
    bool trimmed_away = part.width == 0 || part.height == 0;
    frame.image = trimmed_away
                      ? qv_image_create(sheet->images, &(qv_pixels){nullptr, 1, 1}, nullptr, error)
                      : qv_image_copy(sheet->images, page, part, error);
    if (turned && frame.image.generation) {
        frame.image = turn_back(sheet->images, frame.image, error);
    }
    return frame.image.generation && QV_PUSH(sheet->frames, frame);
}

static int64_t count_across(int room, int size, const qv_sheet_grid *grid) {
    return SDL_max(0, ((int64_t)room - grid->margin + grid->spacing) /
                          ((int64_t)size + grid->spacing));
}

static bool cut_grid(qv_sheet *sheet, qv_image image, const qv_sheet_grid *grid, qv_error *error) {
    qv_image_info info = qv_image_describe(sheet->images, image);
    int width = grid->frame_width ? grid->frame_width : info.width;
    int height = grid->frame_height ? grid->frame_height : info.height;
    if (width <= 0 || height <= 0 || grid->margin < 0 || grid->spacing < 0 || grid->count < 0) {
        return qv_fail(error, "a grid needs an image, and numbers that are not negative");
    }
    int64_t columns = count_across(info.width, width, grid);
    int64_t fit = columns * count_across(info.height, height, grid);
    int64_t count = grid->count ? grid->count : SDL_max(fit, 1);
    if (count > fit) {
        return qv_fail(error, "the image is %d×%d, and has room for %d frames of %d×%d, not %d",
                       info.width, info.height, (int)fit, width, height, (int)count);
    }
    if (count > QV_SHEET_MAX_FRAMES) {
        return qv_fail(error, "the grid has more than the limit of %d frames", QV_SHEET_MAX_FRAMES);
    }
    qv_sheet_frame frame = {.name = "", .width = width, .height = height};
    frame.milliseconds = grid->milliseconds > 0 ? grid->milliseconds : QV_DEFAULT_MILLISECONDS;
    for (int64_t i = 0; i < count; i++) {
        qv_rect part = {(int)(grid->margin + i % columns * ((int64_t)width + grid->spacing)),
                        (int)(grid->margin + i / columns * ((int64_t)height + grid->spacing)),
                        width, height};
        if (!qv_sheet_cut_frame(sheet, frame, image, part, false, error)) {
            return false;
        }
    }
    return qv_sheet_finish_frames(sheet, error);
}

qv_sheet *qv_sheet_from_grid(qv_images *images, qv_image image, const qv_sheet_grid *grid,
                             qv_error *error) {
    qv_sheet *sheet = qv_sheet_create(images, error);
    if (sheet && !cut_grid(sheet, image, grid ? grid : &(qv_sheet_grid){}, error)) {
        qv_sheet_destroy(sheet);
        return nullptr;
    }
    return sheet;
}

qv_sheet *qv_sheet_load(qv_images *images, qv_files *files, const char *path,
                        const qv_sheet_options *options, qv_error *error) {
    qv_sheet_options wanted = options ? *options : (qv_sheet_options){};
    const char *extension = qv_path_extension(path);
    if (SDL_strcasecmp(extension, ".json") == 0) {
        return qv_sheet_load_json(images, files, path, &wanted.image, error);
    }
    if (SDL_strcasecmp(extension, ".aseprite") == 0 || SDL_strcasecmp(extension, ".ase") == 0) {
        qv_fail(error, "%s: use File > Export Sprite Sheet with JSON Data, and name the .json",
                path);
        return nullptr;
    }
    qv_image image = qv_image_load(images, files, path, &wanted.image, error);
    if (!image.generation) {
        return nullptr;
    }
    qv_error cause;
    qv_sheet *sheet = qv_sheet_from_grid(images, image, &wanted.grid, &cause);
    if (!sheet) {
        qv_fail(error, "%s: %s", path, cause.message);
    }
    qv_image_destroy(images, image);
    return sheet;
}

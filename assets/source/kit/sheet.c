#include "kit/sheet.h"
#include "kit/output.h"
#include <string.h>

constexpr int PAGE_WIDTH = 384;

typedef struct placement {
    area trimmed;
    int x, y; // on the page
} placement;

void add_tag(sheet *frames, const char *name) {
    snprintf(frames->tags[frames->tag_count].name, sizeof frames->tags[0].name, "%s", name);
    frames->tags[frames->tag_count++].first = frames->frame_count;
}

canvas add_frame(sheet *frames, int milliseconds) {
    if (frames->frame_count == MOST_FRAMES - 1) {
        fail("too many frames in the sheet with", frames->tags[0].name);
    }
    canvas picture = new_canvas(frames->width, frames->height);
    frames->frames[frames->frame_count].picture = picture;
    frames->frames[frames->frame_count++].milliseconds = milliseconds;
    return picture;
}

canvas add_still(sheet *frames, const char *name) {
    add_tag(frames, name);
    return add_frame(frames, 100);
}

canvas find_frame(const sheet *frames, const char *tag, int place) {
    for (int i = 0; i < frames->tag_count; i++) {
        if (strcmp(frames->tags[i].name, tag) == 0) {
            return frames->frames[frames->tags[i].first + place].picture;
        }
    }
    fail("no such tag", tag);
}

void clear_sheet(sheet *frames) {
    for (int i = 0; i < frames->frame_count; i++) {
        free_canvas(frames->frames[i].picture);
    }
    frames->frame_count = frames->tag_count = 0;
}

// Lays the frames out on shelves, a pixel apart, and returns a page that holds them.
static canvas arrange(const sheet *frames, placement *places) {
    int x = 0;
    int y = 0;
    int width = 1;
    int height = 1;
    for (int i = 0; i < frames->frame_count; i++) {
        area trimmed = drawn_area(frames->frames[i].picture);
        if (x + trimmed.width > PAGE_WIDTH) {
            x = 0;
            y = height;
        }
        places[i] = (placement){trimmed, x, y};
        x += trimmed.width + 1;
        width = x > width ? x : width;
        height = y + trimmed.height >= height ? y + trimmed.height + 1 : height;
    }
    return new_canvas(width, height);
}

static void write_frames(FILE *file, const sheet *frames, const placement *places) {
    for (int i = 0; i < frames->frame_count; i++) {
        area trimmed = places[i].trimmed;
        fprintf(file,
                "%s\n{\"filename\":\"%d\",\"frame\":{\"x\":%d,\"y\":%d,\"w\":%d,\"h\":%d},"
                "\"rotated\":false,\"trimmed\":true,"
                "\"spriteSourceSize\":{\"x\":%d,\"y\":%d,\"w\":%d,\"h\":%d},"
                "\"sourceSize\":{\"w\":%d,\"h\":%d},\"duration\":%d}",
                i ? "," : "", i, places[i].x, places[i].y, trimmed.width, trimmed.height, trimmed.x,
                trimmed.y, trimmed.width, trimmed.height, frames->width, frames->height,
                frames->frames[i].milliseconds);
    }
}

static void write_tags(FILE *file, const sheet *frames) {
    for (int i = 0; i < frames->tag_count; i++) {
        int end = i + 1 < frames->tag_count ? frames->tags[i + 1].first : frames->frame_count;
        fprintf(file, "%s\n{\"name\":\"%s\",\"from\":%d,\"to\":%d,\"direction\":\"forward\"}",
                i ? "," : "", frames->tags[i].name, frames->tags[i].first, end - 1);
    }
}

static void write_json(const sheet *frames, const placement *places, canvas page,
                       const char *name) {
    path json = join(name, ".json");
    FILE *file = create_file(json.text);
    fputs("{\"frames\":[", file);
    write_frames(file, frames, places);
    fprintf(file,
            "\n],\n\"meta\":{\"image\":\"%s.png\",\"format\":\"%s\",\"size\":{\"w\":%d,\"h\":%d},"
            "\"scale\":\"1\",\n\"frameTags\":[",
            strrchr(name, '/') + 1, frames->indexed ? "I8" : "RGBA8888", page.width, page.height);
    write_tags(file, frames);
    fprintf(file,
            "\n],\n\"slices\":[{\"name\":\"feet\",\"keys\":[{\"frame\":0,"
            "\"bounds\":{\"x\":0,\"y\":0,\"w\":%d,\"h\":%d},\"pivot\":{\"x\":%d,\"y\":%d}}]}]}}\n",
            frames->width, frames->height, frames->pivot_x, frames->pivot_y);
    close_file(file, json.text);
}

void save_sheet(sheet *frames, const char *name) {
    placement places[MOST_FRAMES] = {};
    canvas page = arrange(frames, places);
    write_json(frames, places, page, name);
    for (int i = 0; i < frames->frame_count; i++) {
        paste(page, frames->frames[i].picture, places[i].x - places[i].trimmed.x,
              places[i].y - places[i].trimmed.y);
    }
    save_picture(page, join(name, ".png").text, frames->indexed);
    clear_sheet(frames);
}

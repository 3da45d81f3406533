// The images of tilesets and image layers.
#include "map/tiled/reader.h"

#include <quarterview/image/image_file.h>

#include <string.h>

qv_image qv_tiled_page(qv_tiled *reader, const qv_document *document, const cJSON *node) {
    const char *name = qv_member_text(document, node, "image", "");
    const cJSON *embedded = qv_member(node, "data");
    qv_image_options options = {
        .key = qv_tiled_color(document, node, "transparentcolor", (qv_color){})};
    qv_path path = {};
    qv_error cause = {};
    if (!qv_tiled_ok(reader) || (!*name && !cJSON_IsString(embedded))) {
        return (qv_image){};
    }
    bool named = *name && qv_path_beside(&path, document->path, name, &cause);
    if (named && strcmp(path.text, reader->page_path.text) == 0 &&
        memcmp(&options.key, &reader->page_key, sizeof options.key) == 0) {
        return reader->page;
    }
    qv_image_destroy(reader->images, reader->page);
    reader->page = (qv_image){};
    reader->page_path = path;
    reader->page_key = options.key;
    if (named) {
        reader->page = qv_image_load(reader->images, reader->files, path.text, &options, &cause);
    } else if (!*name) {
        size_t size = qv_tiled_unbase64(document, embedded);
        reader->page =
            qv_image_decode(reader->images, embedded->valuestring, size, &options, &cause);
    }
    if (!reader->page.generation) {
        qv_document_fail(document, qv_member_or_self(node, "image"), "the image %s", cause.message);
    }
    return reader->page;
}

qv_image qv_tiled_cut(qv_tiled *reader, const qv_document *document, const cJSON *node,
                      qv_rect part) {
    qv_error cause;
    qv_image image = qv_image_copy(reader->images, reader->page, part, &cause);
    if (!qv_map_own_image(reader->map, image, &cause)) {
        qv_document_fail(document, node, "%s", cause.message);
        return (qv_image){};
    }
    return image;
}

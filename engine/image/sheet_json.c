// Aseprite's JSON is TexturePacker's with more in it, so one reader serves both.
#include "image/sheet_marks.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

constexpr int MOST_PAGES = 256;

typedef struct reader {
    qv_sheet *sheet;
    qv_files *files;
    const qv_image_options *options;
    qv_error fault;
    qv_document documents[MOST_PAGES];
    int document_count;
} reader;

// An export names its image by a path that may only have worked on the artist's machine. The last
// resort is the PNG with the sheet's own name, which a page among several must not take.
static bool find_image(const reader *self, const qv_document *document, const char *name,
                       bool only_page, qv_path *path, qv_error *error) {
    const char *own = qv_path_name(document->path);
    qv_path twin;
    snprintf(twin.text, sizeof twin.text, "%.*s.png", (int)(qv_path_extension(own) - own), own);
    const char *names[] = {name, qv_path_name(name), only_page ? twin.text : ""};
    for (size_t i = 0; i < QV_COUNT(names); i++) {
        if (*names[i] && qv_path_beside(path, document->path, names[i], nullptr) &&
            qv_file_describe(self->files, path->text).kind == QV_FILE_PLAIN) {
            return true;
        }
    }
    const char *missing = qv_path_is_absolute(name) ? names[1] : *name ? name : twin.text;
    return qv_path_beside(path, document->path, missing, error);
}

static qv_sheet_frame describe_frame(const qv_document *document, const cJSON *node, qv_rect part) {
    qv_rect kept = qv_member_rect(document, node, "spriteSourceSize");
    qv_rect whole = qv_member_rect(document, node, "sourceSize");
    qv_sheet_frame frame = {.width = whole.width ? whole.width : part.width,
                            .height = whole.height ? whole.height : part.height};
    frame.name = node->string ? node->string : qv_member_text(document, node, "filename", "");
    frame.milliseconds =
        qv_member_int(document, node, "duration", QV_DEFAULT_MILLISECONDS, 0, 1 << 30);
    frame.milliseconds = SDL_max(frame.milliseconds, 1);
    // Aseprite's inner padding makes the packed rectangle larger all round than what was kept.
    int pad_x = kept.width ? SDL_max(0, part.width - kept.width) / 2 : 0;
    int pad_y = kept.height ? SDL_max(0, part.height - kept.height) / 2 : 0;
    frame.offset = (qv_point){(float)(kept.x - pad_x), (float)(kept.y - pad_y)};
    const cJSON *pivot = qv_member(node, qv_member(node, "pivot") ? "pivot" : "anchor");
    frame.has_pivot = pivot != nullptr;
    frame.pivot.x = qv_member_float(document, pivot, "x", 0) * (float)frame.width;
    frame.pivot.y = qv_member_float(document, pivot, "y", 0) * (float)frame.height;
    return frame;
}

static bool read_frame(reader *self, const qv_document *document, const cJSON *node,
                       qv_image page) {
    if (qv_member(node, "triangles")) {
        return qv_document_fail(document, node,
                                "polygon packing is not drawn; export with the MaxRects algorithm");
    }
    qv_rect part = qv_member_rect(document, node, "frame");
    qv_sheet_frame frame = describe_frame(document, node, part);
    // It lies turned a quarter clockwise, and its size is given as it was before that.
    bool turned = qv_member_flag(document, node, "rotated", false);
    if (turned) {
        part = (qv_rect){part.x, part.y, part.height, part.width};
    }
    qv_error cause;
    return qv_members_require(document, node, "frame") &&
           (qv_sheet_cut_frame(self->sheet, frame, page, part, turned, &cause) ||
            qv_document_fail(document, node, "%s", cause.message));
}

// `about` names the image, and `holder` has the frames.
static bool read_page(reader *self, const qv_document *document, const cJSON *about,
                      const cJSON *holder, bool only_page) {
    const char *name = qv_member_text(document, about, "image", "");
    if (!qv_members_require(document, holder, "frames")) {
        return false;
    }
    qv_path path;
    qv_error cause;
    qv_image page = {};
    if (find_image(self, document, name, only_page, &path, &cause)) {
        page = qv_image_load(self->sheet->images, self->files, path.text, self->options, &cause);
    }
    bool ok = page.generation ||
              qv_document_fail(document, qv_member_or_self(about, "image"), "%s", cause.message);
    for (const cJSON *node = qv_member(holder, "frames")->child; ok && node; node = node->next) {
        ok = read_frame(self, document, node, page);
    }
    qv_image_destroy(self->sheet->images, page);
    return ok;
}

static bool read_pages(reader *self, const qv_document *document) {
    const cJSON *root = document->root;
    const cJSON *page = qv_member_items(document, root, "textures");
    if (!page) {
        return read_page(self, document, qv_member(root, "meta"), root, true);
    }
    bool only_page = !page->next;
    while (page && read_page(self, document, page, page, only_page)) {
        page = page->next;
    }
    return qv_document_ok(document);
}

// Does nothing for a file that is open already, since the pages of a pack all name each other.
static bool open_document(reader *self, const char *path, qv_error *error) {
    for (int i = 0; i < self->document_count; i++) {
        if (strcmp(self->documents[i].path, path) == 0) {
            return true;
        }
    }
    if (self->document_count == MOST_PAGES) {
        return qv_fail(error, "the sheet has more than the limit of %d files", MOST_PAGES);
    }
    const char *kept = qv_arena_print(&self->sheet->arena, "%s", path);
    qv_bytes text;
    if (!kept) {
        return qv_fail_memory(error);
    }
    if (!qv_file_read_text(self->files, path, QV_DOCUMENT_LIMIT, &text, error)) {
        return false;
    }
    qv_document *document = &self->documents[self->document_count++];
    *document = (qv_document){.path = kept, .fault = &self->fault};
    bool ok = qv_document_parse_json(document, text);
    SDL_free(text.data);
    return ok;
}

static bool open_related(reader *self, const qv_document *document) {
    const cJSON *meta = qv_member(document->root, "meta");
    const cJSON *name = qv_member_items(document, meta, "related_multi_packs");
    for (; name && qv_document_ok(document); name = name->next) {
        qv_path path;
        qv_error cause = {"a related pack must be a file's name"};
        if (!cJSON_IsString(name) ||
            !qv_path_beside(&path, document->path, name->valuestring, &cause) ||
            !open_document(self, path.text, &cause)) {
            qv_document_fail(document, name, "%s", cause.message);
        }
    }
    return qv_document_ok(document);
}

static bool read_sheet(reader *self, const char *path) {
    qv_path tidy;
    if (!qv_path_join(&tidy, nullptr, path, &self->fault) ||
        !open_document(self, tidy.text, &self->fault)) {
        return false;
    }
    const qv_document *first = &self->documents[0];
    bool ok = true;
    for (int i = 0; ok && i < self->document_count; i++) {
        ok = read_pages(self, &self->documents[i]) && open_related(self, &self->documents[i]);
    }
    qv_error cause;
    ok = ok && (qv_sheet_finish_frames(self->sheet, &cause) ||
                qv_document_fail(first, first->root, "%s", cause.message));
    for (int i = 0; ok && i < self->document_count; i++) {
        ok = qv_sheet_read_marks(self->sheet, &self->documents[i]);
    }
    ok = ok && (qv_sheet_finish_slices(self->sheet, &cause) ||
                qv_document_fail(first, first->root, "%s", cause.message));
    if (ok) {
        qv_sheet_take_pivots(self->sheet);
    }
    // Aseprite numbers its frames' names too, but says by tags what belongs together.
    bool aseprite = ok && qv_member(qv_member(first->root, "meta"), "frameTags");
    return ok && (aseprite || qv_sheet_animation_count(self->sheet) > 0 ||
                  qv_sheet_animate_numbered(self->sheet, &self->fault));
}

qv_sheet *qv_sheet_load_json(qv_images *images, qv_files *files, const char *path,
                             const qv_image_options *options, qv_error *error) {
    reader self = {.sheet = qv_sheet_create(images, error), .files = files, .options = options};
    if (self.sheet && !read_sheet(&self, path)) {
        qv_fail(error, "%s", self.fault.message);
        qv_sheet_destroy(self.sheet);
        self.sheet = nullptr;
    }
    for (int i = 0; i < self.document_count; i++) {
        cJSON_Delete(self.documents[i].root);
    }
    return self.sheet;
}

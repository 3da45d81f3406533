#include "manual/pages.h"

#include "script/text_buffer.h"

#include <quarterview/base/file.h>

#include <SDL_stdinc.h>
#include <check.h>
#include <string.h>

bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

char *read_text(qv_arena *arena, const char *path) {
    qv_bytes bytes;
    qv_error error;
    ck_assert_msg(qv_file_read_text(nullptr, path, 1 << 20, &bytes, &error), "%s", error.message);
    char *text = qv_arena_text(arena, bytes.data, bytes.size);
    SDL_free(bytes.data);
    return text;
}

char *take_line(char **rest) {
    char *line = *rest;
    if (!*line) {
        return nullptr;
    }
    size_t length = strcspn(line, "\n");
    *rest += length + (line[length] != '\0');
    line[strcspn(line, "\r\n")] = '\0';
    return line;
}

static char *keep(qv_arena *arena, qv_text_buffer *buffer) {
    char *text = qv_arena_print(arena, "%s", qv_buffer_text(buffer));
    qv_buffer_free(buffer);
    return text;
}

page read_page(const char *path) {
    page self = {};
    self.path = qv_arena_print(&self.memory, "%s", path);
    char *rest = read_text(&self.memory, qv_arena_print(&self.memory, QV_SOURCE_DIR "/%s", path));
    qv_text_buffer prose = {}, code = {};
    block open = {};
    int number = 1;
    for (const char *line; (line = take_line(&rest)); number++) {
        const char *words = line + strspn(line, " ");
        if (!starts_with(words, "```")) {
            qv_buffer_print(open.line ? &code : &prose, "%s\n", line);
        } else if (!open.line) {
            ck_assert_msg(words == line, "%s:%d: start a fence in the first column", path, number);
            open = (block){self.path, words + 3, .line = number};
        } else {
            open.text = keep(&self.memory, &code);
            ck_assert(QV_PUSH(self.blocks, open));
            open.line = 0;
        }
    }
    ck_assert_msg(!open.line, "%s:%d: this block has no end", path, open.line);
    self.prose = keep(&self.memory, &prose);
    return self;
}

void free_page(page *self) {
    SDL_free(self->blocks.items);
    qv_arena_free(&self->memory);
}

static void visit_page(const char *folder, const char *name, void (*visit)(const page *)) {
    qv_path path;
    ck_assert(qv_path_join(&path, folder, name, nullptr));
    page self = read_page(path.text);
    visit(&self);
    free_page(&self);
}

void each_page(void (*visit)(const page *)) {
    visit_page(nullptr, "README.md", visit);
    visit_page(nullptr, "CHANGELOG.md", visit);
    qv_listing docs = {};
    ck_assert(qv_folder_list(nullptr, QV_SOURCE_DIR "/docs", &docs, nullptr));
    for (size_t i = 0; i < docs.count; i++) {
        if (strcmp(qv_path_extension(docs.names[i]), ".md") == 0) {
            visit_page("docs", docs.names[i], visit);
        }
    }
    qv_listing_free(&docs);
}

#include "base/hash.h"
#include "commands.h"
#include "script/reference/reference.h"

#include <SDL_timer.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static const char help[] =
    "usage: qv new DIR [--template NAME]\n\n"
    "Starts a game in a folder that is new or empty: a small complete game with its own art,\n"
    "sound and tests, and the files that give an editor completion. It replaces nothing.\n";

static const char schema_line[] = "# yaml-language-server: $schema=.editor/game.schema.json\n";
static const char lua_settings[] =
    "{\"runtime.version\": \"Lua 5.4\", \"workspace.library\": [\".editor\"]}\n";

static bool write_new(const char *folder, const char *name, const qv_text_buffer *content,
                      qv_error *error) {
    qv_path path;
    if (content->failed) {
        return qv_fail_memory(error);
    }
    return qv_path_join(&path, folder, name, error) &&
           (qv_file_describe(nullptr, path.text).kind != QV_FILE_MISSING ||
            qv_file_write(path.text, qv_buffer_text(content), content->bytes.count, error));
}

// Two games from one template may well keep its title, so each gets an id of its own.
static void put_main_file(qv_text_buffer *out, const char *template) {
    const char *title = strstr(template, "\ntitle:");
    const char *rest = title ? title + 1 + strcspn(title + 1, "\n") : strchr(template, '\0');
    uint64_t id = qv_hash_word(qv_hash_word(QV_HASH_START, (uint64_t)time(nullptr)),
                               SDL_GetPerformanceCounter());
    qv_buffer_put(out, schema_line);
    qv_buffer_add(out, template, (size_t)(rest - template));
    qv_buffer_print(out,
                    "\nid: \"%08" PRIx32 "\"      # with the title, names a packed game's saves",
                    (uint32_t)id);
    qv_buffer_put(out, rest);
}

static bool copy_file(const char *from, const char *to_folder, const char *name, qv_error *error) {
    qv_bytes bytes;
    if (!qv_file_read(nullptr, from, SIZE_MAX / 2, &bytes, error)) {
        return false;
    }
    qv_text_buffer content = {};
    if (strcmp(name, "game.yaml") == 0) {
        put_main_file(&content, bytes.data);
    } else {
        qv_buffer_add(&content, bytes.data, bytes.size);
    }
    bool written = write_new(to_folder, name, &content, error);
    qv_buffer_free(&content);
    SDL_free(bytes.data);
    return written;
}

static bool copy_folder(const char *from, const char *to, qv_error *error) {
    qv_listing listing = {};
    bool copied = qv_folder_list(nullptr, from, &listing, error) && qv_folder_create(to, error);
    for (size_t i = 0; copied && i < listing.count; i++) {
        const char *name = listing.names[i];
        qv_path source;
        qv_path target;
        copied = qv_path_join(&source, from, name, error) &&
                 qv_path_join(&target, to, name, error) &&
                 (qv_file_describe(nullptr, source.text).kind == QV_FILE_FOLDER
                      ? copy_folder(source.text, target.text, error)
                      : copy_file(source.text, to, name, error));
    }
    qv_listing_free(&listing);
    return copied;
}

static void write_lua_settings(qv_text_buffer *out) {
    qv_buffer_put(out, lua_settings);
}

static bool write_editor_files(const char *folder, qv_error *error) {
    static const struct {
        const char *name;
        void (*write)(qv_text_buffer *out);
    } files[] = {{".editor/game.schema.json", qv_write_schema},
                 {".editor/quarterview.lua", qv_write_lua_stubs},
                 {".luarc.json", write_lua_settings}};
    qv_path editor;
    bool written =
        qv_path_join(&editor, folder, ".editor", error) && qv_folder_create(editor.text, error);
    for (size_t i = 0; written && i < QV_COUNT(files); i++) {
        qv_text_buffer content = {};
        files[i].write(&content);
        written = write_new(folder, files[i].name, &content, error);
        qv_buffer_free(&content);
    }
    return written;
}

// Hidden files, such as a new repository's, do not count.
static bool check_empty(const char *folder, qv_error *error) {
    qv_file_kind kind = qv_file_describe(nullptr, folder).kind;
    if (kind != QV_FILE_FOLDER) {
        return kind == QV_FILE_MISSING || qv_fail(error, "%s is a file; name a new folder", folder);
    }
    qv_listing listing = {};
    bool empty = qv_folder_list(nullptr, folder, &listing, error);
    for (size_t i = 0; empty && i < listing.count; i++) {
        empty = listing.names[i][0] == '.' ||
                qv_fail(error, "%s is not empty; name a new folder. Nothing was changed", folder);
    }
    qv_listing_free(&listing);
    return empty;
}

int qv_new_command(int argc, char **argv) {
    const char *folder = nullptr;
    const char *name = "isometric";
    const qv_option options[] = {
        {nullptr, "DIR", &folder, "name a folder for the new game"},
        {"--template", "NAME", &name, "isometric (the default), platformer or shooter"},
        {}};
    int status = qv_begin_command(argc, argv, help, options);
    if (status != QV_GO_ON) {
        return status;
    }
    qv_path templates;
    qv_path chosen;
    qv_error error;
    bool found = qv_find_bundled("templates", &templates, &error) &&
                 qv_path_join(&chosen, templates.text, name, &error);
    if (found &&
        (strpbrk(name, "./\\") || qv_file_describe(nullptr, chosen.text).kind != QV_FILE_FOLDER)) {
        return qv_wrong_usage(argv[0],
                              "the template is isometric, platformer or shooter, not \"%s\"", name);
    }
    if (!found || !check_empty(folder, &error) || !copy_folder(chosen.text, folder, &error) ||
        !write_editor_files(folder, &error)) {
        (void)fprintf(stderr, "qv new: %s\n", error.message);
        return QV_EXIT_FAULT;
    }
    printf("Made %s. Play it with\n    qv run \"%s\"\nand edit its game.yaml while it runs.\n",
           folder, folder);
    return QV_EXIT_SUCCESS;
}

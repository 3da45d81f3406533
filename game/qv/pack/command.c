#include "app/archive.h"
#include "app/session.h"
#include "base/disk.h"
#include "base/hash.h"
#include "commands.h"
#include "pack/data.h"
#include "pack/fonts.h"
#include "pack/licences.h"
#include "pack/name.h"
#include "pack/system.h"
#include "pack/target.h"

#include <SDL_stdinc.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char help[] =
    "usage: qv pack GAME --out DIR [--target NAME] [--from BUILD]\n"
    "       qv pack GAME --patch DIR\n\n"
    "Checks the game, then writes a folder that runs where nothing is installed: an executable\n"
    "named after the game's title, its files as data.zip, and the fonts, libraries and licences\n"
    "that it needs. Hidden and version-control files are left out.\n\n"
    "The executable takes the options of \"qv run\". Each patch*.zip beside data.zip overrides\n"
    "the files in it, in the order of their names.\n";

typedef struct job {
    const char *game, *out, *from, *patch;
    qv_system system;
    qv_program_name name;
    char saves_name[QV_PACK_NAME_SIZE];
    bool has_id;
    qv_layout layout;
    qv_path data; // relative to the pack's folder
    qv_contents contents;
    qv_output output;
} job;

static void tell(const char *format, ...) QV_PRINTF(1, 2);
static void tell(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vprintf(format, arguments);
    va_end(arguments);
    (void)putchar('\n');
    (void)fflush(stdout);
}

// A game with no id is told from others of its title by the place that it is packed from.
static void name_saves(job *self, const char *id, const char *folder) {
    self->has_id = id != nullptr;
    char of_place[17];
    SDL_snprintf(of_place, sizeof of_place, "%016" SDL_PRIx64,
                 qv_hash_bytes(QV_HASH_START, folder, strlen(folder)));
    if (!id) {
        tell("To keep players' saves if you move the game's folder, add to it: id: \"%s\"",
             of_place);
    }
    SDL_strlcpy(self->saves_name, self->name.text, sizeof self->saves_name);
    size_t length = SDL_strlcat(self->saves_name, " ", sizeof self->saves_name);
    SDL_utf8strlcpy(self->saves_name + length, id ? id : of_place,
                    sizeof self->saves_name - length);
}

static bool read_names(job *self) {
    qv_app *app = qv_app_create(&(qv_app_desc){self->game, .headless = true, .isolated = true});
    qv_path folder;
    bool ok = app && qv_app_load(app) && qv_disk_resolve(app->host.folder.text, &folder, nullptr);
    if (ok) {
        self->name = qv_program_name_of(
            qv_game_key(app->game, "title") ? app->game->title : qv_path_name(folder.text));
        name_saves(self, app->game->id, folder.text);
    }
    return qv_app_close(app) && ok;
}

static bool check_game(job *self, qv_error *error) {
    tell("Checking %s", self->game);
    if (!qv_app_check(&(qv_app_desc){.game = self->game}) || !read_names(self)) {
        return qv_fail(error, "the game has faults, so nothing was written");
    }
    self->layout = qv_layout_of(self->system, self->name.text);
    return qv_path_join(&self->data, self->layout.resources.text, QV_PACK_DATA, error);
}

static bool list_files(job *self, qv_error *error) {
    if (!qv_contents_list(&self->contents, self->game, error)) {
        return false;
    }
    tell("Packing %zu file%s, %.1f MB", self->contents.names.count,
         self->contents.names.count == 1 ? "" : "s", (double)self->contents.bytes / 1e6);
    return true;
}

static bool write_data(job *self, qv_error *error) {
    qv_path draft;
    return qv_output_draft(&self->output, self->data.text, &draft, error) &&
           qv_data_write(&self->contents, self->saves_name, draft.text, error) &&
           (qv_app_check(&(qv_app_desc){.game = draft.text}) ||
            qv_fail(error,
                    "the game needs a file that is left out of packs, such as a hidden one"));
}

// Copies paths[first] onwards into a folder of the pack's resources.
static bool carry(job *self, const qv_listing *paths, size_t first, const char *folder,
                  qv_error *error) {
    bool ok = true;
    for (size_t i = first; ok && i < paths->count; i++) {
        qv_path name;
        ok = qv_path_join(&name, self->layout.resources.text, folder, error) &&
             qv_path_join(&name, name.text, qv_path_name(paths->names[i]), error) &&
             qv_output_copy(&self->output, name.text, paths->names[i], error);
    }
    return ok;
}

static bool carry_system_files(job *self, qv_error *error) {
    qv_listing paths = {};
    qv_path licences;
    bool ok =
        qv_fonts_to_carry(&self->contents, &paths, error) && carry(self, &paths, 0, "fonts", error);
    size_t fonts = paths.count;
    ok = ok && (self->system != QV_LINUX ||
                (qv_libraries_to_carry(&paths, error) && carry(self, &paths, fonts, "lib", error)));
    if (ok) {
        tell("Adding fonts (%zu), libraries (%zu) and licences", fonts, paths.count - fonts);
    }
    ok = ok && qv_path_join(&licences, self->layout.resources.text, "licences", error) &&
         qv_pack_licences(&self->output, licences.text, &paths, error);
    qv_listing_free(&paths);
    return ok;
}

static bool list_patches(const job *self, qv_listing *patches, qv_error *error) {
    qv_path folder;
    *patches = (qv_listing){};
    return qv_path_join(&folder, self->output.folder.text, self->layout.resources.text, error) &&
           (!qv_file_describe(nullptr, folder.text).kind ||
            qv_archive_patches(folder.text, patches, error));
}

// An old patch would undo what has changed since, and it is not ours to remove.
static bool check_unpatched(const job *self, qv_error *error) {
    qv_listing patches;
    bool ok = list_patches(self, &patches, error) &&
              (patches.count == 0 ||
               qv_fail(error,
                       "%s has %s, which would override the new data; move that away, or name a "
                       "new folder",
                       self->out, patches.names[0]));
    qv_listing_free(&patches);
    return ok;
}

static bool pack(job *self, qv_error *error) {
    qv_path player;
    bool ok = qv_player_find(self->system, self->from, &player, error) && check_game(self, error) &&
              qv_output_open(&self->output, self->out, error) && check_unpatched(self, error) &&
              list_files(self, error) && write_data(self, error) &&
              qv_player_write(&self->output, self->system, player.text, self->name.text, error) &&
              carry_system_files(self, error) && qv_output_commit(&self->output, true, error);
    if (ok) {
        tell("Wrote %s/%s", self->output.folder.text, self->layout.shown.text);
    }
    return ok;
}

// The next patch is named so that it applies last.
static bool name_patch(const job *self, qv_path *name, qv_error *error) {
    qv_listing patches;
    bool ok = list_patches(self, &patches, error);
    const char *last = patches.count ? patches.names[patches.count - 1] : "patch-0.zip";
    const char *end = qv_path_extension(last), *digits = end;
    while (SDL_isdigit(digits[-1]) && end - digits < 9) {
        digits--;
    }
    char next[300];
    SDL_snprintf(next, sizeof next, "%.*s%s%d.zip", (int)(digits - last), last,
                 digits == end ? "-" : "", digits == end ? 2 : SDL_atoi(digits) + 1);
    qv_listing_free(&patches);
    return ok && qv_path_join(name, self->layout.resources.text, next, error);
}

// With no id only the title can be compared, as the game's folder may have moved.
static bool check_same_game(const job *self, const char *old_data, qv_error *error) {
    qv_archive *old = qv_archive_open(old_data, error);
    if (!old) {
        return false;
    }
    char name[QV_PACK_NAME_SIZE];
    size_t length = self->has_id ? sizeof name : strlen(self->name.text) + 1;
    bool differs = qv_archive_saves_name(old, name) && strncmp(name, self->saves_name, length) != 0;
    qv_archive_close(old);
    return !differs ||
           qv_fail(error, "%s: is a pack of another game, whose title and id are \"%s\"",
                   self->patch, name);
}

static bool patch(job *self, qv_error *error) {
    qv_path old, name, draft;
    size_t count = 0;
    bool ok = (qv_output_is_ours(self->patch) ||
               qv_fail(error, "%s: is not a folder that qv pack made", self->patch)) &&
              check_game(self, error) && qv_output_open(&self->output, self->patch, error) &&
              qv_path_join(&old, self->patch, self->data.text, error) &&
              check_same_game(self, old.text, error) && list_files(self, error) &&
              name_patch(self, &name, error) &&
              qv_output_draft(&self->output, name.text, &draft, error) &&
              qv_data_write_patch(&self->contents, old.text, draft.text, &count, error) &&
              (count == 0 || qv_output_commit(&self->output, false, error));
    if (ok && count > 0) {
        tell("Wrote %s/%s, with %zu of them", self->output.folder.text, name.text, count);
    } else if (ok) {
        tell("Nothing has changed, so there is no patch");
    }
    return ok;
}

int qv_pack_command(int argc, char **argv) {
    job self = {};
    const char *target = nullptr;
    const qv_option options[] = {
        {nullptr, "GAME", &self.game, "name the game to pack"},
        {"--out", "DIR", &self.out, "a new or empty folder, or an earlier pack to replace"},
        {"--target", "NAME", &target, "linux, windows or macos; by default this system"},
        {"--from", "BUILD", &self.from,
         "Quarterview for that system: its build folder or unpacked archive"},
        {"--patch", "DIR", &self.patch,
         "add to that pack a zip of just the files that have changed"},
        {}};
    int status = qv_begin_command(argc, argv, help, options);
    if (status != QV_GO_ON) {
        return status;
    }
    if (!self.out == !self.patch) {
        return qv_wrong_usage(argv[0], "name one folder to write to, with --out or --patch");
    }
    if (!qv_system_named(target, &self.system)) {
        return qv_wrong_usage(argv[0], "the target is linux, windows or macos, not \"%s\"", target);
    }
    if (qv_output_is_ours(self.game) || qv_path_has_extension(self.game, ".zip")) {
        return qv_wrong_usage(argv[0], "%s is packed already; name the game's own folder",
                              self.game);
    }
    qv_error error;
    bool ok = self.out ? pack(&self, &error) : patch(&self, &error);
    if (!ok) {
        (void)fprintf(stderr, "qv pack: %s\n", error.message);
    }
    qv_output_close(&self.output);
    qv_contents_free(&self.contents);
    return ok ? QV_EXIT_SUCCESS : QV_EXIT_FAULT;
}

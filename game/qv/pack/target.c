#include "pack/target.h"

#include "base/hash.h"
#include "script/text_buffer.h"

#include <SDL_filesystem.h>
#include <string.h>

#if defined(_WIN32)
static const qv_system this_system = QV_WINDOWS;
#elif defined(__APPLE__)
static const qv_system this_system = QV_MACOS;
#else
static const qv_system this_system = QV_LINUX;
#endif

static const struct {
    const char *name, *player, *magic; // the first bytes of an executable
} systems[] = {[QV_LINUX] = {"linux", "qv-player", "\177ELF"},
               [QV_WINDOWS] = {"windows", "qv-player.exe", "MZ"},
               [QV_MACOS] = {"macos", "qv-player", "\xCF\xFA\xED\xFE"}};

bool qv_system_named(const char *name, qv_system *system) {
    *system = this_system;
    for (size_t i = 0; name && i < QV_COUNT(systems); i++) {
        if (SDL_strcasecmp(name, systems[i].name) == 0) {
            *system = (qv_system)i;
            return true;
        }
    }
    return !name;
}

qv_layout qv_layout_of(qv_system system, const char *program_name) {
    static const char *const suffixes[] = {[QV_LINUX] = "", ".exe", ".app"};
    const size_t room = sizeof(qv_path);
    qv_layout layout = {.resources = {"."}};
    SDL_snprintf(layout.shown.text, room, "%s%s", program_name, suffixes[system]);
    layout.program = layout.shown;
    if (system == QV_MACOS) {
        SDL_snprintf(layout.program.text, room, "%s.app/Contents/MacOS/%s", program_name,
                     program_name);
        SDL_snprintf(layout.resources.text, room, "%s.app/Contents/Resources", program_name);
    }
    return layout;
}

static bool is_program_for(qv_system system, const char *path) {
    qv_bytes bytes;
    const char *magic = systems[system].magic;
    bool is = qv_file_read(nullptr, path, 1 << 30, &bytes, nullptr) &&
              (strncmp(bytes.data, magic, strlen(magic)) == 0 ||
               (system == QV_MACOS && strncmp(bytes.data, "\xCA\xFE\xBA\xBE", 4) == 0));
    SDL_free(bytes.data);
    return is;
}

static bool find_in(qv_system system, const char *folder, qv_path *player) {
    static const char *const places[] = {"player", "libexec/quarterview/player",
                                         "../libexec/quarterview/player", "../windows/player"};
    for (size_t i = 0; i < QV_COUNT(places); i++) {
        if (qv_path_join(player, folder, places[i], nullptr) &&
            qv_path_join(player, player->text, systems[system].player, nullptr) &&
            is_program_for(system, player->text)) {
            return true;
        }
    }
    return false;
}

bool qv_player_find(qv_system system, const char *from, qv_path *player, qv_error *error) {
    const char *name = systems[system].name;
    if (system == QV_LINUX && this_system != QV_LINUX) {
        return qv_fail(error, "a game is packed for linux on Linux, where its libraries are");
    }
    char *own = SDL_GetBasePath();
    bool found = find_in(system, from ? from : own, player);
    SDL_free(own);
    return found || (from ? qv_fail(error, "%s: has no %s build of Quarterview", from, name)
                          : qv_fail(error,
                                    "there is no %s build of Quarterview's player beside qv, or in "
                                    "its libexec folder; install the whole of "
                                    "Quarterview, or name the folder of a build with --from",
                                    name));
}

static void print_entry(qv_text_buffer *text, const char *key, const char *value) {
    qv_buffer_print(text, "  <key>%s</key><string>", key);
    for (; *value; value++) {
        // A program's name has no other markup in it.
        qv_buffer_print(text, "%s", *value == '&' ? "&amp;" : (char[]){*value, 0});
    }
    qv_buffer_print(text, "</string>\n");
}

static bool describe_bundle(qv_output *output, const qv_layout *layout, const char *name,
                            qv_error *error) {
    char identifier[48];
    SDL_snprintf(identifier, sizeof identifier, "quarterview.game.g%016" SDL_PRIx64,
                 qv_hash_bytes(QV_HASH_START, name, strlen(name)));
    qv_text_buffer text = {};
    qv_buffer_print(&text,
                    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\"><dict>\n");
    print_entry(&text, "CFBundleName", name);
    print_entry(&text, "CFBundleExecutable", name);
    print_entry(&text, "CFBundleIdentifier", identifier);
    print_entry(&text, "CFBundlePackageType", "APPL");
    print_entry(&text, "CFBundleInfoDictionaryVersion", "6.0");
    print_entry(&text, "CFBundleVersion", "1");
    print_entry(&text, "LSApplicationCategoryType", "public.app-category.games");
    qv_buffer_print(&text, "  <key>NSHighResolutionCapable</key><true/>\n</dict></plist>\n");
    qv_path path;
    bool ok = (!text.failed || qv_fail_memory(error)) &&
              qv_path_join(&path, layout->shown.text, "Contents/Info.plist", error) &&
              qv_output_write(output, path.text, qv_buffer_text(&text), error);
    qv_buffer_free(&text);
    return ok;
}

static bool copy_companion(qv_output *output, const qv_layout *layout, const char *player,
                           const char *name, qv_error *error) {
    const char *extension = qv_path_extension(name);
    bool library = SDL_strcasecmp(extension, ".dll") == 0 || strcmp(extension, ".dylib") == 0;
    if (!library && strcmp(name, "licences") != 0) {
        return true;
    }
    qv_path from, to;
    return qv_path_beside(&from, player, name, error) &&
           (library ? qv_path_beside(&to, layout->program.text, name, error)
                    : qv_path_join(&to, layout->resources.text, name, error)) &&
           qv_output_copy(output, to.text, from.text, error);
}

bool qv_player_write(qv_output *output, qv_system system, const char *player,
                     const char *program_name, qv_error *error) {
    qv_layout layout = qv_layout_of(system, program_name);
    qv_path folder;
    qv_listing beside = {};
    bool ok = qv_output_copy_program(output, layout.program.text, player, error) &&
              qv_path_beside(&folder, player, ".", error) &&
              qv_folder_list(nullptr, folder.text, &beside, error);
    for (size_t i = 0; ok && i < beside.count; i++) {
        ok = copy_companion(output, &layout, player, beside.names[i], error);
    }
    qv_listing_free(&beside);
    return ok && (system != QV_MACOS || describe_bundle(output, &layout, program_name, error));
}

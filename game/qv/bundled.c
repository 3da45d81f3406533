#include "commands.h"

#include <SDL_filesystem.h>
#include <quarterview/base/file.h>

bool qv_find_bundled(const char *name, qv_path *path, qv_error *error) {
    // Installed in bin/, or built in a checkout.
    static const char *const places[] = {"../share/quarterview", QV_CHECKOUT_GAMES};
    char *program_folder = SDL_GetBasePath();
    bool found = false;
    for (size_t i = 0; !found && i < SDL_arraysize(places); i++) {
        qv_path folder;
        found = qv_path_join(&folder, program_folder, places[i], nullptr) &&
                qv_path_join(path, folder.text, name, nullptr) &&
                qv_file_describe(nullptr, path->text).kind == QV_FILE_FOLDER;
    }
    SDL_free(program_folder);
    return found || qv_fail(error, "the folder \"%s\" that comes with qv is missing", name);
}

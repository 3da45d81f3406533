#include "pack/name.h"

#include "base/array.h"

#include <SDL_stdinc.h>
#include <quarterview/base/path.h>
#include <string.h>

// Windows takes its devices' names for the devices, whatever follows a dot.
static bool is_taken(const char *name) {
    static const char *const taken[] = {"con",  "prn", "aux",   "nul",      "com?",
                                        "lpt?", "lib", "fonts", "licences", "data"};
    size_t stem = strcspn(name, ".");
    for (size_t i = 0; i < QV_COUNT(taken); i++) {
        size_t letters = strcspn(taken[i], "?");
        if (stem == strlen(taken[i]) && SDL_strncasecmp(name, taken[i], letters) == 0 &&
            (letters == stem || SDL_isdigit(name[letters]))) {
            return true;
        }
    }
    return qv_path_has_extension(name, ".zip");
}

qv_program_name qv_program_name_of(const char *title) {
    qv_program_name name = {};
    char kept[sizeof name.text - sizeof "Play "];
    size_t length = 0;
    SDL_utf8strlcpy(kept, title, sizeof kept);
    for (const char *at = kept; *at; at++) {
        bool gap = (unsigned char)*at <= ' ' || strchr("/\\:*?\"<>|\x7F", *at);
        // A dot would hide the file, and a dash would make it look like an option.
        if (length == 0 ? !gap && !strchr(".-", *at) : !gap || kept[length - 1] != ' ') {
            kept[length++] = gap ? ' ' : *at;
        }
    }
    while (length > 0 && strchr(" .", kept[length - 1])) {
        length--;
    }
    kept[length] = '\0';
    bool taken = is_taken(kept);
    SDL_snprintf(name.text, sizeof name.text, "%s%s", taken ? "Play " : "", length ? kept : "Game");
    return name;
}

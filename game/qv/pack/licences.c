#include "pack/licences.h"

#include "base/disk.h"
#include "pack/system.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

static bool exists(const qv_path *path) {
    return qv_file_describe(nullptr, path->text).kind != QV_FILE_MISSING;
}

// Asks dpkg about every file at once, since it takes long to start. It answers "package: path". It
// may know a file under /lib or under /usr/lib, so it is asked for both.
static bool ask_dpkg(const qv_listing *paths, qv_listing *answers) {
    qv_listing words = {};
    bool ok = qv_listing_add(&words, "dpkg-query") && qv_listing_add(&words, "--search");
    for (size_t i = 0; ok && i < paths->count; i++) {
        qv_path real;
        ok = !qv_disk_resolve(paths->names[i], &real, nullptr) ||
             (qv_listing_add(&words, real.text) &&
              (strncmp(real.text, "/usr/", 5) != 0 || qv_listing_add(&words, real.text + 4)));
    }
    ok = ok && qv_array_grow(&words.names, &words.capacity, words.count + 1, sizeof(char *));
    if (ok) {
        words.names[words.count] = nullptr;
        qv_program_lines((const char *const *)words.names, answers);
    }
    qv_listing_free(&words);
    return ok;
}

static bool is_same_file(const char *path, const char *other) {
    qv_path real, other_real;
    return qv_disk_resolve(path, &real, nullptr) && qv_disk_resolve(other, &other_real, nullptr) &&
           strcmp(real.text, other_real.text) == 0;
}

static bool find_package(const char *path, const qv_listing *from_dpkg, qv_path *package) {
    for (size_t i = 0; i < from_dpkg->count; i++) {
        const char *line = from_dpkg->names[i], *owned = strstr(line, ": /");
        if (owned && is_same_file(path, owned + 2)) {
            SDL_snprintf(package->text, sizeof package->text, "%.*s", (int)strcspn(line, ":,"),
                         line);
            return true;
        }
    }
    qv_listing lines = {};
    qv_program_lines((const char *[]){"rpm", "-qf", "--qf", "%{NAME}\n", path, nullptr}, &lines);
    qv_program_lines((const char *[]){"pacman", "-Qoq", path, nullptr}, &lines);
    bool found = lines.count > 0 && qv_path_join(package, nullptr, lines.names[0], nullptr);
    qv_listing_free(&lines);
    return found;
}

// Debian's copyright files leave the common licences' words to one shared folder.
static bool copy_cited(qv_output *output, const char *folder, const char *copyright,
                       qv_error *error) {
    static const char common[] = "/usr/share/common-licenses/";
    qv_bytes text;
    bool ok = qv_file_read(nullptr, copyright, 1 << 24, &text, error);
    for (const char *at = text.data; ok && (at = strstr(at, common)); at++) {
        size_t length = strcspn(at, " \n'\"`),>");
        length -= at[length - 1] == '.';
        qv_path cited, name;
        SDL_snprintf(cited.text, sizeof cited.text, "%.*s", (int)length, at);
        ok = !qv_file_check(nullptr, cited.text, nullptr) ||
             (qv_path_join(&name, folder, cited.text + strlen("/usr/share/"), error) &&
              qv_output_copy(output, name.text, cited.text, error));
    }
    SDL_free(text.data);
    return ok;
}

static bool copy_licence(qv_output *output, const char *folder, const char *path,
                         const qv_listing *from_dpkg, qv_error *error) {
    qv_path package, name, debian, others;
    bool owned = find_package(path, from_dpkg, &package) &&
                 qv_path_join(&name, folder, package.text, nullptr) &&
                 qv_path_join(&others, "/usr/share/licenses", package.text, nullptr) &&
                 qv_path_join(&debian, "/usr/share/doc", package.text, nullptr) &&
                 qv_path_join(&debian, debian.text, "copyright", nullptr);
    if (owned && exists(&debian)) {
        SDL_strlcat(name.text, ".txt", sizeof name.text);
        return qv_output_copy(output, name.text, debian.text, error) &&
               copy_cited(output, folder, debian.text, error);
    }
    if (owned && exists(&others)) {
        return qv_output_copy(output, name.text, others.text, error);
    }
    printf("This system has no licence text for %s: add it to %s yourself\n", path, folder);
    return true;
}

bool qv_pack_licences(qv_output *output, const char *folder, const qv_listing *paths,
                      qv_error *error) {
    qv_listing from_dpkg = {};
    bool ok = paths->count == 0 || ask_dpkg(paths, &from_dpkg) || qv_fail_memory(error);
    for (size_t i = 0; ok && i < paths->count; i++) {
        ok = copy_licence(output, folder, paths->names[i], &from_dpkg, error);
    }
    qv_listing_free(&from_dpkg);
    return ok;
}

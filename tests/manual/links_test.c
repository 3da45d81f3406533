#include "manual/pages.h"
#include "support/suite.h"

#include <quarterview/base/file.h>

#include <SDL_stdinc.h>
#include <string.h>

// Whether GitHub gives a heading this anchor: lower case, hyphens for spaces, no punctuation.
static bool is_anchor_of(const char *anchor, const char *heading) {
    for (; *heading; heading++) {
        int letter = *heading == ' ' ? '-' : SDL_tolower(*heading);
        if ((SDL_isalnum(letter) || letter == '-' || letter == '_') && *anchor++ != letter) {
            return false;
        }
    }
    return !*anchor;
}

static bool has_anchor(const char *path, const char *anchor) {
    page target = read_page(path);
    bool found = false;
    char *rest = target.prose;
    for (const char *line; !found && (line = take_line(&rest));) {
        found = line[0] == '#' && is_anchor_of(anchor, line + strspn(line, "# "));
    }
    free_page(&target);
    return found;
}

static void check_link(const page *self, qv_files *project, char *link) {
    char *anchor = strchr(link, '#');
    if (anchor) {
        *anchor++ = '\0';
    }
    qv_path path, whole;
    ck_assert(qv_path_beside(&path, self->path, *link ? link : qv_path_name(self->path), nullptr));
    ck_assert(qv_path_join(&whole, QV_SOURCE_DIR, path.text, nullptr));
    ck_assert_msg(qv_file_describe(project, whole.text).kind != QV_FILE_MISSING,
                  "%s links to %s, which is not there", self->path, link);
    ck_assert_msg(!anchor || has_anchor(path.text, anchor), "%s links to %s#%s: no such heading",
                  self->path, link, anchor);
}

static void check_links(const page *self) {
    // With a root, a name in the wrong letter case is missing on every system.
    qv_files *project = qv_files_create(&(qv_files_desc){QV_SOURCE_DIR}, nullptr);
    for (const char *at = self->prose; (at = strstr(at, "]("));) {
        at += 2;
        char link[256];
        SDL_snprintf(link, sizeof link, "%.*s", (int)strcspn(at, ")"), at);
        if (!starts_with(link, "https://")) {
            check_link(self, project, link);
        }
    }
    qv_files_destroy(project);
}

START_TEST(every_link_and_picture_resolves) {
    each_page(check_links);
}
END_TEST

static void check_listed(const page *self) {
    page readme = read_page("README.md");
    const char *row_end = qv_arena_print(&readme.memory, "](%s) |", self->path);
    ck_assert_msg(strcmp(self->path, readme.path) == 0 || strstr(readme.prose, row_end),
                  "the README's table lacks %s", self->path);
    free_page(&readme);
}

START_TEST(the_readme_lists_every_page) {
    each_page(check_listed);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_link_and_picture_resolves);
    tcase_add_test(tests, the_readme_lists_every_page);
}

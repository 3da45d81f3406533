#include "commands.h"

#include <SDL_stdinc.h>
#include <inttypes.h>
#include <quarterview/app/app.h>
#include <stdio.h>
#include <string.h>

static const char help[] =
    "usage: qv test GAME [NAME] [OPTIONS]\n\n"
    "Plays each .txt file in the game's tests folder, or only NAME, with no window. It prints the\n"
    "hash of each final state. A test has one step a line, and # starts a comment:\n\n"
    "  seed 7                     before the other steps: the random numbers,\n"
    "  scene cave                 and the first scene\n"
    "  press confirm              one tap of actions or buttons\n"
    "  press confirm until LUA    tap after tap\n"
    "  hold right up 0.5          for seconds; or \"30 ticks\", or \"until LUA\"\n"
    "  hold left                  until \"release left\"\n"
    "  walk to 4 7                steer the followed object straight to a place, or a NAME\n"
    "  point 40 90                move the mouse; \"click 40 90\" clicks too; \"wheel -1\"\n"
    "  click knight               the same on a NAME, or on a place in Lua: \"click vec(4, 7)\"\n"
    "  type Some text\n"
    "  wait 1.5                   or \"30 ticks\", or \"until LUA\"\n"
    "  expect game.coins == 3     any Lua expression; \"quit\" is true once the game has quit\n"
    "  do game.coins = 99         a Lua statement, to set a test up\n"
    "  timeout 300                the seconds that each later \"until\" may take; at first 60\n"
    "  screenshot shop.png        saved if --screenshots names a folder\n";

typedef struct choices {
    qv_app_desc desc;
    const char *only, *screenshots;
} choices;

static bool is_chosen(const char *file, const char *only) {
    const char *extension = qv_path_extension(file);
    size_t stem = (size_t)(extension - file);
    only = only ? qv_path_name(only) : nullptr;
    return file[0] != '.' && SDL_strcasecmp(extension, ".txt") == 0 &&
           (!only || strcmp(file, only) == 0 ||
            (strlen(only) == stem && strncmp(file, only, stem) == 0));
}

static int run_tests(const choices *chosen, const char *folder, const qv_listing *files) {
    int count = 0;
    int failures = 0;
    for (size_t i = 0; i < files->count; i++) {
        qv_path path;
        uint64_t hash;
        if (!is_chosen(files->names[i], chosen->only) ||
            !qv_path_join(&path, folder, files->names[i], nullptr)) {
            continue;
        }
        count++;
        if (qv_app_test(&chosen->desc, path.text, chosen->screenshots, &hash)) {
            printf("ok      %s %016" PRIx64 "\n", files->names[i], hash);
        } else {
            printf("FAILED  %s\n", files->names[i]);
            failures++;
        }
        (void)fflush(stdout);
    }
    if (count == 0) {
        (void)fprintf(stderr, "%s: there is no test %s\n", folder,
                      chosen->only ? chosen->only : "named *.txt");
        return QV_EXIT_FAULT;
    }
    printf("%d of %d passed\n", count - failures, count);
    return failures ? QV_EXIT_FAULT : QV_EXIT_SUCCESS;
}

int qv_test_command(int argc, char **argv) {
    choices chosen = {};
    const char *renderer_name = "software";
    const qv_option options[] = {
        {nullptr, "GAME", &chosen.desc.game, "name the game to test"},
        {nullptr, "NAME", &chosen.only},
        {"--renderer", "NAME", &renderer_name, "software (the default) or hardware"},
        {"--screenshots", "DIR", &chosen.screenshots, "save the tests' screenshots there"},
        {"--record", "FILE", &chosen.desc.record, "write the inputs of one test to a replay"},
        {}};
    int status = qv_begin_command(argc, argv, help, options);
    if (status != QV_GO_ON) {
        return status;
    }
    if (chosen.desc.record && !chosen.only) {
        return qv_wrong_usage(argv[0], "--record needs the NAME of one test");
    }
    qv_renderer renderer;
    qv_error error;
    if (!qv_renderer_named(renderer_name, &renderer, &error)) {
        return qv_wrong_usage(argv[0], "%s", error.message);
    }
    chosen.desc.renderer = &renderer;
    const char *game = chosen.desc.game;
    qv_path folder;
    qv_listing files = {};
    bool is_file = qv_file_describe(nullptr, game).kind == QV_FILE_PLAIN;
    if ((is_file ? qv_path_beside : qv_path_join)(&folder, game, "tests", &error) &&
        qv_folder_list(nullptr, folder.text, &files, &error)) {
        status = run_tests(&chosen, folder.text, &files);
    } else {
        (void)fprintf(stderr, "%s\n", error.message);
        status = QV_EXIT_FAULT;
    }
    qv_listing_free(&files);
    return status;
}

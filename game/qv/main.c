#include "commands.h"
#include "script/yaml/faults.h"

#include <SDL_main.h>
#include <quarterview/app/app.h>
#include <quarterview/app/version.h>
#include <quarterview/base/file.h>
#include <stdio.h>
#include <string.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#endif

static int run_command(int argc, char **argv) {
    static char name[] = "qv run";
    argv[0] = name;
    return qv_app_main(argc, argv, &(qv_app_desc){.reloads = true});
}

static int play_demo(int argc, char **argv) {
    qv_path demo;
    qv_error error;
    if (!qv_find_bundled("demo", &demo, &error)) {
        (void)fprintf(stderr, "qv: %s\n", error.message);
        return QV_EXIT_FAULT;
    }
    return qv_app_main(argc, argv, &(qv_app_desc){.game = demo.text});
}

static const struct command {
    const char *name, *arguments, *help;
    int (*run)(int argc, char **argv);
} commands[] = {
    {"new", "DIR --template NAME", "start a game: isometric, platformer or shooter",
     qv_new_command},
    {"run", "GAME", "play a game, reloading its files as they are saved", run_command},
    {"check", "GAME", "report every fault that can be found without a window", qv_check_command},
    {"test", "GAME", "play the input scripts in its tests folder", qv_test_command},
    {"view", "FILE", "show an image, sheet or map as the engine draws it", qv_view_command},
    {"pack", "GAME --out DIR", "make a folder that runs where nothing is installed",
     qv_pack_command},
    {"reference", "PART", "print the game file's keys, Lua's functions, or editors' files",
     qv_reference_command}};

static int show_help() {
    printf("Quarterview, a 2D and isometric game engine.\n\n"
           "usage: qv [COMMAND]\n\n  %-31s play the demo; takes the options of \"qv run\"\n",
           "qv");
    for (size_t i = 0; i < QV_COUNT(commands); i++) {
        const struct command *command = &commands[i];
        printf("  qv %s %-*s %s\n", command->name, 27 - (int)strlen(command->name),
               command->arguments, command->help);
    }
    printf("  %-31s print the engine's version\n", "qv --version");
    printf("\nGAME is a folder with a game.yaml, or that file; run and check also take a pack.\n"
           "Each command has its own --help.\n"
           "Exit status: 0 for success, 1 for a fault in a game or a failed test, 2 for wrong "
           "usage.\n");
    return QV_EXIT_SUCCESS;
}

int main(int argc, char **argv) {
#ifdef _WIN32
    SetConsoleOutputCP(CP_UTF8);
#endif
    const char *word = argc > 1 ? argv[1] : "";
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        return show_help();
    }
    if (strcmp(word, "--version") == 0) {
        printf("Quarterview %s\n", qv_version());
        return QV_EXIT_SUCCESS;
    }
    if (argc <= 1 || word[0] == '-') {
        return play_demo(argc, argv);
    }
    qv_guess guess = {.word = word};
    for (size_t i = 0; i < QV_COUNT(commands); i++) {
        if (strcmp(commands[i].name, word) == 0) {
            return commands[i].run(argc - 1, argv + 1);
        }
        qv_guess_offer(&guess, commands[i].name);
    }
    if (qv_file_describe(nullptr, word).kind != QV_FILE_MISSING) {
        return qv_wrong_usage("", "to play it, write: qv run %s", word);
    }
    return guess.best ? qv_wrong_usage("", "unknown command \"%s\"; did you mean \"%s\"?", word,
                                       guess.best)
                      : qv_wrong_usage("", "unknown command \"%s\"", word);
}

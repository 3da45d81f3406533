// Plays a game from its files. A C program that has outgrown `qv run` is this, plus its extensions:
//
//     int main(int argc, char **argv) {
//         return qv_app_main(argc, argv, &(qv_app_desc){.game = "my_game"});
//     }
#pragma once
#include <quarterview/base/file.h>
#include <quarterview/platform/window.h>
#include <quarterview/script/extension.h>
QV_BEGIN_C

typedef struct qv_app qv_app;

typedef struct qv_app_desc {
    const char *game;             // a folder, the main file in it, or a pack
    const qv_file_source *source; // read in place of that folder
    qv_extensions extensions;
    const char *scene; // nullptr for the game's first
    uint64_t seed;
    bool headless, fullscreen;
    const qv_renderer *renderer; // nullptr for the player's setting
    bool reloads;                // takes on files as they are saved
    bool isolated;               // leaves the player's settings and saves alone
    // The player's folder, for a game that is a program of its own and so may be moved. nullptr to
    // name it after the game's place.
    const char *saves_name;
    const char *record, *replay; // files; a replay sets the scene and the seed
    // Is given the whole text of each batch of faults. nullptr writes them to standard error.
    void (*report)(void *user, const char *text);
    void *user;
} qv_app_desc;

// Loads the game, opens the window and starts the first scene. nullptr after reporting faults.
qv_app *qv_app_open(const qv_app_desc *desc);
// Finishes any recording. False if the game ended on a fault, or that file could not be written.
bool qv_app_close(qv_app *app);

// Runs the ticks that are due, but no more than `most_ticks`, and shows one frame. False once the
// game is over.
bool qv_app_frame(qv_app *app, uint64_t most_ticks);

// The two halves of that, for a program with a loop or an input of its own. False likewise.
bool qv_app_tick(qv_app *app, const qv_input *input);
bool qv_app_draw(qv_app *app);

// Since it was opened.
uint64_t qv_app_ticks(const qv_app *app);
// That of the top scene, until the next tick.
qv_world *qv_app_world(const qv_app *app);
qv_window *qv_app_window(const qv_app *app);

// Each of these reports its failure. The hash is of all lasting state, and 0 on failure.
uint64_t qv_app_hash(qv_app *app);
bool qv_app_save_state(qv_app *app, const char *json_path);
bool qv_app_save_screenshot(qv_app *app, const char *png_path);

// Reports every fault that can be found without playing. True if there is none.
bool qv_app_check(const qv_app_desc *desc);

// Plays one input script. Its screenshots go to a folder, or with nullptr are not taken.
bool qv_app_test(const qv_app_desc *desc, const char *script_path, const char *screenshot_folder,
                 uint64_t *final_hash);

// Takes the options of `qv run` from argv[1] on, plays the game and returns the exit status.
// With no game in `desc`, one of the arguments names it. `desc` may be nullptr.
int qv_app_main(int argc, char **argv, const qv_app_desc *desc);

QV_END_C

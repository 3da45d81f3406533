// What lasts for a whole run, while reloads replace the game.
#pragma once
#include "base/name_table.h"
#include "script/module.h"

#include <quarterview/base/file.h>
#include <quarterview/platform/window.h>
#include <quarterview/script/extension.h>

struct qv_host {
    qv_path main_file; // game.yaml
    qv_path folder;
    qv_files *files;
    qv_images *images;
    qv_window *window;    // opened between the first `load` and `begin`; nullptr for `qv check`
    struct qv_font *font; // the built-in one
    qv_extensions extensions;
    uint64_t seed;
    const char *saves_name; // from the program, never from the game; may be nullptr
    bool checking;          // `qv check`: nothing will run, and slower checks are welcome
    bool headless;
    bool isolated;         // a test or a replay: the player's settings and saves are left alone
    bool renderer_chosen;  // on the command line, which outranks saved settings
    bool fullscreen_asked; // likewise
    float effect_strength; // 0 to 1, on flashes, shakes and RGB splits; the player's setting
    const qv_node *recorded;
    // During a reload: the other version of the game, and how much of its art may have changed.
    const qv_game *other_version;
    qv_name_table changed_art; // paths, which `files` keeps
    qv_arena changed_art_arena;
    void *module_data[QV_MODULE_MAX];
};

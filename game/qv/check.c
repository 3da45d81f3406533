#include "commands.h"

#include <quarterview/app/app.h>
#include <stdio.h>

static const char help[] =
    "usage: qv check GAME\n\n"
    "Reports every fault that can be found without playing: unknown keys, wrong types, missing\n"
    "files, unknown scenes and prefabs, cycles, and Lua's syntax errors and unknown names.\n"
    "Each reads \"file:line:column: what is wrong\". The exit status is 1 if there is any.\n";

int qv_check_command(int argc, char **argv) {
    qv_app_desc desc = {};
    const qv_option options[] = {{nullptr, "GAME", &desc.game, "name the game to check"}, {}};
    int status = qv_begin_command(argc, argv, help, options);
    if (status != QV_GO_ON) {
        return status;
    }
    if (!qv_app_check(&desc)) {
        return QV_EXIT_FAULT;
    }
    printf("%s: no faults\n", desc.game);
    return QV_EXIT_SUCCESS;
}

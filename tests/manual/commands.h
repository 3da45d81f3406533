// The manual's command lines.
#pragma once
#include "manual/pages.h"

// Each `qv` command and option must be in its --help, and each `./dev` command in that script.
// What other programs are told is not checked.
void check_commands(const page *from, const block *snippet);

// Runs each line, which must be a `qv` command, in the current folder. `qv run` gets no window.
void run_commands(const page *from, const block *snippet);

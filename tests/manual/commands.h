// The manual's blocks of commands.
#pragma once
#include "manual/pages.h"

// Runs each line, which must be a call of qv, in the current folder. Games run headless.
void run_commands(const page *from, const block *snippet);

// For commands that need Windows: each line must be a step of the GitHub workflow.
void find_in_workflow(const page *from, const block *snippet);

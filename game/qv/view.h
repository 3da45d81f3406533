#pragma once

// `qv view`, with argv[0] being "view". Returns the exit status.
int qv_view_command(int argc, char **argv);

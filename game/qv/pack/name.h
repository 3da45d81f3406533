#pragma once

typedef struct qv_program_name {
    char text[104];
} qv_program_name;

// A title as a file name that is legal on every system, and is not taken by the rest of a pack.
qv_program_name qv_program_name_of(const char *title);

// Files for a snippet to name.
#pragma once

// Makes each picture, sheet, sound and font whose path is in the text, in the current folder.
void put_stand_ins(const char *text);

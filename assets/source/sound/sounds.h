// The games' music and effects, by name. Each writes one file into a folder.
#pragma once

void save_music(const char *folder, const char *name);  // NAME.ogg, which loops
void save_effect(const char *folder, const char *name); // NAME.wav, or NAME.ogg if it is long

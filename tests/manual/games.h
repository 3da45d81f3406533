// Plays the manual's game files, rules and test scripts. Each call fails the test on a fault.
#pragma once
#include "manual/pages.h"

// Writes a block whose first line is a comment such as `# lang/ko.yaml` to that path. False for any
// other block.
bool put_named_block(const block *snippet);

// A block with `format:` is a whole game. Any other is a fragment of surroundings.yaml: top-level
// keys, or a list of objects or of widgets. Each of its scenes is played and each prefab spawned.
void play_yaml(const page *from, const block *snippet);

// As a rule, to its end.
void play_lua(const page *from, const block *snippet);

// As a script of `qv test`.
void play_test(const page *from, const block *snippet);

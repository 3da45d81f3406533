// The stack of scenes, and the transitions between them.
#pragma once
#include "script/run/stage.h"

// The change is made when the tick ends.
void qv_ask_change(lua_State *lua, qv_change change);
void qv_make_changes(qv_game *game);
void qv_drop_changes(qv_game *game);

// Opens a scene on top of the stack: as it was left if it is remembered, and else new.
qv_stage *qv_open_scene(qv_game *game, qv_scene_plan *plan);
// Tells modules and rules that the top scene has just become so. `value_ref` is their `other`.
void qv_enter_scene(qv_game *game, int value_ref);
void qv_announce_scene(qv_game *game);

void qv_advance_transition(qv_game *game);
// Frees every stage, and ends all rules.
void qv_clear_scenes(qv_game *game);

// Marks the objects that go along, and their children.
void qv_choose_travellers(qv_stage *from, const qv_change *change);
// Moves them to the top scene, and to the entrance if there is one.
void qv_move_travellers(qv_stage *from, const qv_change *change);

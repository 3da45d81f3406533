// The steps of loading a game. They run under a protected call, so running out of memory raises an
// error; faults in the files go to `game->faults`, and loading carries on to find the rest.
#pragma once
#include "script/game.h"

// Always returns a game unless memory runs out. It can be played only if it has no faults.
qv_game *qv_game_load(qv_host *host);
void qv_game_free(qv_game *game);

// From `game->arena`.
void *qv_game_alloc(qv_game *game, size_t count, size_t item_size);
#define QV_GAME_NEW(game, type, count) ((type *)qv_game_alloc(game, count, sizeof(type)))
const char *qv_game_print(qv_game *game, const char *format, ...) QV_PRINTF(2, 3);
void qv_game_name(qv_game *game, qv_name_table *table, const char *name, const void *value);

extern const qv_key qv_top_keys[], qv_screen_keys[], qv_image_keys[], qv_animation_keys[],
    qv_when_keys[], qv_rule_keys[], qv_object_keys[], qv_scene_keys[];

// The main file with all that it includes, or nullptr.
const qv_node *qv_read_files(qv_game *game);
// Maps merge and lists join; otherwise `over` wins. Either may be nullptr.
const qv_node *qv_merge_nodes(qv_game *game, const qv_node *under, const qv_node *over);

void qv_read_images(qv_game *game);
qv_resolver qv_resolve_asset;
// But for those that it shares with the host's other version of the game.
void qv_free_sheets(qv_game *game);
// The file that paths in a source are relative to. The source may be nullptr.
const char *qv_naming_file(const qv_game *game, const qv_source *source);
// A path from the game's folder, as saves hold it so that they outlast a move of the game.
const char *qv_path_in_game(const qv_game *game, const char *path);

// Names come first, so that definitions can refer to one another in any order.
void qv_name_prefabs(qv_game *game);
void qv_name_scenes(qv_game *game);
void qv_read_prefabs(qv_game *game);
void qv_read_scenes(qv_game *game);
void qv_free_scenes(qv_catalog *catalog);

// Reads the keys that objects and scenes share, given the prefab's node, parent, key and owner.
void qv_read_definition(qv_game *game, qv_prefab *prefab);
// Appends to a prefab's children. One with the name of an inherited child takes its place.
void qv_read_children(qv_game *game, qv_prefab *prefab, const qv_node *list);
// A placed object or child. nullptr after a fault.
qv_prefab *qv_read_object(qv_game *game, const qv_node *node, const char *key);
void qv_read_map_objects(qv_game *game, qv_scene_plan *plan, qv_place map_key);
// Guards a definition that others wait on against cycles. Pair success with qv_end_reading.
bool qv_begin_reading(qv_game *game, qv_prefab *prefab, const qv_node *wanted_by);
void qv_end_reading(qv_game *game, qv_prefab *prefab);

// `on`, `when`, `states` and `state`.
void qv_read_rules(qv_game *game, qv_prefab *prefab);
void qv_check_touched(qv_game *game);
// Reports a name that no object, prefab or tag has.
void qv_check_label(qv_game *game, const char *name, qv_place place);

// Whether a key is a property or behaviour; if so, adds its settings to `catalog.gathering`.
bool qv_gather_setting(qv_game *game, qv_owner_kind owner, const qv_node *entry);
void qv_offer_settings(const qv_game *game, qv_owner_kind owner, qv_guess *guess);
// Takes what has been gathered.
const qv_settings_list *qv_take_settings(qv_game *game, const qv_settings_list *inherited);

// For any table: sets a property from a node, or every one that a map names.
bool qv_node_set(qv_game *game, const qv_node *node, const qv_property *property, void *record);
bool qv_node_set_all(qv_game *game, const qv_node *map, const qv_table *table, void *record);
// In any letter case, leaving out those that are the engine's to set.
const qv_property *qv_file_property(const qv_table *table, const char *name);

// Notes the words in a variable's first value, and reports text that YAML has misread.
void qv_read_value(qv_game *game, const qv_node *node);

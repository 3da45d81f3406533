// What a game's files define, checked and ready to be made into running things.
#pragma once
#include "script/actions.h"
#include "script/lua/code.h"
#include "script/name_guess.h"

#include <quarterview/map/map.h>
#include <quarterview/world/world.h>

// One step of giving a record its properties.
typedef struct qv_setting {
    enum { QV_SET, QV_ADD_PART, QV_REMOVE_PARTS } step;
    const qv_behavior *behavior; // nullptr for the object or scene itself
    const qv_property *property;
    size_t group_offset; // of the property's record within the whole
    qv_value value;
} qv_setting;

typedef struct qv_settings_list {
    const struct qv_settings_list *inherited; // applied first
    const qv_setting *items;
    size_t count;
} qv_settings_list;

// In the order of qv_event_names.
typedef enum qv_on {
    QV_ON_START,
    QV_ON_LIVE,
    QV_ON_ENTER,
    QV_ON_EXIT,
    QV_ON_DESTROY,
    QV_ON_TICK,
    QV_ON_EVERY,
    QV_ON_DRAW,
    QV_ON_PRESS,
    QV_ON_RELEASE,
    QV_ON_WHEEL,
    QV_ON_SIGNAL,
    QV_ON_CLICK,
    QV_ON_HOVER,
    QV_ON_UNHOVER,
    QV_ON_DRAG,
    QV_ON_DROP,
    QV_ON_TOUCH,
    QV_ON_LEAVE,
    QV_ON_HIT,
    QV_ON_JUMP,
    QV_ON_LAND,
    QV_ON_FALL,
    QV_ON_ARRIVE,
    QV_ON_FINISH,
    QV_ON_TIMER,
    QV_ON_TWEENED,
    QV_ON_SPAWN,
    QV_ON_WHEN // not written under `on`
} qv_on;

typedef struct qv_event_name {
    const char *name;
    const char *argument; // what may follow the name, or nullptr
    bool needs_argument, objects_only;
    const char *help;
} qv_event_name;

extern const qv_event_name qv_event_names[QV_ON_WHEN];

typedef struct qv_rule {
    qv_on event;
    int state;            // the one that it holds in, from 1; 0 for all
    const char *argument; // nullptr for any; a `when` rule's condition as text
    qv_code code, condition;
    int period; // of `every`, in ticks
    int action; // of `press` and `release`; -1 for `button`
    qv_button button;
    bool holds_up_saves; // it recurs, and has been seen to wait when half done
} qv_rule;

// Such a rule may run for all of its owner's life, and starts again if a load cuts it short.
static inline bool qv_rule_recurs(const qv_rule *rule) {
    return rule->event == QV_ON_EVERY || (rule->event == QV_ON_ENTER && rule->state);
}

typedef struct qv_machine_state {
    const char *name;
    const qv_settings_list *settings;
} qv_machine_state;

typedef enum qv_owner_kind { QV_OWNER_OBJECT, QV_OWNER_SCENE, QV_OWNER_GAME } qv_owner_kind;

typedef struct qv_prefab_list {
    struct qv_prefab **items;
    size_t count;
} qv_prefab_list;

// Describes anything that has rules: a prefab, a placed object, a child, a scene or the game.
typedef struct qv_prefab {
    const char *key;         // lasts across versions of the game: "coin", "field/hero"
    const char *prefab_name; // of the nearest named prefab, itself included; may be nullptr
    const char *object_name; // its own `name` key
    const qv_node *node;
    const struct qv_prefab *parent;
    qv_owner_kind owner;
    enum { QV_UNREAD, QV_READING, QV_READ } progress;

    const qv_settings_list *settings;
    qv_list kinds, tags;
    qv_name_table vars; // its own, as nodes; see qv_prefab_var
    qv_prefab_list children;
    qv_rule *rules; // inherited ones too
    size_t rule_count;
    uint32_t events; // a bit for each qv_on in `rules`
    const qv_machine_state *states;
    int state_count, first_state;
    const qv_map_object *map_object; // what places it, if a map does
    const qv_map *map;               // the one that it is on
    bool is_child;
    int repeats; // how many others wanted its key

    qv_object *unchanged; // while state is being written: one as it would be made
} qv_prefab;

struct qv_scene_plan {
    qv_prefab prefab; // its children are the placed objects
    qv_game *game;
    const char *name;
    const qv_scene_plan *base;
    qv_map *map;
    qv_prefab_list map_objects;
    qv_name_table entrances; // its objects' labels, once `qv check` has needed them
    bool remember, overlay;
    bool lacks_map;        // it has one, which could not be read
    qv_text_buffer memory; // its state when it was last left
    void *module_data[QV_MODULE_MAX];
};

typedef struct qv_catalog {
    qv_name_table prefabs, scenes;
    qv_name_table by_key;           // every qv_prefab of an object
    qv_name_table sheets;           // by name or path
    qv_name_table touched;          // what touch and leave rules name, and the node of one such
    qv_name_table labels;           // each name, prefab and tag, and all literal text in rules
    qv_name_table included;         // paths
    QV_ARRAY(qv_setting) gathering; // settings that are being read
    QV_ARRAY(const qv_behavior *) behaviors;
    const qv_source *naming; // the file that paths are relative to just now
    int depth;               // of prefabs that are being read for one another
    qv_object *plain_look;   // an object's defaults, for `draw.sprite`
    bool whole;              // loading got to its end, whatever faults it found
    qv_prefab game;
    qv_prefab bare; // of an object that no file describes
    const qv_settings_list *scene_defaults;
    qv_scene_plan *start;
} qv_catalog;

static inline bool qv_prefab_hears(const qv_prefab *prefab, qv_on event) {
    return prefab->events >> event & 1;
}

// The first value of a variable, from the nearest ancestor that sets it. nullptr if it is
// undeclared.
const qv_node *qv_prefab_var(const qv_prefab *prefab, const char *name);
// From 1; 0 if there is none.
int qv_prefab_state(const qv_prefab *prefab, const char *name);

const qv_behavior *qv_catalog_behavior(const qv_catalog *catalog, const char *name);

// Find a definition by name, or fail with a message that suggests one.
qv_prefab *qv_catalog_prefab(const qv_catalog *catalog, const char *name, qv_error *error);
qv_scene_plan *qv_catalog_scene(const qv_catalog *catalog, const char *name, qv_error *error);

void qv_table_offer(const qv_table *table, qv_guess *guess);

// With no object, to the world's scene. The list may be nullptr.
bool qv_settings_apply(const qv_settings_list *settings, qv_world *world, qv_object *object,
                       qv_error *error);
void qv_remove_parts(qv_world *world, qv_object *object, const qv_behavior *behavior);

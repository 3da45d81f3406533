// Each property is declared once, as a row of a table that describes a C struct (its "record").
// Loading, messages, rules, tweens, saves, hashes and the reference are all driven by the rows.
#pragma once
#include <quarterview/base/geometry.h>
#include <quarterview/base/names.h>
#include <quarterview/base/value.h>
QV_BEGIN_C

// Each comment gives the field's C type, what qv_property_get returns, and what else `set` takes.
typedef enum qv_type {
    QV_TYPE_FLAG,   // bool; a flag
    QV_TYPE_INT,    // int; a number
    QV_TYPE_NUMBER, // float; a number
    QV_TYPE_VECTOR, // `size` floats; a vector; a list of numbers
    QV_TYPE_COLOR,  // qv_color; a colour; text
    QV_TYPE_TEXT,   // const char *; text or nil
    QV_TYPE_CHOICE, // uint8_t; text, one of `choices`, in any letter case
    QV_TYPE_ANCHOR, // qv_anchor; one of `choices`, or a vector of two
    QV_TYPE_ASSET,  // qv_asset; text or nil
    QV_TYPE_OBJECT, // qv_reference; an object, the text that matches one, or nil
    QV_TYPE_ANY,    // qv_value; anything but a list
    QV_TYPE_GROUP,  // a struct that `group` describes; it has no value of its own
} qv_type;

enum {
    QV_LIST = 1,     // the field is a qv_list of the type; `set` takes a lone item too
    QV_SPREADS = 2,  // one number sets a whole vector
    QV_STATE = 4,    // kept up by the engine: rules and saves see it, game files do not
    QV_ALIAS = 8,    // part of another property, so not saved or hashed
    QV_IN_TILES = 16 // the default is in tiles, whatever the scene's unit
};

typedef struct qv_list {
    const qv_value *items;
    int count;
} qv_list;

typedef struct qv_anchor {
    uint8_t choice; // the number of choices when `point` was given
    qv_point point;
} qv_anchor;

typedef struct qv_reference {
    const char *name; // a name, prefab or tag; nullptr when `object` was given
    qv_handle object;
} qv_reference;

typedef struct qv_property {
    const char *name;
    size_t offset;
    qv_type type;
    const char *help;
    uint64_t flags;
    qv_value initial;           // nil for zero
    double low, high;           // both zero for any finite number
    int size, least;            // of a vector; numbers past `least` may be left out, and stay
    const char *const *choices; // ends with nullptr
    const char *asset;          // the kind that a qv_resolver is asked for
    const struct qv_table *group;
} qv_property;

typedef struct qv_table {
    const char *name, *help;
    size_t size; // of the record, with any fields that have no row
    const qv_property *properties;
    size_t count;
} qv_table;

// A row for the field of the same name: QV_ROW(qv_walker, speed, NUMBER, "How fast.", .low = 0 ...)
// clang-format off
#define QV_ROW(record, field, type, ...) QV_ROW_AS(#field, record, field, type, __VA_ARGS__)
#define QV_ROW_AS(name, record, field, type, ...) \
    {name, offsetof(record, field), QV_TYPE_##type, __VA_ARGS__}
#define QV_TABLE(name, record, rows, help) \
    {name, help, sizeof(record), rows, sizeof(rows) / sizeof((rows)[0])}
// clang-format on

// One property of one record.
typedef struct qv_field {
    void *record;
    const qv_property *property; // nullptr when there is no such field
} qv_field;

const qv_property *qv_table_find(const qv_table *table, const char *name);
// Follows a dotted path, such as "camera.zoom", through groups.
qv_field qv_table_field(const qv_table *table, void *record, const char *path);

// Whatever this returns, `set` takes back.
qv_value qv_property_get(const qv_property *property, const void *record);

// Checks and stores a value, keeping its text in `names`. Nil restores the default. On failure the
// record is unchanged, and the message reads "`speed` must be a number from 0 to 9, not "fast"".
bool qv_property_set(const qv_property *property, void *record, qv_value value, qv_names *names,
                     qv_error *error);

QV_END_C

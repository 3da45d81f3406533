#include "base/records.h"
#include "world/state.h"

#include <math.h>
#include <quarterview/world/actions.h>
#include <quarterview/world/movers.h>
#include <string.h>

static const char *const easings[] = {"linear", "in",      "out",    "in_out", "sine",
                                      "back",   "elastic", "bounce", nullptr};

// Stands in for one of the program's variables while it is tweened.
typedef struct variable {
    qv_value number;
} variable;

static const qv_property variable_row = QV_ROW(variable, number, ANY, "");

// A child's place is its offset, so that it still goes with its parent.
static qv_field find_field(qv_world *world, qv_object *object, const char *path, variable *spare) {
    qv_field field = path ? qv_world_field(world, object, path) : (qv_field){};
    qv_attach *attach = object ? qv_object_attach(object) : nullptr;
    if (attach && field.property && field.record == object) {
        const char *name = field.property->name;
        qv_field own = qv_table_field(&qv_attach_behavior.table, attach,
                                      strcmp(name, "at") == 0 ? "offset" : name);
        return own.property ? own : field;
    }
    *spare = (variable){QV_NUMBER(0)};
    bool is_variable =
        path && !field.property && world->desc.variable &&
        world->desc.variable(world->desc.user, object, path, &spare->number.number, false);
    return is_variable ? (qv_field){.property = &variable_row, .record = spare} : field;
}

// A value as the property would hold it, found by setting the property and putting it back.
static bool conform(qv_world *world, qv_field field, qv_value *value, qv_error *error) {
    qv_value now = qv_property_get(field.property, field.record);
    if (now.kind < QV_VALUE_NUMBER || now.kind > QV_VALUE_COLOR) {
        return qv_fail(error, "`%s` is not a number or a colour, so it cannot be tweened",
                       field.property->name);
    }
    if (field.property == &variable_row && value->kind != QV_VALUE_NUMBER) {
        return qv_fail(error, "a variable can be tweened only from one number to another");
    }
    if (!qv_property_set(field.property, field.record, *value, world->desc.names, error)) {
        return false;
    }
    *value = qv_property_get(field.property, field.record);
    return qv_property_set(field.property, field.record, now, world->desc.names, error);
}

static qv_value sum(qv_value base, qv_value change) {
    if (base.kind == QV_VALUE_NUMBER && change.kind == QV_VALUE_NUMBER) {
        return (qv_value)QV_NUMBER(base.number + change.number);
    }
    bool spreads = change.kind == QV_VALUE_NUMBER;
    if (base.kind != QV_VALUE_VECTOR || (!spreads && change.kind != QV_VALUE_VECTOR)) {
        return change;
    }
    for (int i = 0; i < (spreads ? base.count : SDL_min(base.count, change.count)); i++) {
        base.vector[i] += spreads ? (float)change.number : change.vector[i];
    }
    return base;
}

static bool begin(qv_world *world, qv_tween *tween, qv_field field, qv_error *error) {
    qv_value now = qv_property_get(field.property, field.record);
    tween->from = tween->from.kind == QV_VALUE_NIL ? now
                  : tween->relative                ? sum(now, tween->from)
                                                   : tween->from;
    tween->to = tween->relative ? sum(now, tween->to) : tween->to;
    tween->begun = true;
    return conform(world, field, &tween->from, error) && conform(world, field, &tween->to, error);
}

static double limited(const qv_property *property, double number) {
    number = property->type == QV_TYPE_INT ? floor(number + 0.5) : number;
    return property->low == property->high ? number
                                           : SDL_clamp(number, property->low, property->high);
}

// An ease may overshoot, but not past what the property allows.
static bool show(qv_world *world, const qv_tween *tween, qv_field field, float progress) {
    qv_value value = qv_value_mix(tween->from, tween->to, qv_ease(tween->ease, progress));
    if (value.kind == QV_VALUE_NUMBER) {
        value.number = limited(field.property, value.number);
    }
    for (int i = 0; value.kind == QV_VALUE_VECTOR && i < value.count; i++) {
        value.vector[i] = (float)limited(field.property, value.vector[i]);
    }
    return qv_property_set(field.property, field.record, value, world->desc.names, &world->error);
}

static bool unknown(const char *path, qv_error *error) {
    return qv_fail(error, "there is no property or number variable `%s` to tween",
                   path ? path : "");
}

static void finish(qv_world *world, qv_object *object, qv_tween *tween) {
    qv_world_report(world, QV_EVENT_TWEEN_END, object, nullptr, tween->property);
    qv_object_inner(object)->doomed |= tween->destroy;
    qv_part_remove(world, tween);
}

static void tick(qv_world *world, qv_object *object, void *part) {
    qv_tween *tween = part;
    int length = SDL_max(qv_ticks_in(tween->seconds), 1);
    int round = tween->yoyo ? 2 * length : length;
    int elapsed = ++tween->ticks - qv_ticks_in(tween->delay);
    if (elapsed <= 0) {
        return;
    }
    variable spare;
    qv_field field = find_field(world, object, tween->property, &spare);
    float progress = (float)(elapsed <= length ? elapsed : round - elapsed) / (float)length;
    // A part that is removed in mid-tween just ends it.
    bool good = field.property ? (tween->begun || begin(world, tween, field, &world->error)) &&
                                     show(world, tween, field, progress)
                               : tween->begun || unknown(tween->property, &world->error);
    if (good && field.property == &variable_row) {
        world->desc.variable(world->desc.user, object, tween->property, &spare.number.number, true);
    }
    if (!qv_world_check(world, good) || !field.property ||
        (elapsed >= round && tween->times == 1)) {
        finish(world, object, tween);
    } else if (elapsed >= round) {
        tween->times -= tween->times > 0;
        tween->ticks -= elapsed;
    }
}

bool qv_tween_is_of_scene(const qv_tween *tween) {
    return tween->property && strncmp(tween->property, "scene.", 6) == 0;
}

// Drops the object's tweens of a property, with no event.
static void stop_tweens(qv_world *world, qv_object *object, qv_field field, const char *path) {
    for (void *part = nullptr; (part = qv_object_next_part(object, part));) {
        qv_tween *tween = part;
        if (qv_part_behavior(part) != &qv_tween_behavior || !tween->property) {
            continue;
        }
        variable spare;
        qv_field other = find_field(world, object, tween->property, &spare);
        if (strcmp(path, tween->property) == 0 ||
            (other.record == field.record && other.property == field.property)) {
            qv_object_inner(object)->doomed |= tween->destroy && qv_tween_is_of_scene(tween);
            qv_part_remove(world, tween);
        }
    }
}

// Each tween is looked at once in a tick, however many of the scene's are started in it.
static bool list_scene_tweens(qv_world *world) {
    const qv_kind *tweens = qv_world_kind(world, &qv_tween_behavior);
    for (; world->tweens_seen < tweens->parts.count; world->tweens_seen++) {
        qv_part *part = tweens->parts.items[world->tweens_seen];
        if (qv_tween_is_of_scene(qv_part_record(part)) && !QV_PUSH(world->scene_tweens, part)) {
            return false;
        }
    }
    return true;
}

static qv_object *make_carrier(qv_world *world, qv_field field, const char *path, qv_error *error) {
    if (!list_scene_tweens(world)) {
        qv_fail_memory(error);
        return nullptr;
    }
    size_t kept = 0;
    for (size_t i = 0; i < world->scene_tweens.count; i++) {
        qv_part *part = world->scene_tweens.items[i];
        if (part->object) {
            stop_tweens(world, part->object, field, path);
            world->scene_tweens.items[kept++] = part;
        }
    }
    world->scene_tweens.count = kept;
    qv_object *object = qv_object_create(world, error);
    if (object) {
        object->visible = false;
    }
    return object;
}

qv_object *qv_world_tween(qv_world *world, qv_object *object, const char *path, qv_value to,
                          float seconds, qv_tween **tween, qv_error *error) {
    char full[256];
    SDL_snprintf(full, sizeof full, object || strncmp(path, "scene.", 6) == 0 ? "%s" : "scene.%s",
                 path);
    variable spare;
    qv_field field = find_field(world, object, full, &spare);
    qv_value start = field.property ? qv_property_get(field.property, field.record) : to;
    // Only a colour can be judged now: a number may be made relative, and so lie outside its range.
    if (start.kind == QV_VALUE_COLOR && field.property && !conform(world, field, &to, error)) {
        return nullptr;
    }
    qv_tween wanted;
    qv_table_reset(&qv_tween_behavior.table, &wanted, 1);
    const qv_table *table = &qv_tween_behavior.table;
    qv_names *names = world->desc.names;
    if (!(field.property ? conform(world, field, &start, error) : unknown(path, error)) ||
        !qv_property_set(qv_table_find(table, "property"), &wanted, (qv_value)QV_TEXT(full), names,
                         error) ||
        !qv_property_set(qv_table_find(table, "to"), &wanted, to, names, error) ||
        !qv_property_set(qv_table_find(table, "seconds"), &wanted, (qv_value)QV_NUMBER(seconds),
                         names, error)) {
        return nullptr;
    }
    wanted.destroy = !object;
    object = object ? object : make_carrier(world, field, full, error);
    if (!object) {
        return nullptr;
    }
    stop_tweens(world, object, field, full);
    qv_tween *part = qv_object_add_part(world, object, &qv_tween_behavior, error);
    if (!part) {
        return nullptr;
    }
    *part = wanted;
    if (tween) {
        *tween = part;
    }
    return object;
}

#define ROW(...) QV_ROW(qv_tween, __VA_ARGS__)
static const qv_property rows[] = {
    ROW(property, TEXT,
        "What changes, such as `opacity`, `light.radius`, `scene.ambient` or a variable."),
    ROW(to, ANY, "The value that it ends at."),
    ROW(from, ANY, "The value that it starts at; by default the present one."),
    ROW(relative, FLAG, "`to` and `from` are added to the present value."),
    ROW(seconds, NUMBER, "How long it takes.", .initial = QV_NUMBER(1), .high = QV_LONGEST),
    ROW(delay, NUMBER, "The seconds before it starts.", .high = QV_LONGEST),
    ROW(ease, CHOICE, "How it gathers and loses speed.", .choices = easings),
    ROW(yoyo, FLAG, "Goes back again, in as many seconds more."),
    ROW(times, INT, "How often it runs; 0 for ever.", .initial = QV_NUMBER(1), .high = QV_NO_LIMIT),
    ROW(destroy, FLAG, "Destroys the object at the end."),
    ROW(ticks, INT, "The ticks into this run.", QV_STATE, .high = 2e9),
    ROW(begun, FLAG, "Whether `from` and `to` have been worked out.", QV_STATE),
};

const qv_behavior qv_tween_behavior = {
    QV_TABLE("tween", qv_tween, rows, "Changes a number or a colour smoothly."), .many = true,
    .tick = tick};

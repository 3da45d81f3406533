// A body's properties, shape and place in the index.
#include "world/collision/body.h"

#include "world/drawing/picture.h"

#include <string.h>

// Each lift is out of one block or tile.
constexpr int MOST_LIFTS = 4096;

// On an isometric map, a picture says how wide a thing is but not how deep; this guesses square.
static qv_vec3 guess_size(const qv_world *world, const qv_object *object) {
    const qv_space *space = qv_world_space(world);
    qv_area picture = qv_picture_outline(world, object);
    if (picture.width <= 0 || picture.height <= 0) {
        float share = space->isometric ? 0.6F : 1;
        return (qv_vec3){space->tile[0] * share, space->tile[1] * share, space->tile[2]};
    }
    if (!space->isometric) {
        return (qv_vec3){picture.width / space->along[0].x, picture.height / space->along[1].y,
                         space->tile[2]};
    }
    float side = SDL_min(picture.width / space->along[0].x / 2, 0.6F * space->tile[0]);
    return (qv_vec3){side, side, SDL_max(-picture.y, 1) / space->up};
}

// A box of any size keeps to the edge, or the middle, that its picture has at the object's place.
static qv_point guess_anchor(const qv_world *world, const qv_object *object) {
    if (qv_world_space(world)->isometric) {
        return (qv_point){0.5F, 0.5F};
    }
    qv_point origin = qv_picture_origin_share(world, object);
    return (qv_point){origin.x < 0.25F   ? 0
                      : origin.x > 0.75F ? 1
                                         : 0.5F,
                      origin.y < 0.25F   ? 0
                      : origin.y > 0.75F ? 1
                                         : 0.5F};
}

// Fills in what was left out of a size.
static void complete(const qv_world *world, const qv_object *object, qv_body *body) {
    qv_body_inner(body)->anchor = guess_anchor(world, object);
    if (body->size.x == 0 && body->size.y == 0) {
        body->size = object->size;
    }
    if (body->size.x == 0 && body->size.y == 0) {
        body->size = guess_size(world, object);
    } else if (body->size.z == 0) {
        body->size.z = guess_size(world, object).z;
    }
}

qv_box3 qv_object_box(const qv_world *world, const qv_object *object) {
    if (object->body && qv_body_inner(object->body)->entry) {
        return qv_body_box(object->body, object->at);
    }
    qv_inner_body guess = object->body ? *qv_body_inner(object->body) : (qv_inner_body){};
    complete(world, object, &guess.body);
    return qv_body_box(&guess.body, object->at);
}

qv_box3 qv_object_volume(const qv_world *world, const qv_object *object, qv_vec3 at) {
    bool sized = !qv_vec3_is_zero(object->size);
    if (!sized && object->body && object->body->solid) {
        return qv_body_box(object->body, at);
    }
    qv_inner_body guess = {.body.size = sized ? object->size : guess_size(world, object),
                           .anchor = guess_anchor(world, object)};
    return qv_body_box(&guess.body, at);
}

static uint32_t layer_bit(qv_world *world, const char *name) {
    if (!name || strcmp(name, "default") == 0) {
        return 1;
    }
    for (int i = 1; i < QV_MAX_BODY_LAYERS; i++) {
        if (!world->layers[i]) {
            world->layers[i] = qv_names_text(world->desc.names, name);
        }
        if (!qv_world_check_memory(world, world->layers[i] != nullptr)) {
            return 0;
        }
        if (strcmp(world->layers[i], name) == 0) {
            return 1U << i;
        }
    }
    qv_world_check(world, qv_fail(&world->error,
                                  "a scene can have at most %d body layers; `%s` is "
                                  "one too many",
                                  QV_MAX_BODY_LAYERS, name));
    return 0;
}

static void learn_layers(qv_world *world, qv_body *body, qv_entry *entry) {
    qv_body_inner(body)->known_layer = body->layer;
    qv_body_inner(body)->known_hits = body->hits.items;
    entry->layer_bit = layer_bit(world, body->layer);
    entry->hit_bits = body->hits.count ? 0 : UINT32_MAX;
    for (int i = 0; i < body->hits.count; i++) {
        entry->hit_bits |= layer_bit(world, body->hits.items[i].text);
    }
}

void qv_body_file(qv_world *world, qv_object *object, qv_vec3 moved) {
    qv_body *body = object->body;
    qv_entry *entry = qv_body_entry(world, body);
    if (!entry) {
        return;
    }
    if (qv_body_inner(body)->known_layer != body->layer ||
        qv_body_inner(body)->known_hits != body->hits.items) {
        learn_layers(world, body, entry);
    }
    entry->one_way = body->one_way;
    qv_box3 box = qv_body_box(body, object->at);
    if (!qv_vec3_is_zero(moved) || !qv_entry_rests_at(entry, &box, body->solid)) {
        qv_index_file(&world->index, qv_body_inner(body)->entry, &box, moved, body->solid);
    }
}

void qv_body_forget(qv_body *body) {
    qv_body_inner(body)->entry = 0;
    qv_body_inner(body)->known_layer = qv_body_inner(body)->known_hits = nullptr;
    qv_body_inner(body)->floor = (qv_handle){};
}

// The top of the ground that an object is sunk in, as a rise from its feet; 0 if it is clear.
static float depth_in_ground(qv_world *world, const qv_object *object, bool sideways) {
    // What falls rests on its whole footprint, but is sunk only if its middle is. In a side view
    // that is anywhere from its feet to its waist.
    bool stands = object->body && object->body->falls;
    qv_box3 box = stands ? qv_object_box(world, object) : qv_box3_around(object->at);
    qv_box3 probe = qv_box3_around(qv_box3_middle(&box));
    probe.high[1] = sideways ? box.high[1] : probe.high[1];
    probe.low[2] = box.low[2];
    probe.high[2] = box.low[2] + qv_world_space(world)->skin;
    box = qv_box3_into_frame(box, sideways);
    size_t first = world->obstacles.count;
    qv_gather_map(world, &probe, sideways);
    float depth = 0;
    while (world->obstacles.count > first) {
        float top = qv_obstacle_top(&world->obstacles.items[--world->obstacles.count], &box);
        depth = top < QV_FAR ? SDL_max(depth, top - box.low[QV_UP]) : depth;
    }
    return depth;
}

void qv_object_surface(qv_world *world, qv_object *object) {
    const qv_space *space = qv_world_space(world);
    const qv_body *body = object->body;
    bool sideways = body && body->falls && qv_body_is_sideways(world, body);
    if ((space->side_view && !sideways) || qv_picture_is_backdrop(object) ||
        qv_object_part(object, &qv_projectile_behavior) || qv_object_attach(object)) {
        return;
    }
    for (int lifts = 0; lifts < MOST_LIFTS; lifts++) {
        float depth = depth_in_ground(world, object, sideways);
        if (!(depth > space->skin)) {
            break;
        }
        object->at = qv_vec3_add(object->at, qv_out_of_frame((qv_vec3){0, 0, depth}, sideways));
    }
}

bool qv_object_sense(qv_world *world, qv_object *object, const char *match, qv_error *error) {
    bool had_body = object->body != nullptr;
    qv_body *body = qv_object_add_part(world, object, &qv_body_behavior, error);
    if (!body) {
        return false;
    }
    if (!had_body) {
        // It goes on moving as it did without a body, unless a behaviour that needs one starts.
        body->solid = false;
        body->passes_map = qv_body_inner(body)->provisional = true;
    }
    for (int i = 0; match && i < body->senses.count; i++) {
        match = strcmp(body->senses.items[i].text, match) == 0 ? nullptr : match;
    }
    if (!match) {
        return true;
    }
    int count = body->senses.count + 1;
    qv_value *names = SDL_calloc((size_t)count, sizeof *names);
    if (!names) {
        return qv_fail_memory(error);
    }
    for (int i = 0; i < count; i++) {
        names[i] = i + 1 < count ? body->senses.items[i] : (qv_value)QV_TEXT(match);
    }
    qv_value list = {.kind = QV_VALUE_LIST, .count = count, .items = names};
    bool set = qv_world_set(world, object, "body.senses", list, error);
    SDL_free(names);
    return set;
}

static void start(qv_world *world, qv_object *object, void *part) {
    qv_body *body = part;
    complete(world, object, body);
    qv_body_inner(body)->entry = qv_index_add(&world->index, object);
    qv_world_check_memory(world, qv_body_inner(body)->entry != 0);
    qv_body_file(world, object, (qv_vec3){});
}

#define ROW(...) QV_ROW(qv_body, __VA_ARGS__)
static const qv_property rows[] = {
    ROW(size, VECTOR, "Along x, y and elevation; by default from its picture.", .high = QV_NO_LIMIT,
        .size = 3, .least = 2),
    ROW(offset, VECTOR, "Moves the box from the object's place.", .size = 3, .least = 2),
    ROW(solid, FLAG, "Stops, and is stopped by, other solid bodies. If not, it is a trigger.",
        .initial = QV_FLAG(true)),
    ROW(passes_map, FLAG, "Goes through the map's solids and the scene's edges."),
    ROW(falls, FLAG, "Gravity pulls it."),
    ROW(pushable, FLAG, "Other solid bodies push it. It falls too, unless the map is flat."),
    ROW(one_way, FLAG, "Solid only from above."),
    ROW(platform, FLAG, "Nothing stops it, and it shoves other bodies aside."),
    ROW(bounce, NUMBER, "The share of its speed that it keeps when it rebounds.", .high = 2),
    ROW(drag, NUMBER, "How quickly it slows: the share of its speed lost a second.", .high = 60),
    ROW(layer, TEXT, "Its collision layer; by default `default`."),
    ROW(hits, TEXT, "The layers that it meets; by default all. Both bodies must agree.", QV_LIST),
    ROW(senses, TEXT, "The names, prefabs and tags, or `any`, whose touch it reports.", QV_LIST),
    ROW(grounded, FLAG, "Whether it stands on something.", QV_STATE),
    ROW(blocked, FLAG, "Whether its last move was stopped from the side.", QV_STATE),
};

const qv_behavior qv_body_behavior = {
    QV_TABLE("body", qv_inner_body, rows, "A box that collides and touches."), .start = start};

#include "script/load/map_legend.h"

#include "base/utf8.h"
#include "map/map_data.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

const qv_key qv_legend_keys[] = {
    {"like", "string", "Another character, whose keys this one takes."},
    {"sprite", "string", "The image or sheet that has the tile."},
    {"tile", "string|integer|array", "Tags or frames. Each cell takes one of their frames."},
    {"animate", "boolean", "The tile's frames play, and are not variants."},
    {"color", "string", "A plain tile of this colour, for want of a sprite."},
    {"class", "string", "What rules call the tile. By default its tag, or the character."},
    {"solid", "boolean", "Whether it stops bodies. By default, if it has a height."},
    {"one_way", "boolean", "Solid only from above."},
    {"height", "number",
     "Makes the tile a block, in units of elevation. On an isometric map, 1 by default with a "
     "fill, base or rise."},
    {"rise", "string", "Makes it a ramp that goes up towards x, -x, y or -y."},
    {"slope", "array", "How full a ramp is at its low and high ends; by default [0, 1]."},
    {"fill", "string|integer|array", "Blocks one unit high, stacked beneath a raised tile."},
    {"base", "string|integer|array", "Hung beneath the lowest block."},
    {"edges", "object", "Tags laid over the tile's sides, by how the neighbour there lies."},
    {"prefab", "string", "An object placed in each such cell."},
    {"name", "string", "That object's name."},
    {"with", "object", "That object's properties."},
    {},
};

const qv_key qv_edge_keys[] = {
    {"lower", "string", "Where the neighbour is lower or missing."},
    {"level", "string", "Where the neighbour is as high, and of another class."},
    {"higher", "string", "Where the neighbour is higher."},
    {},
};

constexpr int MOST_LIKES = 16;
constexpr int MOST_ENTRIES = 4096;

// An entry, those that it is like, and the defaults: where its keys are looked for, in order.
typedef struct lineage {
    const qv_node *nodes[MOST_LIKES + 1];
    int count;
} lineage;

// `null` undoes an inherited key.
static const qv_node *key_of(const lineage *line, const char *key) {
    for (int i = 0; i < line->count; i++) {
        const qv_node *node = qv_node_get(line->nodes[i], key);
        if (node) {
            return node->kind != QV_NODE_EMPTY || node->cut ? node : nullptr;
        }
    }
    return nullptr;
}

static bool trace(qv_game *game, const qv_node *all, const qv_node *node, lineage *line) {
    while (line->count < MOST_LIKES) {
        line->nodes[line->count++] = node;
        const qv_node *like = qv_node_get(node, "like");
        if (!like) {
            return true;
        }
        node = nullptr;
        QV_EACH(other, all) {
            node = strcmp(other->key->text, like->text) == 0 ? other : node;
        }
        if (!node) {
            return qv_node_mismatch(like, "a character of the legend", &game->faults);
        }
    }
    return qv_fault(&game->faults, line->nodes[0]->place, "\"like\" goes round in a circle");
}

static qv_variants find_variants(qv_legend *legend, const qv_sheet *sheet, const char *name,
                                 int index) {
    const qv_animation *tag = qv_sheet_get_animation(sheet, qv_sheet_find_animation(sheet, name));
    if (tag) {
        return (qv_variants){tag->frames, tag->count};
    }
    int named = qv_sheet_find_frame(sheet, name);
    int *frame = qv_sheet_get_frame(sheet, named >= 0 ? named : index)
                     ? QV_NEW(&legend->scratch, int, 1)
                     : nullptr;
    if (frame) {
        *frame = named >= 0 ? named : index;
    }
    return (qv_variants){frame, frame != nullptr};
}

static void fault_no_tag(qv_game *game, const qv_sheet *sheet, const qv_node *node,
                         const char *name) {
    qv_guess guess = {.word = name};
    for (int i = 0; i < qv_sheet_animation_count(sheet); i++) {
        qv_guess_offer(&guess, qv_sheet_get_animation(sheet, i)->name);
    }
    qv_fault(&game->faults, node->place,
             "the sheet has no tag or frame \"%s\"; its frames are 0 to %d", name,
             qv_sheet_frame_count(sheet) - 1);
    qv_fault_guess(&game->faults, &guess);
}

static qv_variants read_variants(qv_legend *legend, const qv_sheet *sheet, const qv_node *node) {
    qv_variants all = {};
    if (node && !sheet) {
        qv_fault(&legend->game->faults, node->place, "this tile has no \"sprite\" to come from");
    }
    qv_node list = node && sheet ? qv_node_as_list(node) : (qv_node){};
    QV_EACH(item, &list) {
        double index = -1;
        const char *name = qv_node_name(item, &legend->game->faults);
        bool numbered = qv_node_is_number(item, &index) && index >= 0 && index < INT32_MAX;
        qv_variants more =
            name ? find_variants(legend, sheet, name, numbered ? (int)index : -1) : (qv_variants){};
        int *frames = more.count ? QV_NEW(&legend->scratch, int, all.count + more.count) : nullptr;
        for (int i = 0; frames && i < all.count + more.count; i++) {
            frames[i] = i < all.count ? all.frames[i] : more.frames[i - all.count];
        }
        if (frames) {
            all = (qv_variants){frames, all.count + more.count};
        } else if (name) {
            fault_no_tag(legend->game, sheet, item, name);
        }
    }
    return all;
}

static void read_edges(qv_legend *legend, qv_legend_entry *entry, const qv_node *node) {
    static const char *const sides[2][4] = {{"n", "e", "s", "w"}, {"ne", "se", "sw", "nw"}};
    if (!entry->top.count || !qv_keys_check(node, qv_edge_keys, "edges", &legend->game->faults)) {
        return;
    }
    for (int edge = QV_EDGE_LOWER; edge <= QV_EDGE_HIGHER; edge++) {
        const qv_node *tag = qv_node_get(node, qv_edge_keys[edge - 1].name);
        char name[256] = "";
        int found = 0;
        for (int side = 0; tag && side < 4; side++) {
            snprintf(name, sizeof name, "%s_%s", tag->text,
                     sides[qv_grid_is_isometric(&legend->map->grid)][side]);
            entry->edges[side][edge] = find_variants(legend, entry->sheet, name, -1);
            found += entry->edges[side][edge].count;
        }
        entry->has_edges |= found > 0;
        if (tag && !found) {
            fault_no_tag(legend->game, entry->sheet, tag, name);
        }
    }
}

static void read_flag(qv_game *game, const qv_node *node, bool *flag) {
    if (node) {
        qv_node_flag(node, flag, &game->faults);
    }
}

static void read_pictures(qv_legend *legend, qv_legend_entry *entry, const lineage *line) {
    static constexpr int first_frame = 0;
    const qv_node *sprite = key_of(line, "sprite");
    const qv_node *color = key_of(line, "color");
    if (color && !qv_color_parse(color->text, &entry->color)) {
        qv_node_mismatch(color, "a colour", &legend->game->faults);
    }
    entry->sheet = sprite ? qv_load_sheet(legend->game, sprite) : nullptr;
    if (sprite && !entry->sheet) {
        return;
    }
    entry->top = read_variants(legend, entry->sheet, key_of(line, "tile"));
    entry->fill = read_variants(legend, entry->sheet, key_of(line, "fill"));
    entry->base = read_variants(legend, entry->sheet, key_of(line, "base"));
    bool own_sprite = sprite && sprite != qv_node_get(line->nodes[line->count - 1], "sprite");
    if (own_sprite && !entry->top.count) {
        entry->top = (qv_variants){&first_frame, 1};
    }
    entry->opaque_fill = entry->fill.count > 0;
    for (int i = 0; i < entry->fill.count; i++) {
        qv_image image = qv_sheet_get_frame(entry->sheet, entry->fill.frames[i])->image;
        entry->opaque_fill &=
            qv_image_describe(legend->game->host->images, image).coverage != QV_COVERAGE_SOFT;
    }
    read_flag(legend->game, key_of(line, "animate"), &entry->animate);
    read_edges(legend, entry, key_of(line, "edges"));
}

static void read_body(const qv_legend *legend, qv_tile *tile, const lineage *line) {
    qv_game *game = legend->game;
    bool block = key_of(line, "fill") || key_of(line, "base") || key_of(line, "rise");
    tile->height = block && qv_grid_is_isometric(&legend->map->grid) ? 1 : 0;
    qv_point ends = {0, 1};
    qv_map_number(game, key_of(line, "height"), 0, 1024, &tile->height);
    qv_map_pair(game, key_of(line, "slope"), 0, 1, &ends);
    int rise = qv_map_word(game, key_of(line, "rise"), "none, x, -x, y, -y", QV_RISE_NONE);
    tile->slope = rise == QV_RISE_NONE ? (qv_slope){} : (qv_slope){rise, ends.x, ends.y};
    tile->solid = tile->height > 0 || rise != QV_RISE_NONE;
    read_flag(game, key_of(line, "solid"), &tile->solid);
    read_flag(game, key_of(line, "one_way"), &tile->one_way);
}

// In the form that an editor would give them, so that both kinds of map place objects one way.
static qv_customs customs_of(qv_legend *legend, const qv_node *node) {
    qv_custom *items =
        node ? QV_NEW(&qv_map_data_of(legend->map)->arena, qv_custom, node->count + 1) : nullptr;
    if (node && !items) {
        qv_fault_memory(&legend->game->faults);
    }
    int count = 0;
    for (; items && count < (int)node->count; count++) {
        const qv_node *item = &node->items[count];
        qv_custom custom = {.name = item->key ? item->key->text : "",
                            .text = item->text,
                            .file = item->place.source->path,
                            .line = item->place.line};
        bool truth = SDL_strcasecmp(item->text, "true") == 0;
        if (item->kind == QV_NODE_LIST || item->kind == QV_NODE_MAP) {
            custom.type = item->kind == QV_NODE_LIST ? QV_CUSTOM_LIST : QV_CUSTOM_CLASS;
            custom.members = customs_of(legend, item);
        } else if (qv_node_is_number(item, &custom.number)) {
            custom.type = QV_CUSTOM_NUMBER;
        } else if (item->style == QV_STYLE_BARE &&
                   (truth || SDL_strcasecmp(item->text, "false") == 0)) {
            custom.type = QV_CUSTOM_FLAG;
            custom.number = truth;
        } else {
            qv_node_text(item, &legend->game->faults);
        }
        items[count] = custom;
    }
    return (qv_customs){items, count};
}

static const char *name_or(qv_game *game, const qv_node *node, const char *fallback) {
    const char *name = node ? qv_node_name(node, &game->faults) : nullptr;
    return name ? name : fallback;
}

static void read_entry(qv_legend *legend, const qv_node *map_key, qv_legend_entry *entry) {
    qv_game *game = legend->game;
    const qv_node *node = entry->node;
    entry->prefab = entry->name = "";
    if (node->kind == QV_NODE_SCALAR) {
        entry->prefab = name_or(game, node, "");
        return;
    }
    lineage line = {};
    if (!qv_keys_check(node, qv_legend_keys, "a legend entry", &game->faults) ||
        !trace(game, qv_node_get(map_key, "legend"), node, &line)) {
        return;
    }
    const qv_node *own_solid =
        key_of(&line, "solid") ? key_of(&line, "solid") : key_of(&line, "one_way");
    line.nodes[line.count++] = qv_node_get(map_key, "defaults");
    read_pictures(legend, entry, &line);
    read_body(legend, &entry->tile, &line);
    const qv_node *tag = key_of(&line, "tile");
    bool tagged = tag && tag->kind == QV_NODE_SCALAR && !SDL_isdigit((unsigned char)*tag->text);
    entry->tile.class_name =
        name_or(game, key_of(&line, "class"), tagged ? tag->text : node->key->text);
    entry->has_tile = entry->top.count > 0 || entry->color.a > 0 || own_solid;
    entry->prefab = name_or(game, key_of(&line, "prefab"), "");
    entry->name = name_or(game, key_of(&line, "name"), "");
    if (qv_node_expect_map(key_of(&line, "with"), &game->faults)) {
        entry->customs = customs_of(legend, key_of(&line, "with"));
    }
}

bool qv_legend_read(qv_legend *legend, const qv_node *map_key) {
    qv_faults *faults = &legend->game->faults;
    int faults_before = faults->count;
    const qv_node *all = qv_node_get(map_key, "legend");
    if (!qv_node_expect_map(all, faults) ||
        !qv_keys_check(qv_node_get(map_key, "defaults"), qv_legend_keys, "a legend's defaults",
                       faults)) {
        return false;
    }
    if (all && all->count > MOST_ENTRIES) {
        return qv_fault(faults, all->place, "the legend is past the limit of %d entries",
                        MOST_ENTRIES);
    }
    legend->entries = QV_NEW(&legend->scratch, qv_legend_entry, all ? all->count + 1 : 1);
    if (!legend->entries) {
        return qv_fault_memory(faults);
    }
    QV_EACH(node, all) {
        qv_legend_entry *entry = &legend->entries[legend->count++];
        const char *rest = node->key->text;
        *entry = (qv_legend_entry){.character = qv_utf8_next(&rest), .node = node};
        if (entry->character == 0 || *rest != '\0') {
            qv_fault(faults, node->key->place, "a legend's key is one character, not \"%s\"",
                     node->key->text);
        }
        read_entry(legend, map_key, entry);
    }
    return faults->count == faults_before;
}

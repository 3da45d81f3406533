// Joins the main file and those that it includes into one tree.
#include "script/load/load.h"

#include <SDL_stdinc.h>
#include <string.h>

constexpr int FORMAT = 1;

static qv_node *copy_with_room(qv_game *game, const qv_node *node, uint32_t extra,
                               qv_node **items) {
    qv_node *copy = QV_GAME_NEW(game, qv_node, 1);
    *items = QV_GAME_NEW(game, qv_node, node->count + extra);
    if (node->count) {
        memcpy(*items, node->items, node->count * sizeof **items);
    }
    *copy = *node;
    copy->items = *items;
    return copy;
}

// Where `depth` reaches 0, two values for one key are a fault. A negative depth never does.
static const qv_node *merge(qv_game *game, const qv_node *under, const qv_node *over, int depth) {
    if (!under || !over || under->kind == QV_NODE_EMPTY || over->kind == QV_NODE_EMPTY) {
        return over && (!under || over->kind != QV_NODE_EMPTY) ? over : under;
    }
    if (depth == 0 || under->kind != over->kind || over->kind == QV_NODE_SCALAR) {
        if (depth >= 0 && over->key && (depth == 0 || strcmp(under->text, over->text) != 0)) {
            qv_fault(&game->faults, over->key->place, "\"%s\" is already defined, at %s:%d",
                     over->key->text, under->place.source->path, under->key->place.line);
        }
        return over;
    }
    qv_node *items;
    qv_node *merged = copy_with_room(game, under, over->count, &items);
    qv_name_table present = {};
    for (uint32_t i = 0; under->kind == QV_NODE_MAP && i < under->count; i++) {
        qv_game_name(game, &present, items[i].key->text, &items[i]);
    }
    QV_EACH(item, over) {
        qv_node *same = item->key ? qv_name_find(&present, item->key->text) : nullptr;
        if (same) {
            // A file may add to `languages: {ko: ...}`, but not to another's prefab or variable.
            bool open = depth == 2 && qv_keys_have(qv_top_keys, item->key->text);
            *same = *merge(game, same, item, depth == 2 && !open ? 64 : depth - 1);
        } else {
            items[merged->count++] = *item;
        }
    }
    return merged;
}

const qv_node *qv_merge_nodes(qv_game *game, const qv_node *under, const qv_node *over) {
    return merge(game, under, over, -1);
}

static bool check_format(qv_game *game, const qv_node *root, bool required) {
    const qv_node *format = qv_node_get(root, "format");
    double number;
    if (!format && required) {
        qv_fault(&game->faults, root->place, "the game does not say which format it is in");
        qv_fault_hint(&game->faults, "start the file with \"format: %d\"", FORMAT);
    } else if (format && qv_node_number(format, &number, &game->faults) && number != FORMAT) {
        return qv_fault(&game->faults, format->place,
                        "this version of Quarterview reads format %d, not %s", FORMAT,
                        format->text);
    }
    return true;
}

// Top-level keys take any letter case, so they are made alike before files are merged.
static const qv_node *known_keys(qv_game *game, const qv_node *root) {
    qv_node *items;
    qv_node *kept = copy_with_room(game, root, 0, &items);
    kept->count = 0;
    QV_EACH(entry, root) {
        qv_guess guess = {.word = entry->key->text};
        qv_keys_offer(qv_top_keys, &guess);
        qv_keys_offer(qv_rule_keys, &guess);
        for (const qv_module *const *module = qv_modules; *module; module++) {
            qv_keys_offer((*module)->game_keys, &guess);
        }
        if (!guess.best || SDL_strcasecmp(guess.best, guess.word) != 0) {
            qv_fault_unknown_key(&game->faults, entry, "a game", &guess);
        } else if (qv_node_get(root, guess.best) != entry) {
            qv_fault(&game->faults, entry->key->place, "duplicate key \"%s\"", guess.word);
        } else if (!qv_node_is(entry, "include")) {
            qv_node *key = QV_GAME_NEW(game, qv_node, 1);
            *key = *entry->key;
            key->text = guess.best;
            items[kept->count] = *entry;
            items[kept->count++].key = key;
        }
    }
    return kept;
}

// Files are merged as a binary counter carries, so that no entry is copied once for every file.
typedef struct gathering {
    const qv_node *merged[32]; // of 1, 2, 4... files each; the larger are the earlier
} gathering;

static void gather(qv_game *game, gathering *all, const qv_node *root) {
    size_t level = 0;
    for (; all->merged[level]; level++) {
        root = merge(game, all->merged[level], root, 2);
        all->merged[level] = nullptr;
    }
    all->merged[level] = root;
}

typedef struct inclusion {
    const char *path;
    const struct inclusion *by;
    int depth;
} inclusion;

static bool may_include(qv_game *game, const inclusion *file, qv_place named_at) {
    for (const inclusion *outer = file->by; outer; outer = outer->by) {
        if (strcmp(outer->path, file->path) == 0) {
            return qv_fault(&game->faults, named_at, "%s includes itself, in a cycle", file->path);
        }
    }
    if (file->depth > QV_YAML_MAX_DEPTH) {
        return qv_fault(&game->faults, named_at, "includes are nested past the limit of %d levels",
                        QV_YAML_MAX_DEPTH);
    }
    return !qv_name_find(&game->catalog.included, file->path);
}

// False if a file could not be read at all: what it defines would then seem missing everywhere.
static bool read_file(qv_game *game, const inclusion *file, qv_place named_at, gathering *all) {
    qv_game_name(game, &game->catalog.included, file->path, file->path);
    const qv_source *source = qv_source_read(&game->arena, game->host->files, file->path,
                                             QV_YAML_MAX_BYTES, named_at, &game->faults);
    const qv_node *root =
        source ? qv_yaml_parse(&game->arena, source, QV_YAML_MAX_BYTES, &game->faults) : nullptr;
    if (!root || !qv_node_expect_map(root, &game->faults) || !check_format(game, root, !file->by)) {
        return false;
    }
    gather(game, all, known_keys(game, root));
    bool whole = true;
    qv_node includes = qv_node_as_list(qv_node_get(root, "include"));
    QV_EACH(item, &includes) {
        inclusion next = {qv_load_path(game, item), file, file->depth + 1};
        if (!next.path) {
            whole = false;
        } else if (may_include(game, &next, item->place)) {
            whole = read_file(game, &next, item->place, all) && whole;
        }
    }
    return whole;
}

const qv_node *qv_read_files(qv_game *game) {
    gathering all = {};
    inclusion main_file = {.path = game->host->main_file.text};
    bool whole = read_file(game, &main_file, (qv_place){}, &all);
    const qv_node *root = nullptr;
    for (size_t level = 0; level < QV_COUNT(all.merged); level++) {
        root = merge(game, all.merged[level], root, 2);
    }
    return whole ? root : nullptr;
}

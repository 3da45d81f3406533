// Turns the names and paths in a game's files into sheets, prefabs and scenes.
#include "script/load/load.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <string.h>

const char *qv_naming_file(const qv_game *game, const qv_source *source) {
    return source && !source->stands_in ? source->path : game->host->main_file.text;
}

static bool check_file(qv_game *game, const qv_path *path, qv_error *error) {
    if (qv_file_check(game->host->files, path->text, error)) {
        return true;
    }
    // Trying to read it puts it among the files whose arrival reloads the game.
    qv_bytes bytes;
    if (qv_file_read(game->host->files, path->text, 0, &bytes, nullptr)) {
        SDL_free(bytes.data);
    }
    qv_path folder;
    qv_listing listing = {};
    qv_guess guess = {.word = qv_path_name(path->text)};
    if (qv_path_beside(&folder, path->text, ".", nullptr) &&
        qv_folder_list(game->host->files, folder.text, &listing, nullptr)) {
        for (size_t i = 0; i < listing.count; i++) {
            qv_guess_offer(&guess, listing.names[i]);
        }
    }
    if (guess.best && guess.distance > 0 && guess.distance <= 2 && error) {
        qv_fail(error, "%s; did you mean \"%s\"?", error->message, guess.best);
    }
    qv_listing_free(&listing);
    return false;
}

static bool find_file(qv_game *game, const qv_source *source, const char *name, qv_path *path,
                      qv_error *error) {
    return qv_path_beside(path, qv_naming_file(game, source), name, error) &&
           check_file(game, path, error);
}

const char *qv_load_path(qv_game *game, const qv_node *node) {
    const char *name = qv_node_name(node, &game->faults);
    qv_path path;
    qv_error error;
    if (name && !find_file(game, node->place.source, name, &path, &error)) {
        qv_fault(&game->faults, node->place, "%s", error.message);
        return nullptr;
    }
    return name ? qv_game_print(game, "%s", path.text) : nullptr;
}

const char *qv_path_in_game(const qv_game *game, const char *path) {
    const char *main_file = game->host->main_file.text;
    size_t length = (size_t)(qv_path_name(main_file) - main_file);
    return strncmp(path, main_file, length) == 0 ? path + length : path;
}

// A reload keeps the sheets whose files are as they were, which is most of a large game's loading.
static qv_sheet *unchanged_sheet(const qv_host *host, const qv_path *path, const char *key) {
    // Which images an export draws from is not known here.
    bool is_export = qv_path_has_extension(key, ".json");
    if (is_export ? host->changed_art.count > 0
                  : qv_name_find(&host->changed_art, path->text) != nullptr) {
        return nullptr;
    }
    return host->other_version ? qv_name_find(&host->other_version->catalog.sheets, key) : nullptr;
}

static qv_sheet *load_file_sheet(qv_game *game, const qv_path *path, const char *key,
                                 qv_error *error) {
    qv_sheet *kept = unchanged_sheet(game->host, path, key);
    qv_sheet *sheet =
        kept || !check_file(game, path, error)
            ? kept
            : qv_sheet_load(game->host->images, game->host->files, path->text, nullptr, error);
    if (sheet && !qv_name_put(&game->catalog.sheets, &game->arena, key, sheet)) {
        qv_sheet_destroy(kept ? nullptr : sheet);
        qv_fail_memory(error);
        return nullptr;
    }
    return sheet;
}

// A sheet by its name in `images`, or by a path relative to `catalog.naming`.
static qv_sheet *find_sheet(qv_game *game, const char **name, qv_error *error) {
    qv_catalog *catalog = &game->catalog;
    qv_sheet *known = qv_name_find(&catalog->sheets, *name);
    bool is_path = *qv_path_extension(*name) != '\0';
    if (known && (!is_path || !catalog->naming)) {
        return known;
    }
    if (!is_path) {
        return qv_name_require(&catalog->sheets, "image", *name, error);
    }
    qv_path path;
    if (!qv_path_beside(&path, qv_naming_file(game, catalog->naming), *name, error)) {
        return nullptr;
    }
    const char *key = qv_names_text(game->names, qv_path_in_game(game, path.text));
    qv_sheet *sheet = key ? qv_name_find(&catalog->sheets, key) : nullptr;
    // A rule in another folder may pass on a name that it read from an object.
    if (!sheet && known && game->play.self &&
        qv_file_describe(game->host->files, path.text).kind == QV_FILE_MISSING) {
        return known;
    }
    if (!key) {
        qv_fail_memory(error);
        return nullptr;
    }
    *name = key;
    return sheet ? sheet : load_file_sheet(game, &path, key, error);
}

static qv_sheet *find_sheet_from(qv_game *game, const qv_source *source, const char *name,
                                 qv_error *error) {
    game->catalog.naming = source;
    qv_sheet *sheet = find_sheet(game, &name, error);
    game->catalog.naming = nullptr;
    return sheet;
}

qv_sheet *qv_load_sheet(qv_game *game, const qv_node *node) {
    const char *name = qv_node_name(node, &game->faults);
    qv_error error;
    qv_sheet *sheet = name ? find_sheet_from(game, node->place.source, name, &error) : nullptr;
    if (name && !sheet) {
        qv_fault(&game->faults, node->place, "%s", error.message);
    }
    return sheet;
}

qv_sheet *qv_lua_sheet(lua_State *lua, int argument) {
    qv_error error;
    const char *name = luaL_checkstring(lua, argument);
    qv_sheet *sheet = find_sheet_from(qv_game_of(lua), qv_lua_naming(lua), name, &error);
    if (!sheet) {
        qv_lua_fail(lua, &error);
    }
    return sheet;
}

static bool resolve_file(qv_game *game, qv_asset *asset, qv_error *error) {
    qv_path path;
    if (!*qv_path_extension(asset->name)) {
        return true;
    }
    if (!find_file(game, game->catalog.naming, asset->name, &path, error)) {
        return false;
    }
    asset->name = qv_names_text(game->names, qv_path_in_game(game, path.text));
    return asset->name || qv_fail_memory(error);
}

bool qv_resolve_asset(void *user, const char *kind, qv_asset *asset, qv_error *error) {
    qv_game *game = user;
    if (strcmp(kind, "sprite") == 0) {
        asset->data = find_sheet(game, &asset->name, error);
    } else if (strcmp(kind, "prefab") == 0) {
        asset->data = qv_catalog_prefab(&game->catalog, asset->name, error);
    } else if (strcmp(kind, "scene") == 0) {
        asset->data = qv_catalog_scene(&game->catalog, asset->name, error);
    } else {
        return resolve_file(game, asset, error);
    }
    return asset->data != nullptr;
}

void qv_free_sheets(qv_game *game) {
    const qv_game *other = game->host->other_version;
    for (size_t i = 0; i < game->catalog.sheets.count; i++) {
        const struct qv_name_entry *entry = &game->catalog.sheets.entries[i];
        if (entry->value &&
            !(other && qv_name_find(&other->catalog.sheets, entry->name) == entry->value)) {
            qv_sheet_destroy(entry->value);
        }
    }
}

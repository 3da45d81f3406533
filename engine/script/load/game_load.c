#include "image/room.h"
#include "script/load/load.h"
#include "script/lua/variables.h"
#include "script/run/stage.h"

#include <SDL_stdinc.h>
#include <math.h>

const qv_key qv_top_keys[] = {
    {"format", "integer", "The version of this file format: 1."},
    {"title", "string", "The window's title."},
    {"id", "string", "Any text. It keeps a packed game's saves apart from others of its title."},
    {"screen", "object", "The picture's size, and how it fills the window."},
    {"unit", "string", "Of positions, sizes and speeds in every scene: pixel or tile."},
    {"start", "string", "The first scene. By default, the first one written."},
    {"include", "array|string", "More files of this form."},
    {"vars", "object", "Variables that are saved in a slot: `game.NAME` in rules."},
    {"profile", "object", "Variables that are saved outside the slots: `profile.NAME`."},
    {"data", "object", "Values that are read-only and never saved: `data.NAME`."},
    {"input", "object", "Actions, each with its buttons."},
    {"images", "object", "Names for images that need options."},
    {"prefabs", "object", "Kinds of object, by name."},
    {"scenes", "object", "The scenes, by name."},
    {}};

const qv_key qv_screen_keys[] = {
    {"size", "array", "Width and height in pixels. By default, [640, 360]."},
    {"scale", "string", "integer (the default), fit or stretch."},
    {}};

void *qv_game_alloc(qv_game *game, size_t count, size_t item_size) {
    void *memory = qv_arena_alloc(&game->arena, count ? count : 1, item_size);
    if (!memory) {
        qv_lua_no_memory(game->lua);
    }
    return memory;
}

const char *qv_game_print(qv_game *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = qv_arena_print_list(&game->arena, format, arguments);
    va_end(arguments);
    if (!text) {
        qv_lua_no_memory(game->lua);
    }
    return text;
}

void qv_game_name(qv_game *game, qv_name_table *table, const char *name, const void *value) {
    if (!qv_name_put(table, &game->arena, name, (void *)value)) {
        qv_lua_no_memory(game->lua);
    }
}

const qv_node *qv_game_key(const qv_game *game, const char *key) {
    return qv_node_get(game->root, key);
}

const qv_node *qv_game_map(qv_game *game, const char *key) {
    const qv_node *node = qv_game_key(game, key);
    return qv_node_expect_map(node, &game->faults) ? node : nullptr;
}

typedef struct screen {
    float size[2];
    uint8_t scale;
} screen;

static void read_screen(qv_game *game) {
    static const char *const scalings[] = {"integer", "fit", "stretch", nullptr};
    static const qv_property rows[] = {
        QV_ROW(screen, size, VECTOR, "", .size = 2, .low = 1, .high = QV_IMAGE_MAX_SIDE),
        QV_ROW(screen, scale, CHOICE, "", .choices = scalings)};
    static const qv_table table = QV_TABLE("screen", screen, rows, "");
    screen read = {{640, 360}, QV_SCALING_INTEGER};
    const qv_node *node = qv_game_key(game, "screen");
    qv_node_set_all(game, node, &table, &read);
    game->width = (int)read.size[0];
    game->height = (int)read.size[1];
    game->scaling = (qv_scaling)read.scale;
    qv_error error;
    if (read.size[0] != floorf(read.size[0]) || read.size[1] != floorf(read.size[1])) {
        qv_fault(&game->faults, node->place, "the screen's size must be in whole pixels");
    } else if (!qv_image_check_size(game->width, game->height, &error)) {
        qv_fault(&game->faults, node->place, "%s", error.message);
    }
}

static void list_behaviors(qv_game *game) {
    const qv_extensions *extensions = &game->host->extensions;
    bool listed = true;
    const qv_behavior *behavior;
    for (size_t i = 0; (behavior = qv_world_behavior(nullptr, i)); i++) {
        listed = listed && QV_PUSH(game->catalog.behaviors, behavior);
    }
    for (size_t i = 0; i < extensions->behavior_count; i++) {
        listed = listed && QV_PUSH(game->catalog.behaviors, extensions->behaviors[i]);
    }
    if (!listed) {
        qv_lua_no_memory(game->lua);
    }
}

static void read_game(qv_game *game, void *) {
    game->root = qv_read_files(game);
    if (!game->root) {
        return;
    }
    const qv_node *title = qv_game_key(game, "title");
    const char *text = title ? qv_node_text(title, &game->faults) : nullptr;
    game->title = text ? text : game->title;
    const qv_node *id = qv_game_key(game, "id");
    game->id = id ? qv_node_text(id, &game->faults) : nullptr;
    read_screen(game);
    list_behaviors(game);
    qv_runtime_furnish(game);
    qv_variables_load(game);
    qv_actions_load(game);
    qv_read_images(game);
    qv_name_prefabs(game);
    qv_name_scenes(game);
    for (size_t i = 0; qv_modules[i]; i++) {
        game->module_data[i] = qv_modules[i]->load ? qv_modules[i]->load(game) : nullptr;
    }
    qv_read_prefabs(game);
    qv_read_scenes(game);
    game->catalog.game = (qv_prefab){.key = "game", .node = game->root, .owner = QV_OWNER_GAME};
    qv_read_rules(game, &game->catalog.game);
    qv_check_touched(game);
    game->catalog.whole = !qv_faults_full(&game->faults);
    for (size_t i = 0; qv_modules[i]; i++) {
        if (qv_modules[i]->loaded) {
            qv_modules[i]->loaded(game);
        }
    }
}

qv_game *qv_game_load(qv_host *host) {
    qv_game *game = SDL_calloc(1, sizeof *game);
    if (!game) {
        return nullptr;
    }
    game->host = host;
    game->title = "Quarterview";
    game->names = qv_names_create(qv_resolve_asset, game, nullptr);
    if (!game->names || !qv_runtime_open(game)) {
        qv_game_free(game);
        return nullptr;
    }
    qv_room_set_strict(host->images, true);
    qv_game_protect(game, read_game, nullptr);
    qv_room_set_strict(host->images, false);
    return game;
}

void qv_game_free(qv_game *game) {
    if (!game) {
        return;
    }
    qv_play_free(game);
    for (size_t i = 0; qv_modules[i]; i++) {
        if (qv_modules[i]->unload && game->module_data[i]) {
            qv_modules[i]->unload(game->module_data[i]);
        }
    }
    qv_runtime_close(game);
    qv_free_scenes(&game->catalog);
    qv_free_sheets(game);
    SDL_free(game->catalog.gathering.items);
    SDL_free(game->catalog.behaviors.items);
    qv_names_destroy(game->names);
    qv_faults_free(&game->faults);
    qv_arena_free(&game->arena);
    SDL_free(game);
}

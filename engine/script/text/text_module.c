#include "script/text/text_module.h"

#include "image/pixel_font.h"
#include "script/load/load.h"
#include "script/lua/properties.h"
#include "script/lua/vector.h"
#include "script/text/written.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <string.h>

constexpr int SMALL_SCREEN_HEIGHT = 270;
constexpr int MOST_FONT_FILES = 16;

const qv_key qv_font_keys[] = {
    {"file", "string|array",
     "TTF or OTF files, the first choice first. By default, the built-in font."},
    {"size", "integer", "In pixels. The built-in font takes multiples of 12."},
    {"smooth", "boolean", "Soft edges, for large text."},
    {}};

// The built-in font grows with the screen, so that it stays legible.
static int usual_size(const qv_game *game) {
    int shorter = SDL_min(game->width, game->height);
    return QV_PIXEL_FONT_SIZE * SDL_clamp(shorter / SMALL_SCREEN_HEIGHT, 1, 8);
}

static void read_font_files(qv_game *game, const qv_node *node, qv_font_desc *desc) {
    qv_node list = qv_node_as_list(node);
    if (list.count > MOST_FONT_FILES) {
        qv_fault(&game->faults, node->place, "a font may have at most %d files", MOST_FONT_FILES);
        return;
    }
    const char **paths = QV_GAME_NEW(game, const char *, list.count);
    desc->paths = paths;
    QV_EACH(file, &list) {
        paths[desc->path_count] = qv_load_path(game, file);
        desc->path_count += paths[desc->path_count] != nullptr;
    }
}

static qv_font *add_font(qv_game *game, qv_game_text *text, const char *name, const qv_node *node) {
    static const qv_property rows[] = {
        QV_ROW(qv_font_desc, size, INT, "", .low = 4, .high = QV_FONT_MAX_SIZE),
        QV_ROW(qv_font_desc, smooth, FLAG, "")};
    qv_font_desc desc = {game->host->files, .size = usual_size(game)};
    const qv_node *files = node;
    if (node && node->kind == QV_NODE_MAP) {
        qv_keys_check(node, qv_font_keys, "a font", &game->faults);
        files = qv_node_get(node, "file");
    }
    for (size_t i = 0; i < QV_COUNT(rows); i++) {
        if (qv_node_get(node, rows[i].name)) {
            qv_node_set(game, qv_node_get(node, rows[i].name), &rows[i], &desc);
        }
    }
    if (files) {
        read_font_files(game, files, &desc);
    }
    qv_error error;
    qv_font *font = qv_font_create(game->host->images, &desc, &error);
    if (!font && node) {
        qv_fault(&game->faults, node->place, "%s", error.message);
        font = qv_font_create(game->host->images, nullptr, nullptr);
    }
    if (!font || !qv_name_put(&text->fonts, &game->arena, name, font)) {
        qv_font_destroy(font);
        qv_lua_no_memory(game->lua);
    }
    return font;
}

static void *load(qv_game *game) {
    qv_game_text *text = qv_module_keep(game, &qv_text_module, QV_GAME_NEW(game, qv_game_text, 1));
    const qv_node *fonts = qv_game_map(game, "fonts");
    QV_EACH(entry, fonts) {
        qv_font *font = add_font(game, text, entry->key->text, entry);
        text->font = qv_node_is(entry, "default") ? font : text->font;
    }
    text->font = text->font ? text->font : add_font(game, text, "default", nullptr);
    qv_languages_load(game, text);
    return text;
}

static void unload(void *data) {
    qv_game_text *text = data;
    for (size_t i = 0; i < text->fonts.count; i++) {
        qv_font_destroy(text->fonts.entries[i].value);
    }
    SDL_free(text->spoken.items);
    qv_text_free(&text->drawn);
}

qv_font *qv_font_named(const qv_game *game, const char *name, qv_error *error) {
    return qv_name_require(&qv_text_data(game)->fonts, "font", name, error);
}

static void see_call(qv_game *game, const qv_call *call) {
    qv_game_text *text = qv_text_data(game);
    bool speaks = qv_call_is(call, "say, ask");
    bool is_words = call->key ? speaks && (!*call->key || strcmp(call->key, "name") == 0)
                              : speaks || qv_call_is(call, "tr, draw.text");
    if (text && !text->loaded && is_words &&
        !QV_PUSH(text->spoken, qv_node_at(call->place, qv_game_print(game, "%s", call->text)))) {
        qv_lua_no_memory(game->lua);
    }
}

static void see_joined(qv_game *game, const qv_call *call) {
    if (qv_call_is(call, "say, ask, tr, draw.text") && qv_has_markup(call->text)) {
        qv_fault(&game->faults, call->place,
                 "braces and colours do not work in words joined by ..");
        qv_fault_hint(&game->faults, "write them whole, as in tr(\"[gold]{n}[/]\", {n = name})");
    }
}

static void check_spoken(qv_game *game) {
    qv_game_text *text = qv_text_data(game);
    for (size_t i = 0; i < text->spoken.count; i++) {
        qv_node words = text->spoken.items[i]; // compiling may add more
        qv_braces_compile(game, &words, true);
        qv_words_check(game, &words, nullptr);
    }
    text->loaded = true;
}

static int translate(lua_State *lua) {
    luaL_checkany(lua, 1);
    luaL_argexpected(lua, lua_isnoneornil(lua, 2) || lua_istable(lua, 2), 2, "table");
    qv_lua_words(lua, 1, lua_istable(lua, 2) ? 2 : 0);
    return 1;
}

static int current_language(lua_State *lua) {
    const qv_game_text *text = qv_text_data(qv_game_of(lua));
    lua_pushstring(lua, text->languages[text->language].code);
    return 1;
}

typedef struct text_options {
    qv_text_paint paint;
    const char *font;
    int width;
    uint8_t align;
} text_options;

static int draw_text(lua_State *lua) {
    static const char *const alignments[] = {"left", "center", "right", nullptr};
    static const qv_property rows[] = {
        QV_ROW_AS("color", text_options, paint.color, COLOR, ""),
        QV_ROW_AS("outline", text_options, paint.outline, COLOR, ""),
        QV_ROW_AS("z", text_options, paint.z, NUMBER, ""),
        QV_ROW_AS("scale", text_options, paint.scale, INT, "", .low = 1, .high = 32),
        QV_ROW(text_options, font, TEXT, ""),
        QV_ROW(text_options, width, INT, "", .low = 0, .high = 16384),
        QV_ROW(text_options, align, CHOICE, "", .choices = alignments)};
    static const qv_table table = QV_TABLE("text", text_options, rows, "");
    qv_game *game = qv_game_of(lua);
    qv_queue *queue = qv_lua_queue(lua);
    qv_point at = {qv_lua_float(lua, 2), qv_lua_float(lua, 3)};
    text_options options = {};
    qv_lua_set_all(lua, 4, &table, &options);
    qv_error error;
    qv_game_text *text = qv_text_data(game);
    qv_font *font = options.font ? qv_font_named(game, options.font, &error) : text->font;
    qv_text_style style = {font, options.width, options.paint.scale, (qv_align)options.align};
    if (!font || !qv_text_lay_out(&text->drawn, qv_lua_words(lua, 1, 0), &style, &error)) {
        qv_lua_fail(lua, &error);
    }
    qv_lua_charge(lua, (int64_t)text->drawn.letters.count * 50);
    at.x -= SDL_floorf((float)text->drawn.width * (float)options.align / 2);
    qv_text_draw(&text->drawn, queue, at, SIZE_MAX, &options.paint);
    return 0;
}

static const qv_key game_keys[] = {
    {"fonts", "object", "Fonts by name. `default` replaces the built-in one."},
    {"languages", "object", "Languages by code; the first is the one that the game is written in."},
    {}};

static const qv_function functions[] = {
    {"tr", translate, "text: string, values?: table", "string",
     "Translates words and fills in their braces.", QV_READS},
    {"language", current_language, "", "string", "The current language's code.", QV_READS},
    {"draw.text", draw_text, "text: string, x: number, y: number, options?: table", nullptr,
     "Words whose top is at y. Options: color, outline, font, scale, width, align (about x) and z.",
     QV_READS},
    {}};

const qv_module qv_text_module = {
    .name = "text",
    .game_keys = game_keys,
    .functions = functions,
    .load = load,
    .unload = unload,
    .see_call = see_call,
    .see_joined = see_joined,
    .loaded = check_spoken,
};

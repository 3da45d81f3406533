#include "base/utf8.h"
#include "script/load/load.h"
#include "script/text/text_module.h"
#include "script/text/written.h"

#include <SDL_stdinc.h>
#include <string.h>

const qv_key qv_language_keys[] = {
    {"name", "string", "What the settings menu calls it."},
    {"strings", "object|string", "Its words by their originals, or a file of them."},
    {}};

static void check_glyphs(qv_game *game, const qv_node *words, qv_font *font) {
    for (const char *at = words->text; *at;) {
        const char *start = at;
        uint32_t character = qv_utf8_next(&at);
        if (!qv_font_has(font, character, nullptr)) {
            qv_fault(&game->faults, words->place, "no font has \"%.*s\" (U+%04X)",
                     (int)(at - start), start, (unsigned)character);
            qv_fault_hint(&game->faults, "add a file that has it to `fonts`");
            return;
        }
    }
}

static const qv_node *read_strings(qv_game *game, const qv_node *node) {
    if (node && node->kind == QV_NODE_SCALAR) {
        const char *path = qv_load_path(game, node);
        const qv_source *source =
            path ? qv_source_read(&game->arena, game->host->files, path, QV_YAML_MAX_BYTES,
                                  node->place, &game->faults)
                 : nullptr;
        node = source ? qv_yaml_parse(&game->arena, source, QV_YAML_MAX_BYTES, &game->faults)
                      : nullptr;
    }
    return qv_node_expect_map(node, &game->faults) ? node : nullptr;
}

static void read_language(qv_game *game, const qv_node *entry, qv_language *language) {
    language->code = language->name = entry->key->text;
    if (!qv_keys_check(entry, qv_language_keys, "a language", &game->faults)) {
        return;
    }
    const qv_node *name = qv_node_get(entry, "name");
    if (name && qv_node_text(name, &game->faults)) {
        language->name = name->text;
    }
    language->strings = read_strings(game, qv_node_get(entry, "strings"));
    QV_EACH(string, language->strings) {
        if (qv_node_text(string, &game->faults)) {
            qv_game_name(game, &language->by_original, string->key->text, string);
            qv_written_add_translated(game->lua, string->key->text, string->text);
            qv_braces_compile(game, string, true);
        }
    }
}

// Whether there is a letter outside the braces and brackets.
static bool needs_translating(const char *words) {
    int depth = 0;
    while (*words) {
        uint32_t character = qv_utf8_next(&words);
        depth += (character == '{' || character == '[') - (character == '}' || character == ']');
        bool letter = character < 0x80 ? SDL_isalpha((int)character)
                                       : (character > 0xF7 && character < 0x2000) ||
                                             qv_character_is_wide(character);
        if (letter && depth <= 0) {
            return true;
        }
    }
    return false;
}

static void report_missing(qv_game *game, const qv_node *words, const qv_language *language) {
    qv_fault(&game->faults, words->place, "the language \"%s\" has no string for \"%s\"",
             language->code, words->text);
    qv_guess guess = {.word = words->text};
    qv_name_table_offer(&language->by_original, &guess);
    qv_fault_guess(&game->faults, &guess);
}

static void compare_tables(qv_game *game, const qv_game_text *text, const qv_language *language) {
    QV_EACH(string, language->strings) {
        check_glyphs(game, string, text->font);
        qv_colors_check(game, string);
        for (int i = 0; i < text->language_count; i++) {
            const qv_language *other = &text->languages[i];
            // The first language may be written in place. Others may reword the engine's own words.
            if (i > 0 && !qv_name_find(&other->by_original, string->key->text) &&
                !qv_is_own_word(string->key->text)) {
                report_missing(game, string->key, other);
            }
        }
    }
}

void qv_languages_load(qv_game *game, qv_game_text *text) {
    const qv_node *map = qv_game_map(game, "languages");
    text->languages = QV_GAME_NEW(game, qv_language, map ? map->count : 0);
    text->languages[0] = (qv_language){"en", "English"};
    int count = 0;
    QV_EACH(entry, map) {
        read_language(game, entry, &text->languages[count++]);
    }
    text->language_count = SDL_max(count, 1);
    for (int i = 0; game->host->checking && i < count; i++) {
        compare_tables(game, text, &text->languages[i]);
    }
}

int qv_language_index(const qv_game_text *text, const char *code) {
    int near = -1;
    size_t length = strcspn(code, "-_");
    for (int i = text->language_count - 1; i >= 0; i--) {
        const char *own = text->languages[i].code;
        if (SDL_strcasecmp(own, code) == 0) {
            return i;
        }
        near = strcspn(own, "-_") == length && SDL_strncasecmp(own, code, length) == 0 ? i : near;
    }
    return near;
}

const char *qv_translate(const qv_game *game, const char *words) {
    const qv_game_text *text = qv_text_data(game);
    const qv_node *found = qv_name_find(&text->languages[text->language].by_original, words);
    const char *own = found ? words : qv_own_word(game, words);
    if (!found && own == words) {
        found = qv_name_find(&text->languages[0].by_original, words);
    }
    return found ? found->text : own;
}

void qv_words_check(qv_game *game, const qv_node *words, qv_font *font) {
    const qv_game_text *text = qv_text_data(game);
    if (game->host->checking) {
        qv_colors_check(game, words);
    }
    for (int i = 0; game->host->checking && i < text->language_count; i++) {
        const qv_node *found = qv_name_find(&text->languages[i].by_original, words->text);
        if (found || i == 0) {
            check_glyphs(game, found ? found : words, font ? font : text->font);
        } else if (needs_translating(words->text) && !qv_is_own_word(words->text) &&
                   !qv_name_find(&text->languages[0].by_original, words->text)) {
            report_missing(game, words, &text->languages[i]);
        }
    }
}

const qv_node *qv_words_load(qv_game *game, const qv_node *words, qv_font *font) {
    if (words->kind == QV_NODE_MAP) {
        qv_fault(&game->faults, words->place, "words that start with { need quotes round them");
        return nullptr;
    }
    if (!qv_node_text(words, &game->faults)) {
        return nullptr;
    }
    qv_braces_compile(game, words, false);
    qv_words_check(game, words, font);
    return words;
}

#include "script/settings/settings_state.h"
#include "script/state/state.h"

#include <SDL_stdinc.h>
#include <string.h>

static bool says(const qv_node *root, const char *key, const char *word) {
    const qv_node *node = qv_node_get(root, key);
    return node && SDL_strcasecmp(node->text, word) == 0;
}

static const qv_node *map_at(const qv_node *root, const char *key) {
    const qv_node *node = qv_node_get(root, key);
    return node && node->kind == QV_NODE_MAP ? node : nullptr;
}

static qv_binding read_binding(const qv_node *entry) {
    qv_binding binding = {};
    SDL_utf8strlcpy(binding.action, entry->key->text, sizeof binding.action);
    for (uint32_t i = 0; i < entry->count && i < QV_ACTION_BUTTONS; i++) {
        binding.buttons[i] = qv_button_find(entry->items[i].text);
    }
    return binding;
}

void qv_settings_read(qv_player_settings *settings, const qv_node *root) {
    const qv_node *language = qv_node_get(root, "language");
    SDL_utf8strlcpy(settings->language, language ? language->text : "", sizeof settings->language);
    settings->fullscreen = says(root, "fullscreen", "true");
    settings->softer = says(root, "softer_flashing", "true");
    settings->hardware = says(root, "renderer", "hardware");
    QV_EACH(entry, map_at(root, "volumes")) {
        qv_volume volume = {};
        double percent;
        if (qv_node_is_number(entry, &percent) && percent >= 0 && percent <= 100) {
            SDL_utf8strlcpy(volume.group, entry->key->text, sizeof volume.group);
            volume.percent = (int)percent;
            (void)QV_PUSH(settings->volumes, volume);
        }
    }
    QV_EACH(entry, map_at(root, "controls")) {
        if (entry->kind == QV_NODE_LIST) {
            (void)QV_PUSH(settings->bindings, read_binding(entry));
        }
    }
}

static void write_key(qv_text_buffer *json, size_t index, const char *key) {
    qv_buffer_put(json, index ? ",\n    " : "\n    ");
    qv_buffer_quote(json, key, strlen(key));
    qv_buffer_put(json, ": ");
}

static void write_buttons(qv_text_buffer *json, const qv_button *buttons) {
    const char *separator = "";
    qv_buffer_put(json, "[");
    for (int i = 0; i < QV_ACTION_BUTTONS; i++) {
        if (buttons[i] && qv_button_name(buttons[i])) {
            qv_buffer_print(json, "%s\"%s\"", separator, qv_button_name(buttons[i]));
            separator = ", ";
        }
    }
    qv_buffer_put(json, "]");
}

void qv_settings_write(const qv_player_settings *settings, qv_text_buffer *json) {
    qv_buffer_print(json, "{\n  \"format\": %d,\n  \"language\": ", QV_STATE_FORMAT);
    qv_buffer_quote(json, settings->language, strlen(settings->language));
    qv_buffer_print(
        json, ",\n  \"fullscreen\": %s,\n  \"renderer\": \"%s\",\n  \"softer_flashing\": %s,",
        settings->fullscreen ? "true" : "false", settings->hardware ? "hardware" : "software",
        settings->softer ? "true" : "false");
    qv_buffer_put(json, "\n  \"volumes\": {");
    for (size_t i = 0; i < settings->volumes.count; i++) {
        write_key(json, i, settings->volumes.items[i].group);
        qv_buffer_print(json, "%d", settings->volumes.items[i].percent);
    }
    qv_buffer_put(json, "},\n  \"controls\": {");
    for (size_t i = 0; i < settings->bindings.count; i++) {
        write_key(json, i, settings->bindings.items[i].action);
        write_buttons(json, settings->bindings.items[i].buttons);
    }
    qv_buffer_put(json, "}\n}\n");
}

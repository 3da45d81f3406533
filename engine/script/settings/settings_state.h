// What the files of the settings module share.
#pragma once
#include "script/settings/settings_module.h"

constexpr int QV_SETTING_NAME_BYTES = 128;

typedef struct qv_volume {
    char group[QV_SETTING_NAME_BYTES];
    int percent;
} qv_volume;

typedef struct qv_binding {
    char action[QV_SETTING_NAME_BYTES];
    qv_button buttons[QV_ACTION_BUTTONS];
} qv_binding;

typedef struct qv_player_settings {
    qv_host *host;
    char language[QV_SETTING_NAME_BYTES];
    bool fullscreen, hardware, softer;
    QV_ARRAY(qv_volume) volumes;
    QV_ARRAY(qv_binding) bindings;

    bool begun;
    bool seen_fullscreen, seen_hardware; // of the window, which has shortcuts of its own
    int ticks_to_storing;                // 0 while nothing has changed
} qv_player_settings;

static inline qv_player_settings *qv_settings_of(const qv_host *host) {
    return qv_host_data(host, &qv_settings_module);
}

// They are stored a little later, so that dragging a slider does not write in every tick.
static inline void qv_settings_changed(qv_player_settings *settings) {
    settings->ticks_to_storing = 20;
}

// What cannot be understood is left as it was.
void qv_settings_read(qv_player_settings *settings, const qv_node *root);
void qv_settings_write(const qv_player_settings *settings, qv_text_buffer *json);

void qv_bindings_apply(qv_game *game);

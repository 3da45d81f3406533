#include "script/saves/saves_state.h"
#include "script/state/state.h"

#include <string.h>

static const char file_name[] = "profile.json";

static void write_profile(qv_game *game, qv_text_buffer *json) {
    qv_buffer_cut(json, 0);
    json->failed = false;
    qv_buffer_print(json, "{\"format\": %d, \"profile\": ", QV_STATE_FORMAT);
    qv_profile_write(game, json);
    qv_buffer_put(json, "}\n");
}

void qv_profile_begin(qv_game *game) {
    qv_saves *saves = qv_saves_of(game->host);
    // A reload carries the profile over by itself.
    if (saves->stored_profile.bytes.count == 0) {
        const qv_node *root = qv_player_file_load(game->host, file_name, &game->arena);
        const qv_node *profile = qv_node_get(root, "profile");
        if (profile && profile->kind == QV_NODE_MAP) {
            qv_profile_read(game, profile);
        }
        write_profile(game, &saves->stored_profile);
    }
}

void qv_profile_store(qv_game *game) {
    qv_saves *saves = qv_saves_of(game->host);
    write_profile(game, &saves->json);
    if (strcmp(qv_buffer_text(&saves->json), qv_buffer_text(&saves->stored_profile)) == 0) {
        return;
    }
    qv_error error;
    if (qv_player_file_write(&saves->files, file_name, &saves->json, &error)) {
        write_profile(game, &saves->stored_profile);
    } else if (saves->notice.ticks_left <= 0) {
        qv_notify(game->host, "Could not save", error.message);
    }
}

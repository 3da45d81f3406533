// The state of a run, as a hash and as the file of `--state`.
#include "app/session.h"
#include "script/state/stage_state.h"

#include <inttypes.h>

static void take_hash(qv_game *game, void *hash) {
    *(uint64_t *)hash = qv_state_hash(game);
}

uint64_t qv_app_hash(qv_app *app) {
    uint64_t hash = 0;
    if (app->game->play.top && app->game->play.top->opened) {
        qv_app_run(app, take_hash, &hash);
    }
    return hash;
}

static void write_name(qv_game *game, qv_text_buffer *json, const char *key, const char *name) {
    lua_pushstring(game->lua, name);
    qv_json_variable(game->lua, json, key, nullptr);
}

static void write_objects(qv_game *game, qv_text_buffer *json) {
    qv_stage *stage = game->play.top;
    qv_object *object;
    for (size_t i = 0, count = 0; (object = qv_world_next(stage->world, &i)); count++) {
        const qv_actor *actor = qv_actor_of(stage, object);
        qv_buffer_print(json, "%s\n  {\"id\": %" PRId64, count ? "," : "", actor->id);
        write_name(game, json, "name", object->name);
        write_name(game, json, "prefab", actor->prefab->prefab_name);
        qv_buffer_put(json, ", \"at\": [");
        const float place[] = {object->at.x, object->at.y, object->at.z};
        for (size_t axis = 0; axis < QV_COUNT(place); axis++) {
            qv_json_item(json);
            qv_json_number(json, place[axis], true);
        }
        qv_buffer_put(json, "]}");
    }
}

static void write_summary(qv_game *game, void *data) {
    qv_text_buffer *json = data;
    write_name(game, json, "scene", game->play.top->plan->name);
    qv_json_bits(json, "hash", qv_state_hash(game));
    qv_buffer_put(json, ",\n \"game\": ");
    qv_variables_write(game, json);
    qv_buffer_put(json, ",\n \"objects\": [");
    write_objects(game, json);
    qv_buffer_print(json, "],\n \"state\": %s}\n", qv_buffer_text(&game->play.scratch));
    if (json->failed) {
        qv_lua_no_memory(game->lua);
    }
}

bool qv_app_save_state(qv_app *app, const char *json_path) {
    qv_text_buffer json = {};
    qv_error error;
    qv_buffer_print(&json, "{\"tick\": %" PRIu64, app->ticks);
    const qv_stage *top = app->game->play.top;
    bool saved = top && top->opened && qv_app_run(app, write_summary, &json) &&
                 (qv_file_write(json_path, qv_buffer_text(&json), json.bytes.count, &error) ||
                  qv_app_report_error(app, &error));
    qv_buffer_free(&json);
    return saved;
}

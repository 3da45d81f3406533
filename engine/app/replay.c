#include "app/replay.h"

#include "script/state/stage_state.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

constexpr int FORMAT = 1;
constexpr int WORDS = sizeof(qv_input) / sizeof(uint32_t);
static_assert(WORDS == 145, "a new layout of qv_input is a new format of replay");

void qv_replay_begin_recording(qv_replay *replay, qv_game *game, const char *scene) {
    qv_text_buffer *json = &replay->recording;
    qv_buffer_print(json, "{\"replay\": %d", FORMAT);
    qv_json_bits(json, "seed", game->host->seed);
    qv_json_key(json, "scene");
    qv_buffer_quote(json, scene, strlen(scene));
    qv_buffer_put(json, ",\n \"modules\": {");
    for (const qv_module *const *module = qv_modules; *module; module++) {
        if ((*module)->record) {
            qv_json_key(json, (*module)->name);
            (*module)->record(game, json);
        }
    }
    qv_buffer_put(json, "},\n \"inputs\": [[0]");
}

void qv_replay_add(qv_replay *replay, const qv_input *input) {
    uint32_t before[WORDS];
    uint32_t now[WORDS];
    memcpy(before, &replay->input, sizeof before);
    memcpy(now, input, sizeof now);
    replay->input = *input;
    replay->ticks++;
    if (memcmp(before, now, sizeof now) == 0) {
        return;
    }
    qv_buffer_print(&replay->recording, ",\n  [%" PRIu64, replay->ticks);
    for (int i = 0; i < WORDS; i++) {
        if (now[i] != before[i]) {
            qv_buffer_print(&replay->recording, ", %d, %" PRIu32, i, now[i]);
        }
    }
    qv_buffer_put(&replay->recording, "]");
}

bool qv_replay_write(qv_replay *replay, const char *path, uint64_t hash, qv_error *error) {
    qv_text_buffer *json = &replay->recording;
    qv_buffer_print(json, "],\n \"ticks\": %" PRIu64, replay->ticks);
    qv_json_bits(json, "hash", hash);
    qv_buffer_put(json, "}\n");
    return json->failed ? qv_fail_memory(error)
                        : qv_file_write(path, qv_buffer_text(json), json->bytes.count, error);
}

static bool check_rows(const qv_node *rows, qv_faults *faults) {
    int64_t last_tick = -1;
    QV_EACH(row, rows) {
        int64_t tick = row->count ? qv_node_integer(row->items, nullptr, -1, QV_MOST_IDS) : -1;
        bool whole = row->kind == QV_NODE_LIST && row->count % 2 == 1 && tick > last_tick;
        for (uint32_t i = 1; whole && i < row->count; i += 2) {
            whole = qv_node_integer(&row->items[i], nullptr, -1, WORDS - 1) >= 0 &&
                    qv_node_integer(&row->items[i + 1], nullptr, -1, UINT32_MAX) >= 0;
        }
        if (!whole) {
            return qv_fault(faults, row->place, "this row of the replay is damaged");
        }
        last_tick = tick;
    }
    return true;
}

bool qv_replay_read(qv_replay *replay, const char *path, qv_faults *faults) {
    const qv_source *source =
        qv_source_read(&replay->arena, nullptr, path, QV_STATE_MAX_BYTES, (qv_place){}, faults);
    const qv_node *root =
        source ? qv_yaml_parse(&replay->arena, source, QV_STATE_MAX_BYTES, faults) : nullptr;
    if (!root || faults->count > 0) {
        return false;
    }
    int64_t format = qv_node_integer(root, "replay", 0, INT32_MAX);
    const qv_node *scene = qv_node_get(root, "scene");
    int64_t length = qv_node_integer(root, "ticks", -1, QV_MOST_IDS);
    replay->rows = qv_node_get(root, "inputs");
    if (format != FORMAT || !scene || !replay->rows || length < 0) {
        return qv_fault(faults, root->place,
                        format > FORMAT ? "this was recorded by a later version of Quarterview"
                                        : "this is not a replay, or it is damaged");
    }
    replay->scene = scene->text;
    replay->seed = qv_node_bits(root, "seed");
    replay->hash = qv_node_bits(root, "hash");
    replay->length = (uint64_t)length;
    replay->modules = qv_node_get(root, "modules");
    return check_rows(replay->rows, faults);
}

const qv_input *qv_replay_next(qv_replay *replay) {
    uint32_t words[WORDS];
    memcpy(words, &replay->input, sizeof words);
    replay->ticks++;
    for (; replay->next_row < replay->rows->count; replay->next_row++) {
        const qv_node *row = &replay->rows->items[replay->next_row];
        if ((uint64_t)qv_node_integer(row->items, nullptr, 0, QV_MOST_IDS) > replay->ticks) {
            break;
        }
        for (uint32_t i = 1; i < row->count; i += 2) {
            words[qv_node_integer(&row->items[i], nullptr, 0, WORDS - 1)] =
                (uint32_t)qv_node_integer(&row->items[i + 1], nullptr, 0, UINT32_MAX);
        }
    }
    qv_input *input = memcpy(&replay->input, words, sizeof words);
    input->text[sizeof input->text - 1] = input->composition[sizeof input->composition - 1] = '\0';
    return input;
}

void qv_replay_free(qv_replay *replay) {
    qv_buffer_free(&replay->recording);
    qv_arena_free(&replay->arena);
}

#include "base/words.h"
#include "script/api/api.h"
#include "script/run/stage.h"
#include "script/saves/saves_module.h"
#include "script/settings/settings_module.h"
#include "script/sound/sound_module.h"
#include "script/text/text_module.h"
#include "script/ui/ui_module.h"

#include <assert.h>

const qv_module *const qv_modules[] = {
    &qv_flow_module,  &qv_scenes_module,  &qv_objects_module,  &qv_space_module,
    &qv_input_module, &qv_effects_module, &qv_drawing_module,  &qv_text_module,
    &qv_sound_module, &qv_saves_module,   &qv_settings_module, &qv_ui_module,
    nullptr};

static_assert(QV_COUNT(qv_modules) <= QV_MODULE_MAX, "raise QV_MODULE_MAX");

static size_t index_of(const qv_module *module) {
    size_t index = 0;
    while (qv_modules[index] && qv_modules[index] != module) {
        index++;
    }
    return index;
}

void *qv_host_data(const qv_host *host, const qv_module *module) {
    return host->module_data[index_of(module)];
}

void *qv_game_data(const qv_game *game, const qv_module *module) {
    return game->module_data[index_of(module)];
}

void *qv_module_keep(qv_game *game, const qv_module *module, void *data) {
    return game->module_data[index_of(module)] = data;
}

void *qv_plan_data(const qv_scene_plan *plan, const qv_module *module) {
    return plan->module_data[index_of(module)];
}

void *qv_stage_data(const qv_stage *stage, const qv_module *module) {
    return stage->module_data[index_of(module)];
}

const qv_node *qv_host_recorded(const qv_host *host, const qv_module *module) {
    return qv_node_get(host->recorded, module->name);
}

bool qv_call_is(const qv_call *call, const char *names) {
    return qv_word_index(names, call->function) >= 0;
}

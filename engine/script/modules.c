#include "script/api/api.h"
#include "script/run/stage.h"

#include <assert.h>

const qv_module *const qv_modules[] = {
    &qv_flow_module,  &qv_scenes_module,  &qv_objects_module, &qv_space_module,
    &qv_input_module, &qv_effects_module, &qv_drawing_module, NULL};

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

void *qv_plan_data(const qv_scene_plan *plan, const qv_module *module) {
    return plan->module_data[index_of(module)];
}

void *qv_stage_data(const qv_stage *stage, const qv_module *module) {
    return stage->module_data[index_of(module)];
}

const qv_node *qv_host_recorded(const qv_host *host, const qv_module *module) {
    return qv_node_get(host->recorded, module->name);
}

// A reload is a whole new version of the game, which takes on the old one's lasting state.
#include "app/session.h"
#include "script/load/load.h"
#include "script/state/stage_state.h"

#include <SDL_stdinc.h>
#include <string.h>

constexpr double seconds_between_looks = 0.04;

typedef struct handover {
    qv_text_buffer state;
    const char *scene; // to start anew, if the state could not be written
} handover;

static void write_state(qv_game *game, void *data) {
    handover *over = data;
    qv_state_write_for(game, &over->state, true);
}

static void carry_on(qv_game *game, void *data) {
    const handover *over = data;
    const qv_node *state = nullptr;
    qv_source source = {"the running game", qv_buffer_text(&over->state), over->state.bytes.count};
    if (source.length > 0) {
        state = qv_yaml_parse(&game->play.loaded_arena, &source, QV_STATE_MAX_BYTES, &game->faults);
    }
    qv_scene_plan *same =
        over->scene ? qv_catalog_scene(&game->catalog, over->scene, nullptr) : nullptr;
    qv_play_begin(game, same ? same : game->catalog.start, state);
}

static void take_on(qv_app *app, qv_game *fresh) {
    qv_game *old = app->game;
    const qv_stage *top = old->play.top;
    handover over = {.scene = top ? qv_names_text(fresh->names, top->plan->name) : nullptr};
    if (top && top->opened && !qv_app_run(app, write_state, &over)) {
        qv_buffer_cut(&over.state, 0);
    }
    bool resized = fresh->width != old->width || fresh->height != old->height;
    if (strcmp(fresh->title, old->title) != 0) {
        qv_window_set_title(app->host.window, fresh->title);
    }
    qv_window_set_scaling(app->host.window, fresh->scaling);
    app->host.other_version = fresh;
    qv_game_free(old);
    app->host.other_version = nullptr;
    app->host.changed_art = (qv_name_table){};
    qv_arena_rewind(&app->host.changed_art_arena);
    app->game = fresh;
    app->failed = app->closed = resized && !qv_app_fit_queues(app);
    qv_app_set_notice(app, nullptr);
    qv_app_run(app, carry_on, &over);
    qv_buffer_free(&over.state);
}

// The list lasts until a reload succeeds.
static bool note_change(qv_host *host, const char *path) {
    return qv_path_has_extension(path, ".yaml, .yml, .lua") ||
           qv_name_put(&host->changed_art, &host->changed_art_arena, path, host);
}

void qv_app_reload_if_changed(qv_app *app) {
    double now = qv_seconds();
    if (now < app->next_look && !app->desc.headless) {
        return;
    }
    app->next_look = now + seconds_between_looks;
    bool all_noted = true;
    bool changed = false;
    for (const char *path; (path = qv_files_changed(app->host.files));) {
        changed = true;
        all_noted = note_change(&app->host, path) && all_noted;
    }
    app->host.other_version = changed && all_noted ? app->game : nullptr;
    qv_game *fresh = changed ? qv_game_load(&app->host) : nullptr;
    if (fresh && fresh->faults.count == 0) {
        take_on(app, fresh);
    } else if (changed) {
        const char *faults = fresh ? qv_faults_report(&fresh->faults) : "out of memory\n";
        qv_app_report(&app->desc, "%s", faults);
        qv_app_set_notice(app, faults);
        qv_game_free(fresh);
    }
    app->host.other_version = nullptr;
}

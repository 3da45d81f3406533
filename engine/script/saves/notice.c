#include "script/saves/saves_state.h"
#include "script/text/text_module.h"

#include <SDL_log.h>
#include <quarterview/render/draw.h>
#include <string.h>

constexpr int NOTICE_SECONDS = 8;
constexpr int MARGIN = 6;
constexpr int NOTICE_Z = 1000000;

void qv_notify(qv_host *host, const char *headline, const char *cause) {
    qv_notice *notice = &qv_saves_of(host)->notice;
    notice->headline = headline;
    notice->ticks_left = NOTICE_SECONDS * QV_TICKS_PER_SECOND;
    SDL_utf8strlcpy(notice->cause, cause, SDL_min(sizeof notice->cause, strcspn(cause, "\n") + 1));
    SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "%s: %s", headline, notice->cause);
}

// It is no widget, since nothing that a tick reads may depend on the state of the disk.
void qv_notice_draw(qv_game *game, qv_queue *queue) {
    qv_saves *saves = qv_saves_of(game->host);
    qv_notice *notice = &saves->notice;
    if (notice->ticks_left <= 0) {
        return;
    }
    size_t folder = strlen(saves->files.folder.text);
    bool in_folder = folder && strncmp(notice->cause, saves->files.folder.text, folder) == 0 &&
                     notice->cause[folder] == '/';
    char words[1024];
    SDL_snprintf(words, sizeof words, "%s\n%s", qv_translate(game, notice->headline),
                 notice->cause + (in_folder ? folder + 1 : 0));
    qv_text_style style = {qv_text_data(game)->font, game->width - 2 * MARGIN,
                           .align = QV_ALIGN_CENTER};
    if (qv_text_lay_out(&notice->text, words, &style, nullptr)) {
        qv_queue_set_layer(queue, QV_LAYER_UI);
        qv_draw_rect(queue,
                     (qv_area){0, 0, (float)game->width, (float)(notice->text.height + MARGIN)},
                     &(qv_paint){qv_rgba(0x701828, 235), NOTICE_Z});
        qv_point at = {(float)(game->width - notice->text.width) / 2, MARGIN / 2.0F};
        qv_text_draw(&notice->text, queue, at, SIZE_MAX, &(qv_text_paint){.z = NOTICE_Z});
    }
}

const qv_node *qv_player_file_load(qv_host *host, const char *name, qv_arena *arena) {
    qv_player_files *files = qv_player_files_of(host);
    if (!qv_player_file_exists(files, name)) {
        return nullptr;
    }
    qv_faults faults = {};
    const qv_node *root = qv_player_file_parse(files, name, arena, &faults);
    if (!root) {
        qv_notify(host, "Could not load", qv_faults_report(&faults));
        qv_player_file_set_aside(files, name, nullptr);
    }
    qv_faults_free(&faults);
    return root;
}

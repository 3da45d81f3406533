#include <quarterview/ui/dialogue.h>

#include "ui/tree.h"

#include <SDL_stdinc.h>

constexpr int LINES_A_PAGE = 3;
constexpr int MOST_WIDTH = 360;
constexpr int LONG_AGO = 1 << 27;
enum { SPEECH, BOX, CHOICES };

static uint64_t id_of(const qv_dialogue *dialogue, int part) {
    return qv_ui_mix_id(qv_ui_mix_id(0x7370656563680000, dialogue->id), (uint64_t)part);
}

static void add_words(qv_ui *ui, const qv_dialogue *dialogue) {
    qv_widget *column = qv_ui_open(ui, QV_WIDGET_COLUMN);
    column->grow = true;
    column->gap = 0;
    if (dialogue->name) {
        qv_ui_add(ui, QV_WIDGET_TEXT, dialogue->name)->color = ui->theme.accent;
    }
    qv_widget *speech = qv_ui_add(ui, QV_WIDGET_TEXT, dialogue->text);
    speech->id = id_of(dialogue, SPEECH);
    speech->lines = LINES_A_PAGE;
    speech->reveal = ui->theme.reveal;
    qv_ui_close(ui);
}

static void add_box(qv_ui *ui, const qv_dialogue *dialogue, bool waiting) {
    qv_widget *box = qv_ui_open(ui, QV_WIDGET_ROW);
    box->panel.use = QV_PANEL_SHOWN;
    box->gap = 7 * ui->unit;
    box->padding = 7 * ui->unit;
    if (dialogue->portrait) {
        qv_widget *portrait = qv_ui_add(ui, QV_WIDGET_IMAGE, nullptr);
        portrait->sheet = dialogue->portrait;
        portrait->animation = dialogue->animation;
    }
    add_words(ui, dialogue);
    qv_widget *mark = qv_ui_add(ui, QV_WIDGET_TEXT, "▼");
    mark->color = ui->theme.accent;
    mark->opacity = waiting;
    int lines_down = LINES_A_PAGE - !dialogue->name;
    int down = lines_down * qv_font_height(ui->theme.font) / 2;
    mark->offset.y = (float)(down + (ui->ticks % 40 < 20 ? 0 : ui->unit));
    qv_ui_close(ui);
}

static void add_choices(qv_ui *ui, const qv_dialogue *dialogue) {
    qv_widget *place = qv_ui_open(ui, QV_WIDGET_ROW);
    place->id = id_of(dialogue, CHOICES);
    place->align = QV_ALIGN_RIGHT;
    qv_widget *menu = qv_ui_open(ui, QV_WIDGET_MENU);
    menu->align = QV_ALIGN_LEFT;
    menu->padding = 4 * ui->unit;
    if (dialogue->choice_count * (qv_font_height(ui->theme.font) + 3) > ui->screen.height / 2) {
        menu->size.y = (float)ui->screen.height / 2;
    }
    for (int i = 0; i < dialogue->choice_count; i++) {
        qv_ui_add(ui, QV_WIDGET_BUTTON, dialogue->choices[i])->user_number = i + 1;
    }
    qv_ui_close(ui);
    qv_ui_close(ui);
}

void qv_dialogue_add(qv_ui *ui, const qv_dialogue *dialogue) {
    const qv_ui_memory *speech = qv_ui_remember(ui, id_of(dialogue, SPEECH));
    bool choosing = speech->all_shown && !speech->more_pages && dialogue->choice_count > 0;
    bool waiting = speech->all_shown && !choosing;
    // It covers the screen, so that a click anywhere goes on.
    qv_widget *cover = qv_ui_open(ui, QV_WIDGET_STACK);
    cover->id = id_of(dialogue, BOX);
    cover->modal = true;
    cover->pressable = !choosing;
    cover->cancels = choosing && dialogue->cancel > 0;
    cover->padding = ui->root.widget.padding;
    cover->size.x = (float)ui->screen.width;
    cover->size.y = (float)ui->screen.height;
    qv_widget *column = qv_ui_open(ui, QV_WIDGET_COLUMN);
    bool low = dialogue->anchor != QV_SIDE_TOP && dialogue->anchor != QV_SIDE_CENTER;
    column->anchor = low ? QV_SIDE_BOTTOM : (uint8_t)dialogue->anchor;
    column->size.x = (float)SDL_min(ui->screen.width - 2 * cover->padding, MOST_WIDTH * ui->unit);
    if (choosing && low) {
        add_choices(ui, dialogue);
    }
    add_box(ui, dialogue, waiting);
    if (choosing && !low) {
        add_choices(ui, dialogue);
    }
    qv_ui_close(ui);
    qv_ui_close(ui);
}

int qv_dialogue_answer(qv_ui *ui, const qv_dialogue *dialogue, const qv_ui_event *event) {
    if (ui->scope->widget.id != id_of(dialogue, BOX) || !event->widget) {
        return 0;
    }
    if (event->kind != QV_UI_EVENT_PRESSED) {
        return event->kind == QV_UI_EVENT_CANCELLED ? dialogue->cancel : 0;
    }
    if (event->widget->user_number) {
        return event->widget->user_number;
    }
    qv_ui_memory *speech = qv_ui_remember(ui, id_of(dialogue, SPEECH));
    if (!speech->all_shown) {
        speech->age = LONG_AGO;
    } else if (speech->more_pages) {
        speech->page++;
        speech->age = 0;
        speech->all_shown = false;
    } else {
        return dialogue->choice_count == 0;
    }
    return 0;
}

bool qv_dialogue_speaking(const qv_ui *ui, const qv_dialogue *dialogue) {
    const qv_ui_node *speech = qv_ui_node_with(ui->scope, id_of(dialogue, SPEECH));
    return speech && speech->shown < speech->label.letters.count;
}

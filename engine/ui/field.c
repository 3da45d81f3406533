#include "ui/tree.h"

#include "base/utf8.h"

#include <SDL_stdinc.h>
#include <string.h>

static const char *const screen_keys[] = {"1234567890", "ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ-'.!"};
constexpr uint64_t keyboard_id = 0x6B6579626F617264;
enum { SHIFT = 1, ERASE, DONE };

static const char *content_of(const qv_ui_node *node) {
    return node->widget.note ? node->widget.note : "";
}

bool qv_ui_typing(const qv_ui *ui, qv_rect *field) {
    const qv_ui_node *node = qv_ui_node_with(ui->scope, ui->focus);
    bool typing = node && node->widget.kind == QV_WIDGET_FIELD && !node->widget.disabled;
    if (typing && field) {
        *field = qv_ui_control_box(ui, node);
    }
    return typing;
}

// The cursor goes to the end when the field is new, or someone else has changed its text.
static void take_content(qv_ui_editor *editor, const qv_ui_node *node) {
    if (editor->field != node->widget.id || strcmp(editor->text, content_of(node)) != 0) {
        editor->field = node->widget.id;
        editor->cursor = SDL_utf8strlcpy(editor->text, content_of(node), sizeof editor->text);
    }
}

const char *qv_field_display(qv_ui *ui, const qv_ui_node *node, size_t *before_cursor) {
    qv_ui_editor *editor = &ui->editor;
    if (node->widget.id != ui->focus && !(editor->keyboard && node->widget.id == editor->field)) {
        *before_cursor = SIZE_MAX;
        return content_of(node);
    }
    take_content(editor, node);
    *before_cursor = SDL_utf8strnlen(editor->text, editor->cursor);
    const char *text = qv_arena_print(&ui->arena, "%.*s%s%s", (int)editor->cursor, editor->text,
                                      editor->composition, editor->text + editor->cursor);
    ui->failed |= !text;
    return text;
}

static void erase(qv_ui_editor *editor, size_t from, size_t to) {
    memmove(editor->text + from, editor->text + to, strlen(editor->text + to) + 1);
    editor->cursor = from;
}

static void insert(qv_ui_editor *editor, const char *typed, int most_characters) {
    while (*typed) {
        const char *bytes = typed;
        uint32_t character = qv_utf8_next(&typed);
        size_t count = (size_t)(typed - bytes);
        size_t length = strlen(editor->text);
        if (character >= ' ' && character != QV_REPLACEMENT_CHARACTER &&
            length + count < sizeof editor->text &&
            SDL_utf8strlen(editor->text) < (size_t)most_characters) {
            char *at = editor->text + editor->cursor;
            memmove(at + count, at, length - editor->cursor + 1);
            memcpy(at, bytes, count);
            editor->cursor += count;
        }
    }
}

static void use_editing_keys(qv_ui_editor *editor, const qv_input *input) {
    const char *after = editor->text + editor->cursor;
    qv_utf8_next(&after);
    size_t next = (size_t)(after - editor->text);
    size_t previous = qv_utf8_previous(editor->text, editor->cursor);
    if (qv_input_repeated(input, QV_KEY_BACKSPACE) || qv_input_pressed(input, QV_PAD_X)) {
        erase(editor, previous, editor->cursor);
    } else if (qv_input_repeated(input, QV_KEY_DELETE)) {
        erase(editor, editor->cursor, next);
    } else if (qv_input_repeated(input, QV_KEY_LEFT)) {
        editor->cursor = previous;
    } else if (qv_input_repeated(input, QV_KEY_RIGHT)) {
        editor->cursor = next;
    } else if (qv_input_pressed(input, QV_KEY_HOME)) {
        editor->cursor = 0;
    } else if (qv_input_pressed(input, QV_KEY_END)) {
        editor->cursor = strlen(editor->text);
    }
}

static qv_ui_event report(qv_ui *ui, const qv_ui_node *node) {
    if (strcmp(ui->editor.text, content_of(node)) == 0) {
        return (qv_ui_event){};
    }
    return (qv_ui_event){QV_UI_EVENT_CHANGED, &node->widget,
                         .text = qv_ui_keep(ui, ui->editor.text)};
}

qv_ui_event qv_field_type(qv_ui *ui, const qv_ui_node *node, const qv_input *input) {
    qv_ui_editor *editor = &ui->editor;
    take_content(editor, node);
    // While an input method composes, Backspace and the arrows are its own.
    bool composing = *editor->composition || *input->composition;
    SDL_utf8strlcpy(editor->composition, input->composition, sizeof editor->composition);
    insert(editor, input->text, node->widget.length);
    if (!composing) {
        use_editing_keys(editor, input);
    }
    return report(ui, node);
}

static void add_key(qv_ui *ui, const char *label, int meaning) {
    qv_widget *key = qv_ui_add(ui, QV_WIDGET_BUTTON, qv_ui_keep(ui, label));
    key->user = &ui->editor;
    key->user_number = meaning;
    key->padding = 2 * ui->unit;
    key->grow = true;
}

void qv_field_add_keyboard(qv_ui *ui) {
    ui->editor.keyboard &= qv_ui_node_with(&ui->root, ui->editor.field) != nullptr;
    if (!ui->editor.keyboard) {
        return;
    }
    qv_widget *board = qv_ui_open(ui, QV_WIDGET_MENU);
    board->id = keyboard_id;
    board->modal = board->cancels = true;
    board->anchor = ui->editor.keyboard_above ? QV_SIDE_TOP : QV_SIDE_BOTTOM;
    board->user = &ui->editor;
    board->size.x = (float)(192 * ui->unit);
    // The keyboard may cover the field.
    const qv_ui_node *field = qv_ui_node_with(&ui->root, ui->editor.field);
    qv_ui_add(ui, QV_WIDGET_TEXT, qv_ui_keep(ui, content_of(field)))->color = ui->theme.accent;
    qv_ui_open(ui, QV_WIDGET_GRID)->columns = (int)strlen(screen_keys[0]);
    for (size_t row = 0; row < QV_COUNT(screen_keys); row++) {
        for (const char *key = screen_keys[row]; *key; key++) {
            char letter = ui->editor.lower_case ? (char)SDL_tolower(*key) : *key;
            add_key(ui, (char[]){letter, 0}, letter);
        }
    }
    qv_ui_close(ui);
    qv_ui_open(ui, QV_WIDGET_GRID);
    add_key(ui, "Aa", SHIFT);
    add_key(ui, "_", ' ');
    add_key(ui, "←", ERASE);
    add_key(ui, "✓", DONE);
    qv_ui_close(ui);
    qv_ui_close(ui);
}

qv_ui_event qv_field_keyboard_event(qv_ui *ui, qv_ui_event event) {
    qv_ui_editor *editor = &ui->editor;
    if (!event.widget || event.widget->user != editor || event.kind == QV_UI_EVENT_MOVED) {
        return event;
    }
    const qv_ui_node *field = qv_ui_node_with(&ui->root, editor->field);
    int meaning = event.widget->user_number;
    if (event.kind == QV_UI_EVENT_CANCELLED || meaning == DONE) {
        editor->keyboard = false;
        return (qv_ui_event){meaning == DONE ? QV_UI_EVENT_PRESSED : QV_UI_EVENT_MOVED,
                             &field->widget};
    }
    if (meaning == SHIFT) {
        editor->lower_case = !editor->lower_case;
    } else if (meaning == ERASE) {
        erase(editor, qv_utf8_previous(editor->text, editor->cursor), editor->cursor);
    } else {
        insert(editor, (char[]){(char)meaning, 0}, field->widget.length);
    }
    return report(ui, field);
}

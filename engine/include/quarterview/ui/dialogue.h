// A modal box of speech that types itself out, turns pages, and may end in a choice.
#pragma once
#include <quarterview/ui/ui.h>
QV_BEGIN_C

typedef struct qv_dialogue {
    uint64_t id; // a new one for each speech
    const char *text, *name;
    const qv_sheet *portrait;
    const char *animation;
    qv_side anchor; // QV_SIDE_TOP or QV_SIDE_CENTER; anything else is the bottom
    const char *const *choices;
    int choice_count;
    int cancel; // the choice that Esc or B makes, from 1; 0 for none
} qv_dialogue;

// Between qv_ui_begin and qv_ui_end, with no widget open.
void qv_dialogue_add(qv_ui *ui, const qv_dialogue *dialogue);

// Give it each event. Returns 0 until the dialogue is over, then the choice from 1, or just 1.
int qv_dialogue_answer(qv_ui *ui, const qv_dialogue *dialogue, const qv_ui_event *event);

// Whether letters are still appearing.
bool qv_dialogue_speaking(const qv_ui *ui, const qv_dialogue *dialogue);

QV_END_C

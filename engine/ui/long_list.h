// A long run of entries in a row, column, grid or menu. Once it has been laid out whole, only those
// near the view, the focus and its ends are added, and blanks of the right size stand for the rest.
#pragma once
#include <quarterview/ui/ui.h>

typedef struct qv_long_list qv_long_list;

// For entries of the open widget. nullptr, which the next function takes too, if all must be added.
qv_long_list *qv_long_list_open(qv_ui *ui, uint64_t id, size_t count);
// The first entry to add from `index` on, or the count. Each adds one widget or none.
size_t qv_long_list_next(qv_ui *ui, qv_long_list *list, size_t index);
// Whether this is the list's count, and it is not due to be looked over from its start.
bool qv_long_list_is_steady(const qv_ui *ui, uint64_t id, size_t count);

// Before qv_ui_end. True if entries have come or gone, and so may have behind a blank: then the
// widgets must be begun again.
bool qv_long_lists_are_stale(qv_ui *ui);
// After qv_ui_end. False if a blank is in sight, so that they must be built again.
bool qv_long_lists_review(qv_ui *ui);
void qv_long_lists_free(qv_ui *ui);

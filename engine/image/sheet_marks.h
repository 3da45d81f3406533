// What an export says about its frames, read once they are all in the sheet.
#pragma once
#include "image/document.h"
#include "image/sheet_data.h"

// From an object with x, y, w and h.
qv_rect qv_member_rect(const qv_document *document, const cJSON *node, const char *key);

// Aseprite's tags and slices, and TexturePacker's lists of frames.
bool qv_sheet_read_marks(qv_sheet *sheet, const qv_document *document);

// Makes "walk" of frames named "walk_01.png", "walk_02.png" and so on.
bool qv_sheet_animate_numbered(qv_sheet *sheet, qv_error *error);

// Gives frames the pivot of a slice. Call it after qv_sheet_finish_slices.
void qv_sheet_take_pivots(qv_sheet *sheet);

#pragma once
#include <quarterview/image/sheet.h>

// Lays frames of one sheet over each other, the first at the back. The result is the first frame
// with a new image, which is the caller's, and is indexed if they all share a palette.
qv_sheet_frame qv_frames_compose(qv_images *images, const qv_sheet_frame *const *frames, int count,
                                 qv_error *error);

// A store's limit on memory, which covers its images and the sheets, maps and fonts made with them.
// Files are compressed and can be named many times over, so their sizes bound nothing.
#pragma once
#include <quarterview/image/image.h>

typedef struct qv_room {
    size_t used;
    bool strict, closed;
    bool has_loss;
    qv_error loss;
} qv_room;

// Fails, naming the limit, unless so many bytes more would fit.
bool qv_room_check(qv_images *images, size_t bytes, qv_error *error);

// Makes `bytes` a holder's share, which is kept in `*held`. Less, and so 0, always succeeds.
bool qv_room_hold(qv_images *images, size_t *held, size_t bytes, qv_error *error);

// While it is strict, all is refused after one refusal. So a game that is too large fails at once,
// and its other files are not each decoded in vain.
void qv_room_set_strict(qv_images *images, bool strict);

// Drawing cannot fail. So when it cannot make an image that it needs, it notes why, and rendering
// then fails with that.
void qv_room_note_loss(qv_images *images, const qv_error *cause);
bool qv_room_report_loss(qv_images *images, qv_error *error);

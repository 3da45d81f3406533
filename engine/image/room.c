#include "image/room.h"

#include "image/bitmap.h"

bool qv_room_check(qv_images *images, size_t bytes, qv_error *error) {
    qv_room *room = &images->room;
    bool fits = !room->closed && bytes <= QV_IMAGES_MAX_BYTES - room->used;
    room->closed = !fits && room->strict;
    return fits ||
           qv_fail(error, "there is no room: images, maps and fonts would pass the limit of 1 GB "
                          "of memory in all");
}

bool qv_room_hold(qv_images *images, size_t *held, size_t bytes, qv_error *error) {
    if (bytes > *held && !qv_room_check(images, bytes - *held, error)) {
        return false;
    }
    images->room.used += bytes - *held;
    *held = bytes;
    return true;
}

void qv_room_set_strict(qv_images *images, bool strict) {
    images->room.strict = strict;
    images->room.closed = false;
}

void qv_room_note_loss(qv_images *images, const qv_error *cause) {
    images->room.loss = *cause;
    images->room.has_loss = true;
}

bool qv_room_report_loss(qv_images *images, qv_error *error) {
    bool had_loss = images->room.has_loss;
    images->room.has_loss = false;
    return !had_loss || qv_fail(error, "%s", images->room.loss.message);
}

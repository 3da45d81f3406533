// What the files of the hardware renderer share.
#pragma once
#include "render/hardware/atlas.h"

#include <quarterview/render/hardware.h>

// The piece that an image's last plain draw used, so that the next needs no search.
typedef struct qv_recent_piece {
    uint64_t era;
    uint32_t generation;
    qv_box part;
    SDL_Texture *page;
    SDL_FPoint origin; // where the image's corner would be on the page, in texels
} qv_recent_piece;

struct qv_hardware {
    qv_atlas atlas;
    QV_ARRAY(qv_recent_piece) recent; // by image slot
    // A pass that reads the picture draws into `spare`, and then the two change places.
    qv_texture picture, spare;
    qv_texture leaving; // the old scene of a transition
    qv_texture falloff; // of a light
    qv_texture greyed;
    QV_ARRAY(uint32_t) read_back;
    qv_box screen;
    bool failed; // in this frame, for the reason in `error`
    qv_error error;
    qv_batch batch;
};

// Draws a layer into the current target. Lights of the radial kind are left out.
void qv_hardware_draw_layer(qv_hardware *hardware, const qv_queue *queue, qv_layer layer);

// Adds the radial lights to the current target.
void qv_hardware_draw_lights(qv_hardware *hardware, const qv_queue *queue);

// Each of these draws one command of its kind.
void qv_hardware_warp(qv_hardware *hardware, const qv_command *command, const qv_figure *figure);
void qv_hardware_quad(qv_hardware *hardware, const qv_command *command, const qv_figure *figure);
void qv_hardware_blit_slowly(qv_hardware *hardware, const qv_command *command, qv_box source);

// The cell of the image's grid of pieces that holds a texel.
qv_box qv_piece_around(const qv_bitmap *bitmap, int u, int v);

// Whether the tone goes into the piece, since a vertex colour cannot go past one.
static inline bool qv_tone_is_bright(qv_tone tone) {
    return (tone.r | tone.g | tone.b) > QV_TONE_ONE;
}

static inline SDL_Color qv_tone_color(qv_tone tone, qv_blend blend) {
    qv_color color = {(uint8_t)SDL_min(tone.r, 255), (uint8_t)SDL_min(tone.g, 255),
                      (uint8_t)SDL_min(tone.b, 255), (uint8_t)tone.a};
    return qv_batch_color(color, blend);
}

bool qv_hardware_remember_piece(qv_hardware *hardware, qv_image image, qv_box source);

// The one piece that holds the source as it is. nullptr if the draw needs more than that.
static inline const qv_recent_piece *
qv_hardware_plain_piece(qv_hardware *hardware, const qv_command *command, qv_box source) {
    if (command->grey || qv_tone_is_bright(command->tone) || (command->flags & QV_COMMAND_SMOOTH)) {
        return nullptr;
    }
    const qv_recent_piece *piece = &hardware->recent.items[command->image.slot];
    bool known = piece->era == hardware->atlas.era &&
                 piece->generation == command->image.generation &&
                 qv_box_holds(piece->part, source);
    return known || qv_hardware_remember_piece(hardware, command->image, source) ? piece : nullptr;
}

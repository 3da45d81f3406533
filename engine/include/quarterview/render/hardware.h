// The hardware renderer: the same frames as in software, through an SDL_Renderer, at 8 bits a
// channel. A qv_window does all this for you; use it directly to draw inside your own SDL program.
#pragma once
#include <quarterview/render/frame.h>
QV_BEGIN_C

struct SDL_Renderer;
struct SDL_Texture;

typedef struct qv_hardware qv_hardware;

typedef struct qv_hardware_desc {
    // Both must outlive the hardware renderer.
    struct SDL_Renderer *renderer;
    qv_images *images;
    bool two_pass_max; // even where the driver has a MAX mode
} qv_hardware_desc;

// Fails where the driver is not accelerated, or lacks render targets or custom blend modes.
qv_hardware *qv_hardware_create(const qv_hardware_desc *desc, qv_error *error);
void qv_hardware_destroy(qv_hardware *hardware);

// The picture, as an opaque texture of the scene's size that is good until the next call.
// Afterwards the SDL_Renderer's target is its window.
struct SDL_Texture *qv_hardware_render(qv_hardware *hardware, const qv_frame *frame,
                                       qv_error *error);

// Renders into memory, in packed rows.
bool qv_hardware_read(qv_hardware *hardware, const qv_frame *frame, qv_color *pixels,
                      qv_error *error);

// Drops every texture, to be made again when needed. Call it on SDL_RENDER_DEVICE_RESET.
void qv_hardware_reset(qv_hardware *hardware);

typedef struct qv_hardware_stats {
    int batches, uploads; // geometry calls and texture updates in the last frame
    int pages;            // of the atlas
    bool native_max;
} qv_hardware_stats;

qv_hardware_stats qv_hardware_statistics(const qv_hardware *hardware);

QV_END_C

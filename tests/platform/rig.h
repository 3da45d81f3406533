// Both renderers, side by side on one image store, with the hardware one on a named driver.
#pragma once
#include "platform/display.h"

#include <quarterview/render/draw.h>
#include <quarterview/render/hardware.h>

// The system's two main drivers, such as opengl and opengles2.
constexpr int DRIVER_COUNT = 2;
const char *driver_name(int driver);

typedef enum painter { SOFTWARE, TWO_PASS_MAX, NATIVE_MAX, PAINTER_COUNT } painter;

typedef struct render_rig {
    qv_display display;
    qv_images *images;
    qv_queue *queue, *leaving;
    qv_software *software;
    qv_hardware *hardware[PAINTER_COUNT];
    painter painters; // how many there are: not every SDL has a native max
    int width, height;
    qv_color *pictures[PAINTER_COUNT];
} render_rig;

render_rig open_rig(int driver, int width, int height);
void close_rig(render_rig *rig);

// Fills `pictures` from each painter. A nullptr frame is the rig's queue.
void paint(render_rig *rig, const qv_frame *frame);

// Every texel has random colours, and the alpha that the coverage allows.
qv_image noise_image(qv_images *images, uint64_t *dice, int width, int height,
                     qv_coverage coverage);
qv_color random_color(uint64_t *dice, qv_coverage coverage);

static inline int channel_of(qv_color color, int channel) {
    return channel == 0 ? color.r : (channel == 1 ? color.g : color.b);
}

// The largest difference in any colour channel.
int distance(qv_color one, qv_color other);

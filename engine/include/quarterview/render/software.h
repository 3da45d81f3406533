// The software renderer. It needs no window, and gives the same bits on every instruction set and
// any number of threads.
#pragma once
#include <quarterview/render/frame.h>
QV_BEGIN_C

typedef struct qv_software qv_software;

typedef struct qv_software_desc {
    // portable, sse2, avx2, avx512 or neon. nullptr for QV_SIMD, else the best that runs here.
    const char *simd;
    // 0 for QV_THREADS, else one for each core, up to 8.
    int threads;
} qv_software_desc;

// Memory for a picture of the scene's size. The renderer only writes to it.
typedef struct qv_target {
    void *data;
    int pitch;        // bytes from one row to the next; 0 for packed rows
    qv_format format; // RGBA32, XRGB8888 (with X all ones) or RGB565
} qv_target;

// `desc` may be nullptr.
qv_software *qv_software_create(const qv_software_desc *desc, qv_error *error);
void qv_software_destroy(qv_software *software);

bool qv_software_render(qv_software *software, const qv_frame *frame, const qv_target *target,
                        qv_error *error);

// Draws a queue of the image's size over what the image holds, keeping its transparency.
// The image is then the same for both renderers, and survives the loss of a device.
bool qv_software_draw_into(qv_software *software, qv_queue *queue, qv_image image, qv_error *error);

// The name of the instruction set in use.
const char *qv_software_simd(const qv_software *software);

QV_END_C

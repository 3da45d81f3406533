// Takes one band through a scene: the world, the lights and the UI.
#include "render/software/band.h"

#include "render/software/band_steps.h"

static bool is_empty(const qv_bin *bin) {
    return bin->shown.draw == bin->next;
}

bool qv_band_is_bare(const qv_band *band) {
    return is_empty(qv_band_bin(band, QV_LAYER_WORLD)) && !qv_queue_is_lit(band->queue) &&
           is_empty(qv_band_bin(band, QV_LAYER_UI));
}

qv_last_pass qv_band_draw(qv_band *band) {
    qv_last_pass pass = {qv_band_layer(band, qv_band_bin(band, QV_LAYER_WORLD)),
                         qv_queue_is_lit(band->queue)};
    const qv_bin *ui = qv_band_bin(band, QV_LAYER_UI);
    if (is_empty(ui)) {
        return pass;
    }
    qv_band_complete(band, pass, nullptr);
    return (qv_last_pass){qv_band_layer(band, ui)};
}

void qv_band_complete(qv_band *band, qv_last_pass pass, const qv_outlet *outlet) {
    if (pass.is_lighting) {
        qv_band_light(band, pass.glows, outlet ? *outlet : qv_in_place(&band->strip));
    } else if (outlet && qv_glows_are_widespread(pass.glows, band)) {
        band->kernels->add_sums(&band->strip, outlet);
    } else {
        qv_glows_settle(pass.glows, band);
        if (outlet) {
            band->kernels->finish(&(qv_finish){qv_strip_pixels(&band->strip), .outlet = *outlet});
        }
    }
}

#include "render/passes.h"

#include "render/submit.h"

constexpr int TRANSITION_SPLIT = 6;

static int whole_pixels(float value) {
    return isnan(value) ? 0 : qv_snap(SDL_clamp(value, -QV_IMAGE_MAX_SIDE, QV_IMAGE_MAX_SIDE));
}

void qv_rgb_split_offsets(float pixels, qv_offset offsets[3]) {
    int far = whole_pixels(pixels);
    offsets[0] = (qv_offset){-far, 0};
    offsets[1] = (qv_offset){0, far / 2};
    offsets[2] = (qv_offset){far, 0};
}

static void add_veil(qv_passes *passes, qv_color color, float amount) {
    amount = qv_clamp(amount, 1);
    const uint8_t channels[3] = {color.r, color.g, color.b};
    for (int i = 0; i < 3; i++) {
        passes->veil[i] = passes->veil[i] * (1 - amount) + (float)channels[i] / 255 * amount;
    }
    passes->keep *= 1 - amount;
}

// Returns the RGB split that the transition adds.
static float add_transition(qv_passes *passes, const qv_transition *transition) {
    float progress = qv_clamp(transition->progress, 1), peak = 1 - fabsf(2 * progress - 1);
    float split = 0;
    switch (transition->kind) {
    case QV_TRANSITION_FADE:
        passes->mix = progress < 0.5F ? 0 : 1;
        add_veil(passes, transition->color, peak);
        break;
    case QV_TRANSITION_WIPE:
        passes->wipe = qv_snap(progress * (float)passes->wipe);
        break;
    case QV_TRANSITION_RGB_SPLIT:
        split = (transition->rgb_split != 0 ? transition->rgb_split : TRANSITION_SPLIT) * peak;
        passes->mix = qv_clamp(progress * 3 - 1, 1);
        break;
    default:
        passes->mix = progress;
    }
    if (passes->mix == 0 || passes->wipe == 0) {
        passes->scene = transition->leaving;
        passes->mix = 1;
        passes->wipe = passes->scene->width;
    } else if (passes->mix < 1 || passes->wipe < passes->scene->width) {
        passes->leaving = transition->leaving;
    }
    return split;
}

bool qv_passes_of(const qv_frame *frame, qv_passes *passes, qv_error *error) {
    qv_queue *scene = frame->scene, *leaving = frame->transition.leaving;
    if (!scene) {
        return qv_fail(error, "the frame has no scene");
    }
    if (leaving && (leaving->width != scene->width || leaving->height != scene->height ||
                    leaving->images != scene->images)) {
        return qv_fail(error, "a transition's two scenes must have one size and one image store");
    }
    const qv_effects *effects = &frame->effects;
    *passes = (qv_passes){.scene = scene,
                          .mix = 1,
                          .wipe = scene->width,
                          .shake = {whole_pixels(effects->shake.x), whole_pixels(effects->shake.y)},
                          .grey = qv_clamp(effects->grey, 1),
                          .keep = 1};
    add_veil(passes, effects->flash_color.a ? effects->flash_color : qv_rgb(0xFFFFFF),
             effects->flash);
    float split = leaving ? add_transition(passes, &frame->transition) : 0;
    add_veil(passes, effects->fade_color, effects->fade);
    qv_rgb_split_offsets(split + effects->rgb_split, passes->split);
    return qv_queue_sort(passes->scene, error) &&
           (!passes->leaving || qv_queue_sort(passes->leaving, error));
}

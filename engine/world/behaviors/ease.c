#include <quarterview/base/maths.h>
#include <quarterview/world/actions.h>

// A fall and three rebounds, each half as long as the last.
static float bounce(float progress) {
    float time = progress * 2.75F;
    float middle = time < 1 ? 0 : time < 2 ? 1.5F : time < 2.5F ? 2.25F : 2.625F;
    float half = time < 1 ? 1 : time < 2 ? 0.5F : time < 2.5F ? 0.25F : 0.125F;
    return 1 - half * half + (time - middle) * (time - middle);
}

float qv_ease(qv_easing easing, float progress) {
    float rest = 1 - progress;
    if (progress <= 0 || progress >= 1) {
        return progress >= 1;
    }
    switch (easing) {
    case QV_EASE_IN:
        return progress * progress;
    case QV_EASE_OUT:
        return 1 - rest * rest;
    case QV_EASE_IN_OUT:
        return progress * progress * (3 - 2 * progress);
    case QV_EASE_SINE:
        return (1 - qv_direction(180 * progress).x) / 2;
    case QV_EASE_BACK:
        return 1 - rest * rest * (2.7F * rest - 1.7F);
    case QV_EASE_ELASTIC:
        return 1 - rest * (float)qv_exp(-5 * progress) * qv_direction(1200 * progress).x;
    case QV_EASE_BOUNCE:
        return bounce(progress);
    default:
        return progress;
    }
}

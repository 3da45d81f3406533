#include "render/hardware/state.h"

static bool check_driver(SDL_Renderer *renderer, qv_error *error) {
    SDL_RendererInfo driver;
    if (SDL_GetRendererInfo(renderer, &driver) != 0 || !(driver.flags & SDL_RENDERER_ACCELERATED)) {
        return qv_fail(error, "there is no accelerated driver");
    }
    if (!(driver.flags & SDL_RENDERER_TARGETTEXTURE)) {
        return qv_fail(error, "the %s driver cannot draw into textures", driver.name);
    }
    int largest = SDL_min(driver.max_texture_width, driver.max_texture_height);
    if (largest > 0 && largest < QV_PAGE_SIDE) {
        return qv_fail(error, "the %s driver's textures are too small", driver.name);
    }
    return true;
}

qv_hardware *qv_hardware_create(const qv_hardware_desc *desc, qv_error *error) {
    if (!check_driver(desc->renderer, error)) {
        return nullptr;
    }
    qv_hardware *hardware = SDL_calloc(1, sizeof *hardware);
    if (!hardware) {
        qv_fail_memory(error);
        return nullptr;
    }
    hardware->atlas = (qv_atlas){&hardware->batch, desc->images};
    if (!qv_batch_init(&hardware->batch, desc->renderer, desc->two_pass_max, error)) {
        SDL_free(hardware);
        return nullptr;
    }
    return hardware;
}

void qv_hardware_reset(qv_hardware *hardware) {
    qv_atlas_clear(&hardware->atlas);
    qv_texture_drop(&hardware->picture);
    qv_texture_drop(&hardware->spare);
    qv_texture_drop(&hardware->leaving);
    qv_texture_drop(&hardware->falloff);
    qv_texture_drop(&hardware->greyed);
}

void qv_hardware_destroy(qv_hardware *hardware) {
    if (!hardware) {
        return;
    }
    qv_hardware_reset(hardware);
    qv_atlas_free(&hardware->atlas);
    SDL_free(hardware->recent.items);
    SDL_free(hardware->read_back.items);
    SDL_free(hardware);
}

qv_hardware_stats qv_hardware_statistics(const qv_hardware *hardware) {
    return (qv_hardware_stats){hardware->batch.calls, hardware->atlas.uploads,
                               hardware->atlas.page_count, hardware->batch.native_max};
}

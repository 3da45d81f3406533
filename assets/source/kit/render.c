#include "kit/render.h"
#include "kit/output.h"
#include <stdlib.h>
#include <string.h>

constexpr float far_away = 300;

// The parts that a ray can meet, in the model's order.
typedef struct shortlist {
    const part *parts[MOST_PARTS];
    int count;
} shortlist;

typedef struct hit {
    const part *solid;
    float depth;
} hit;

camera grid_camera() {
    return (camera){V(0.5F, -0.5F, 0), V(1.0F / 3, 1.0F / 3, -2.0F / 3),
                    glms_vec3_normalize(V(-1, -1, -1)), glms_vec3_normalize(V(-0.1F, 0.6F, 0.8F))};
}

camera free_camera(float pitch, float zoom) {
    float sine = sinf(glm_rad(pitch));
    float cosine = cosf(glm_rad(pitch));
    return (camera){V(1 / zoom, 0, 0), V(0, sine / zoom, -cosine / zoom), V(0, -cosine, -sine),
                    glms_vec3_normalize(V(-0.5F, 0.55F, 0.68F))};
}

static void gather(shortlist *list, const model *body, vec3s from, vec3s along) {
    list->count = 0;
    for (int i = 0; i < body->part_count; i++) {
        const part *solid = &body->parts[i];
        vec3s aside = glms_vec3_cross(glms_vec3_sub(solid->place.origin, from), along);
        if (glms_vec3_norm(aside) <= solid->reach + 0.5F) {
            list->parts[list->count++] = solid;
        }
    }
}

static hit nearest(const shortlist *list, vec3s point) {
    hit best = {nullptr, 2 * far_away};
    for (int i = 0; i < list->count; i++) {
        const part *solid = list->parts[i];
        float distance = distance_to(solid, point);
        if (solid->carves ? -distance > best.depth : distance < best.depth) {
            best = (hit){solid, solid->carves ? -distance : distance};
        }
    }
    return best;
}

static hit march(const model *body, vec3s from, vec3s along) {
    shortlist list;
    gather(&list, body, from, along);
    float travelled = 0;
    for (int step = 0; step < 200 && travelled < 2 * far_away; step++) {
        hit near = nearest(&list, glms_vec3_muladds(along, travelled, from));
        if (near.depth < 0.02F) {
            return (hit){near.solid, travelled};
        }
        travelled += near.depth * 0.9F;
    }
    return (hit){nullptr, 2 * far_away};
}

static vec3s normal_at(const part *solid, vec3s point) {
    vec3s slope;
    for (int i = 0; i < 3; i++) {
        vec3s ahead = point;
        vec3s behind = point;
        ahead.raw[i] += 0.05F;
        behind.raw[i] -= 0.05F;
        slope.raw[i] = distance_to(solid, ahead) - distance_to(solid, behind);
    }
    return glms_vec3_scale_as(slope, solid->carves ? -1 : 1);
}

// Tops come out at tone 4, walls that face the light at 3, and walls in shade at 2.
static float light_level(const model *body, camera view, vec3s point, vec3s normal) {
    float facing = fmaxf(glms_vec3_dot(normal, view.light), 0);
    if (facing > 0) {
        const part *caster = march(body, glms_vec3_muladds(normal, 0.7F, point), view.light).solid;
        facing *= caster && !caster->skin.glows ? 0.25F : 1;
    }
    return 2.25F + 2.1F * facing + (normal.z < 0 ? 0.9F : 0.35F) * normal.z;
}

static int shade(const model *body, camera view, const part *solid, vec3s point, int x, int y) {
    vec3s normal = normal_at(solid, point);
    material skin = solid->skin;
    spot here = {point_in(&solid->place, point),
                 direction_in(&solid->place, normal),
                 x,
                 y,
                 skin.ramp,
                 skin.lift};
    here.level += skin.glows ? 3 - 2.5F * glms_vec3_dot(normal, view.forward)
                             : light_level(body, view, point, normal);
    if (skin.pattern) {
        skin.pattern(&here);
    }
    return tone(here.ramp, here.level);
}

// Darkens a pixel that lies just behind the edge of another part.
static void crease(canvas picture, const hit *hits) {
    int width = picture.width;
    for (int i = width; i < width * (picture.height - 1); i++) {
        const int around[] = {i - width, i - 1, i + 1, i + width};
        bool behind = false;
        for (int side = 0; side < 4; side++) {
            hit other = hits[around[side]];
            behind |= other.solid != hits[i].solid && other.depth < hits[i].depth - 3.2F;
        }
        if (behind && hits[i].solid && !hits[i].solid->skin.glows) {
            picture.pixels[i] = (uint8_t)shift(picture.pixels[i], -1);
        }
    }
}

static void draw_decal(canvas picture, const hit *hits, decal mark, camera view, float x, float y) {
    x += glms_vec3_dot(mark.at, view.right) / glms_vec3_norm2(view.right);
    y += glms_vec3_dot(mark.at, view.down) / glms_vec3_norm2(view.down);
    if (peek(picture, (int)x, (int)y) == CLEAR) {
        return;
    }
    float depth = far_away + glms_vec3_dot(mark.at, view.forward);
    if (depth < hits[(int)y * picture.width + (int)x].depth + 1.6F) {
        float width = strcspn(mark.rows, " ");
        float height = (strlen(mark.rows) + 1) / (width + 1);
        stamp(picture, (int)roundf(x - width / 2), (int)roundf(y - height / 2), mark.rows,
              mark.ramp);
    }
}

void render(canvas picture, const model *body, camera view, float x, float y) {
    canvas layer = new_canvas(picture.width, picture.height);
    hit *hits = allocate((size_t)layer.width * layer.height, sizeof *hits);
    for (int i = 0; i < layer.width * layer.height; i++) {
        int column = i % layer.width;
        int row = i / layer.width;
        vec3s from = glms_vec3_scale(view.forward, -far_away);
        from = glms_vec3_muladds(view.right, column + 0.5F - x, from);
        from = glms_vec3_muladds(view.down, row + 0.5F - y, from);
        hits[i] = march(body, from, view.forward);
        if (hits[i].solid) {
            vec3s point = glms_vec3_muladds(view.forward, hits[i].depth, from);
            plot(layer, column, row, shade(body, view, hits[i].solid, point, column, row));
        }
    }
    crease(layer, hits);
    for (int i = 0; i < body->decal_count; i++) {
        draw_decal(layer, hits, body->decals[i], view, x, y);
    }
    if (!view.bare) {
        outline(layer);
    }
    paste(picture, layer, 0, 0);
    free(hits);
    free_canvas(layer);
}

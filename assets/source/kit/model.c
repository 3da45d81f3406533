#include "kit/model.h"
#include "kit/output.h"

void reset_model(model *body) {
    body->place = (pose){V(0, 0, 0), {V(1, 0, 0), V(0, 1, 0), V(0, 0, 1)}};
    body->part_count = body->decal_count = 0;
}

static vec3s direction_from(const pose *place, vec3s local) {
    vec3s sum = glms_vec3_scale(place->axes[0], local.x);
    sum = glms_vec3_muladds(place->axes[1], local.y, sum);
    return glms_vec3_muladds(place->axes[2], local.z, sum);
}

static vec3s point_from(const pose *place, vec3s local) {
    return glms_vec3_add(place->origin, direction_from(place, local));
}

vec3s direction_in(const pose *place, vec3s direction) {
    return V(glms_vec3_dot(direction, place->axes[0]), glms_vec3_dot(direction, place->axes[1]),
             glms_vec3_dot(direction, place->axes[2]));
}

vec3s point_in(const pose *place, vec3s point) {
    return direction_in(place, glms_vec3_sub(point, place->origin));
}

void move(model *body, vec3s by) {
    body->place.origin = point_from(&body->place, by);
}

void turn(model *body, axis about, float degrees) {
    vec3s *axes = body->place.axes;
    for (int i = 1; i <= 2; i++) {
        int other = ((int)about + i) % 3;
        axes[other] = glms_vec3_rotate(axes[other], glm_rad(degrees), axes[about]);
    }
}

static part *add_part(model *body, shape kind, vec3s at, vec3s size, material skin) {
    if (body->part_count == MOST_PARTS) {
        fail("a model has too many", "parts");
    }
    part *added = &body->parts[body->part_count++];
    *added = (part){kind, body->place, size, .reach = glms_vec3_norm(size), .skin = skin};
    added->place.origin = point_from(&body->place, at);
    return added;
}

void ball(model *body, vec3s centre, vec3s radii, material skin) {
    add_part(body, BALL, centre, radii, skin)->reach = glms_vec3_max(radii);
}

void sphere(model *body, vec3s centre, float radius, material skin) {
    ball(body, centre, V(radius, radius, radius), skin);
}

void box(model *body, vec3s low, vec3s high, float rounding, material skin) {
    vec3s half = glms_vec3_abs(glms_vec3_scale(glms_vec3_sub(high, low), 0.5F));
    add_part(body, BOX, glms_vec3_center(low, high), half, skin)->rounding = rounding;
}

void rod(model *body, vec3s from, vec3s to, float from_radius, float to_radius, material skin) {
    vec3s along = direction_from(&body->place, glms_vec3_sub(to, from));
    float length = glms_vec3_norm(along);
    part *added = add_part(body, ROD, from, V(from_radius, to_radius, length), skin);
    vec3s *axes = added->place.axes;
    axes[2] = glms_vec3_normalize(along);
    axes[0] = glms_vec3_normalize(glms_vec3_cross(V(0.01F, 1, 0.02F), axes[2]));
    axes[1] = glms_vec3_cross(axes[2], axes[0]);
    added->reach = length + fmaxf(from_radius, to_radius);
}

void drum(model *body, vec3s base, float height, float base_radius, float top_radius,
          material skin) {
    add_part(body, DRUM, base, V(base_radius, top_radius, height), skin);
}

void ring(model *body, vec3s centre, float radius, float thickness, material skin) {
    add_part(body, RING, centre, V(radius, thickness, 0), skin)->reach = radius + thickness;
}

void wedge(model *body, vec3s base, vec3s size, material skin) {
    add_part(body, WEDGE, base, size, skin);
}

void carve(model *body) {
    body->parts[body->part_count - 1].carves = true;
}

void pin(model *body, vec3s at, const char *rows, int ramp) {
    if (body->decal_count == MOST_DECALS) {
        fail("a model has too many", "decals");
    }
    body->decals[body->decal_count++] = (decal){point_from(&body->place, at), rows, ramp};
}

static float ball_distance(vec3s point, vec3s radii) {
    vec3s unit = glms_vec3_div(point, radii);
    float length = glms_vec3_norm(unit);
    return length * (length - 1) / fmaxf(glms_vec3_norm(glms_vec3_div(unit, radii)), 1e-6F);
}

static float box_distance(vec3s point, vec3s half, float rounding) {
    vec3s beyond = glms_vec3_adds(glms_vec3_sub(glms_vec3_abs(point), half), rounding);
    return glms_vec3_norm(glms_vec3_maxv(beyond, V(0, 0, 0))) + fminf(glms_vec3_max(beyond), 0) -
           rounding;
}

// Past a side that runs from `base` out at the bottom to `top` out at `height`, or past either end.
static float slope_distance(float out, float z, float base, float top, float height) {
    float side = (out - glm_lerp(base, top, z / height)) * height / hypotf(height, base - top);
    return fmaxf(side, fmaxf(-z, z - height));
}

float distance_to(const part *solid, vec3s point) {
    vec3s at = point_in(&solid->place, point);
    vec3s size = solid->size;
    float out = sqrtf(at.x * at.x + at.y * at.y);
    float along = glm_clamp(at.z, 0, size.z);
    switch (solid->kind) {
    case BALL:
        return ball_distance(at, size);
    case BOX:
        return box_distance(at, size, solid->rounding);
    case ROD:
        return hypotf(out, at.z - along) - glm_lerp(size.x, size.y, along / size.z);
    case DRUM:
        return slope_distance(out, at.z, size.x, size.y, size.z);
    case RING:
        return hypotf(out - size.x, at.z) - size.y;
    default:
        return fmaxf(fabsf(at.x) - size.x, slope_distance(fabsf(at.y), at.z, size.y, 0, size.z));
    }
}

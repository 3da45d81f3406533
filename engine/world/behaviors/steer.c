#include "world/behaviors/gait.h"

#include <math.h>

void qv_steer_stop(qv_object *object) {
    qv_gait *gait = qv_object_gait(object);
    if (gait) {
        gait->move = (qv_point){0, 0};
        gait->jumping = false;
    } else {
        object->velocity = (qv_vec3){};
    }
}

static bool steer_gait(qv_world *world, qv_object *object, qv_gait *gait, qv_vec3 way,
                       float speed) {
    const qv_body *body = object->body;
    way = qv_into_frame(way, qv_body_is_sideways(world, body));
    float distance = qv_length(way.x, way.y, 0);
    float top_speed = SDL_max(gait->speed, 1e-6F);
    speed = speed > 0 ? SDL_min(speed, top_speed) : top_speed;
    // What cannot stop at once would circle an exact point for ever.
    float braking = gait->acceleration > 0 ? speed * speed / (2 * gait->acceleration) : 0;
    if (distance <= braking + qv_world_space(world)->skin) {
        return true;
    }
    float share = SDL_min(speed, distance * (float)QV_TICKS_PER_SECOND) / top_speed / distance;
    gait->move = (qv_point){way.x * share, way.y * share};
    gait->jumping = body->blocked && body->grounded && way.z > gait->step && !gait->jumping;
    return false;
}

static bool steer_straight(qv_world *world, qv_object *object, qv_vec3 way, float speed) {
    const qv_space *space = qv_world_space(world);
    bool falls = object->body && object->body->falls;
    bool sideways = falls && qv_body_is_sideways(world, object->body);
    way = qv_into_frame(way, sideways);
    way.z = falls ? 0 : way.z;
    float distance = qv_length(way.x, way.y, way.z);
    speed = SDL_min(speed > 0 ? speed : 2 * space->tile[0], distance * (float)QV_TICKS_PER_SECOND);
    bool arrived = distance <= space->skin;
    qv_vec3 velocity = qv_vec3_times(way, arrived ? 0 : speed / distance);
    velocity.z = falls ? qv_into_frame(object->velocity, sideways).z : velocity.z;
    object->velocity = qv_out_of_frame(velocity, sideways);
    if (!object->body || !object->body->platform) {
        qv_object_face(world, object, (qv_point){velocity.x, velocity.y});
    }
    return arrived;
}

bool qv_steer(qv_world *world, qv_object *object, qv_vec3 target, float speed) {
    qv_gait *gait = object->body ? qv_object_gait(object) : nullptr;
    qv_vec3 way = qv_vec3_less(target, object->at);
    if (!(gait ? steer_gait(world, object, gait, way, speed)
               : steer_straight(world, object, way, speed))) {
        return false;
    }
    if (gait) {
        qv_steer_stop(object);
    }
    // What is off by a rounding error is put right, so that a rule can compare places.
    float skin = qv_world_space(world)->skin;
    object->at.x = fabsf(way.x) <= skin ? target.x : object->at.x;
    object->at.y = fabsf(way.y) <= skin ? target.y : object->at.y;
    object->at.z = fabsf(way.z) <= skin ? target.z : object->at.z;
    return true;
}

bool qv_floor_goes_on(qv_world *world, const qv_object *object, float sign, float drop) {
    const qv_body *body = object->body;
    bool sideways = qv_body_is_sideways(world, body);
    qv_box3 box = qv_body_box(body, object->at);
    qv_vec3 front = qv_box3_middle(&box);
    front.x = sign > 0 ? box.high[0] : box.low[0];
    float depth =
        (sideways ? body->size.y : body->size.z) / 2 + qv_world_space(world)->tile[2] * drop;
    qv_box3 below =
        qv_box3_swept(qv_box3_around(front), qv_out_of_frame((qv_vec3){0, 0, -depth}, sideways));
    return qv_world_holds_solid(world, &below, sideways, qv_body_entry(world, body));
}

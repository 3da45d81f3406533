#include "world/choices.h"
#include "world/state.h"

static const char *const facings[] = {"s", "sw", "w", "nw", "n", "ne", "e", "se", nullptr};
static const char *const axes[] = {"none", "x", "y", "both", nullptr};
static const char *const origins[] = {"auto", "top-left", "center", "feet", nullptr};

#define ROW(...) QV_ROW(qv_object, __VA_ARGS__)
#define ALIAS(name, field, help) QV_ROW_AS(name, qv_object, field, NUMBER, help, QV_ALIAS)
static const qv_property rows[] = {
    ALIAS("x", at.x, "The first number of `at`."),
    ALIAS("y", at.y, "The second number of `at`."),
    ALIAS("elevation", at.z, "The third number of `at`."),
    ALIAS("vx", velocity.x, "The first number of `velocity`."),
    ALIAS("vy", velocity.y, "The second number of `velocity`."),
    ALIAS("vz", velocity.z, "The third number of `velocity`."),
    ROW(name, TEXT, "What rules, cameras and portals call it."),
    ROW(tags, TEXT, "Names that it shares with other objects.", QV_LIST),
    ROW(kinds, TEXT, "Its prefab, then that prefab's ancestors.", QV_LIST | QV_STATE),
    ROW(at, VECTOR, "Its place: x, y and elevation.", .size = 3, .least = 2),
    ROW(velocity, VECTOR, "Units a second along x, y and elevation.", .size = 3, .least = 2),
    ROW(size, VECTOR,
        "The box by which it is sorted in depth; by default a solid body's, or a guess.",
        .high = QV_NO_LIMIT, .size = 3, .least = 2),
    ROW(lifetime, NUMBER, "The seconds until it is destroyed; 0 for never.", .high = QV_LONGEST),
    ROW(sprite, ASSET, "An image or a sheet.", .asset = "sprite"),
    ROW(animation, TEXT, "The sheet's animation, without its facing; by default `idle`."),
    ROW(animation_speed, NUMBER, "How fast it plays.", .initial = QV_NUMBER(1), .high = 1000),
    ROW(animation_time, NUMBER, "The seconds into the animation.", .high = QV_NO_LIMIT),
    ROW(frame, INT, "One frame to show, counted from 0; -1 plays the animation.",
        .initial = QV_NUMBER(-1), -1, QV_NO_LIMIT),
    ROW(facing, CHOICE, "The way that it looks, on the screen.", .choices = facings),
    ROW(mirror, FLAG, "Whether a facing that has no pictures uses the opposite ones, flipped.",
        .initial = QV_FLAG(true)),
    ROW(visible, FLAG, "Whether it is drawn.", .initial = QV_FLAG(true)),
    ROW(z, NUMBER, "Drawing order: higher is in front. The map is at 0."),
    ROW(layer, CHOICE, "`light` adds it to the lighting; `ui` is unlit, and in screen pixels.",
        .choices = qv_layer_names),
    ROW(origin, ANCHOR, "The point of its picture that is at its place; auto is the sheet's pivot.",
        .choices = origins),
    ROW(opacity, NUMBER, "From unseen to solid.", .initial = QV_NUMBER(1), .high = 1),
    ROW(blend, CHOICE, "How it mixes with what is behind it.", .choices = qv_blend_names),
    ROW(tint, COLOR, "Multiplies its colours.", .initial = QV_COLOR(255, 255, 255, 0)),
    ROW(brightness, NUMBER, "Multiplies its light.", .initial = QV_NUMBER(1), .high = 4),
    ROW(grey, NUMBER, "How much colour is drained.", .high = 1),
    ROW(angle, NUMBER, "Degrees, clockwise."),
    ROW(spin, NUMBER, "Degrees added to `angle` each second."),
    ROW(scale, VECTOR, "How much larger its picture is.", QV_SPREADS, QV_VECTOR(2, 1, 1),
        .high = QV_NO_LIMIT, .size = 2),
    ROW(flip, CHOICE, "Mirrors its picture.", .choices = axes),
    ROW(shear, NUMBER, "Pixels to the right for each pixel above its origin."),
    ROW(smooth, FLAG, "Blends neighbouring pixels when it is scaled or turned."),
    ROW(source, VECTOR, "The pixels x, y, width and height of the frame to show.", .high = 16384,
        .size = 4),
    ROW(clip, VECTOR, "The screen pixels x, y, width and height outside which it is cut off.",
        .size = 4),
    ROW(rgb_split, NUMBER, "The pixels by which its colour channels spread.", .high = 1000),
    ROW(shadow, FLAG, "Casts its silhouette on the surface beneath."),
    ROW(parallax, VECTOR, "How much it scrolls. Unless 1, it is a backdrop, placed in pixels.",
        QV_SPREADS, QV_VECTOR(2, 1, 1), .size = 2),
    ROW(repeats, CHOICE, "Repeats its picture across the screen.", .choices = axes),
};

const qv_table qv_object_table = QV_TABLE("object", qv_object, rows, "A thing in a scene.");

#include "world/state.h"

#include <quarterview/world/looks.h>

#define ROW(...) QV_ROW(qv_scene_camera, __VA_ARGS__)
static const qv_property camera_rows[] = {
    ROW(follow, OBJECT, "The object to keep in view: a name, prefab or tag."),
    ROW(at, VECTOR, "The pixel of the scene that is in the middle of the screen.", .size = 2),
    ROW(offset, VECTOR, "Pixels from the followed object to the middle of the screen.", .size = 2),
    ROW(dead_zone, VECTOR, "The pixels of width and height in which it moves unfollowed.",
        QV_SPREADS, .high = QV_NO_LIMIT, .size = 2),
    ROW(lag, NUMBER, "The seconds that it takes to catch up.", .high = 60),
    ROW(zoom, NUMBER, "How much larger things look.", .initial = QV_NUMBER(1), 0.05, 64),
    ROW(bounds, VECTOR,
        "The pixels x, y, width and height that the view stays in; by default a flat map's.",
        .size = 4),
    ROW(bounded, FLAG, "Whether the view stays within its bounds.", .initial = QV_FLAG(true)),
    ROW(level, NUMBER, "The elevation that it looks at.", QV_STATE),
    ROW(placed, FLAG, "False makes it cut to what it follows.", QV_STATE),
};
#undef ROW

#define ROW(...) QV_ROW(qv_scene_effects, __VA_ARGS__)
static const qv_property effect_rows[] = {
    ROW(fade, NUMBER, "How far the picture has faded to `fade_color`.", .high = 1),
    ROW(fade_color, COLOR, "What it fades to, and in from.", .initial = QV_COLOR(0, 0, 0, 255)),
    ROW(flash, NUMBER, "How strongly it flashes.", .high = 1),
    ROW(flash_color, COLOR, "The flash's colour.", .initial = QV_COLOR(255, 255, 255, 255)),
    ROW(grey, NUMBER, "How much colour is drained.", .high = 1),
    ROW(shake, NUMBER, "The pixels by which it shakes.", .high = 1000),
    ROW(rgb_split, NUMBER, "The pixels by which the colour channels spread.", .high = 1000),
};
#undef ROW

static const qv_table camera_table = QV_TABLE("camera", qv_scene_camera, camera_rows, "The view.");
static const qv_table effects_table =
    QV_TABLE("effects", qv_scene_effects, effect_rows, "Effects on the whole screen.");

static const char *const units[] = {"pixel", "tile", nullptr};
static const char *const edges[] = {"auto", "solid", "open", nullptr};

#define ROW(...) QV_ROW(qv_scene, __VA_ARGS__)
static const qv_property scene_rows[] = {
    ROW(unit, CHOICE, "The unit of positions, sizes and speeds.", .choices = units),
    ROW(background, COLOR, "The colour behind everything; by default the map's, or black."),
    ROW(ambient, COLOR, "The light where no lamp reaches.",
        .initial = QV_COLOR(255, 255, 255, 255)),
    ROW(gravity, NUMBER, "Units a second, each second; 0 for 40 tiles.", .high = QV_NO_LIMIT),
    ROW(edges, CHOICE,
        "Whether the sides of the map, or else the screen, stop bodies; with auto, a map's do.",
        .choices = edges),
    ROW(sort_by_y, FLAG, "On a flat map, draws objects that are lower on the screen in front."),
    ROW(see_through, NUMBER, "The opacity of what hides the followed object; 1 turns this off.",
        .initial = QV_NUMBER(0.5), .high = 1),
    ROW(fade_in, NUMBER, "The seconds over which the scene first appears.", .high = 60),
    ROW(camera, GROUP, "The view.", .group = &camera_table),
    ROW(effects, GROUP, "Effects on the whole screen.", .group = &effects_table),
    ROW(palette, GROUP, "Recolours the map's tiles.", .group = &qv_palette_behavior.table),
    ROW(ticks, INT, "The ticks that the scene has run.", QV_STATE, .high = QV_NO_LIMIT),
    ROW(idle_ticks, INT, "The ticks for which it was paused.", QV_STATE, .high = QV_NO_LIMIT),
};

const qv_table qv_scene_table = QV_TABLE("scene", qv_scene, scene_rows, "A scene as a whole.");

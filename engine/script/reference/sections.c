#include "script/reference/sections.h"

#include "script/load/load.h"
#include "script/load/map_key.h"
#include "script/saves/saves_module.h"
#include "script/sound/sound_module.h"
#include "script/text/text_module.h"
#include "script/ui/ui_module.h"

const qv_section qv_sections[] = {{"screen", "screen", qv_screen_keys},
                                  {"image", "An image", qv_image_keys},
                                  {"animation", "An animation", qv_animation_keys},
                                  {"when", "A `when` rule", qv_when_keys},
                                  {"map", "A map of rows", qv_map_keys},
                                  {"map_layer", "One of its layers", qv_map_layer_keys},
                                  {"legend", "An entry of its legend", qv_legend_keys},
                                  {"edges", "A tile's edges", qv_edge_keys},
                                  {"widget", "A widget", qv_widget_keys, &qv_widget_table},
                                  {"theme", "theme", qv_theme_keys, &qv_theme_table},
                                  {"font", "A font", qv_font_keys},
                                  {"language", "A language", qv_language_keys},
                                  {"sound", "A sound", nullptr, &qv_clip_table},
                                  {"saves", "saves", qv_saves_keys},
                                  {}};

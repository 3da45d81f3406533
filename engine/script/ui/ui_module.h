// Widgets from the game file, dialogue, and the pause menu.
#pragma once
#include "script/module.h"

#include <quarterview/ui/widget.h>

extern const qv_module qv_ui_module;
// A widget has these keys and those of qv_widget_table; the theme, its own and qv_theme_table's.
extern const qv_key qv_widget_keys[], qv_theme_keys[];

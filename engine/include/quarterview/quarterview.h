// The whole library. Quarterview::core holds everything down to the platform layer, and
// Quarterview::engine the rest.
#pragma once

#include <quarterview/base/color.h>
#include <quarterview/base/error.h>
#include <quarterview/base/factor.h>
#include <quarterview/base/file.h>
#include <quarterview/base/geometry.h>
#include <quarterview/base/handle.h>
#include <quarterview/base/language.h>
#include <quarterview/base/maths.h>
#include <quarterview/base/names.h>
#include <quarterview/base/path.h>
#include <quarterview/base/property.h>
#include <quarterview/base/random.h>
#include <quarterview/base/tick.h>
#include <quarterview/base/value.h>

#include <quarterview/image/font.h>
#include <quarterview/image/image.h>
#include <quarterview/image/image_file.h>
#include <quarterview/image/sheet.h>

#include <quarterview/render/draw.h>
#include <quarterview/render/frame.h>
#include <quarterview/render/hardware.h>
#include <quarterview/render/queue.h>
#include <quarterview/render/software.h>
#include <quarterview/render/text.h>

#include <quarterview/platform/audio.h>
#include <quarterview/platform/clock.h>
#include <quarterview/platform/input.h>
#include <quarterview/platform/window.h>

#include <quarterview/map/grid.h>
#include <quarterview/map/map.h>
#include <quarterview/map/map_draw.h>

#include <quarterview/world/actions.h>
#include <quarterview/world/behavior.h>
#include <quarterview/world/looks.h>
#include <quarterview/world/movers.h>
#include <quarterview/world/object.h>
#include <quarterview/world/query.h>
#include <quarterview/world/scene.h>
#include <quarterview/world/world.h>

#include <quarterview/ui/dialogue.h>
#include <quarterview/ui/text.h>
#include <quarterview/ui/ui.h>
#include <quarterview/ui/widget.h>

#include <quarterview/script/extension.h>

#include <quarterview/app/app.h>
#include <quarterview/app/version.h>

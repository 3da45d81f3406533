#pragma once

// The world moves in steps of this length, whatever the display's rate.
enum { QV_TICKS_PER_SECOND = 60 };
#define QV_TICK_SECONDS (1.0F / (float)QV_TICKS_PER_SECOND)

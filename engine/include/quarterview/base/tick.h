#pragma once

// The world moves in steps of this length, whatever the display's rate.
enum { QV_TICKS_PER_SECOND = 60 };

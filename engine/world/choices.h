// The words for what both properties and rules can choose, in the order of their enumerations.
#pragma once

// Each ends with nullptr. The transitions end with "cut", which is QV_PORTAL_CUT.
extern const char *const qv_blend_names[], *const qv_layer_names[], *const qv_transition_names[];

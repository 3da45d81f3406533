// Models of things that grow, for the scenes that show them from other angles.
#pragma once
#include "kit/model.h"

void build_tree(model *body, int ramp, int seed);
void build_pine(model *body, int tiers);
void build_bush(model *body, int ramp, int seed);

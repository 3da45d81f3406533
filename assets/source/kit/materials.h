// Surfaces that the models share. Each takes the ramp to paint it in.
#pragma once
#include "kit/model.h"

material plain(int ramp);
material lifted(int ramp, float tones);
material glowing(int ramp);
material planks(int ramp);
material masonry(int ramp);
material mossy_masonry(int ramp);
material shingles(int ramp);
material striped(int ramp);
material leaves(int ramp);
material bark(int ramp);

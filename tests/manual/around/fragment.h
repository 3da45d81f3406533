// What the manual's fragments of C mention and do not declare.
#pragma once
#include <quarterview/quarterview.h>

extern qv_error error;
extern qv_window *window;
extern qv_images *images;
extern qv_queue *queue, *old_queue;
extern qv_image hero;
extern qv_color top, bottom;
extern qv_point at, from, to, center, points[3], earlier_places[4];
extern float x, y, z, width, height, radius, seconds, progress, jump_height;
extern int count;
extern uint16_t data[64 * 64];
extern qv_color pixels[];

void move(const qv_input *input);
void draw(qv_queue *into, float between);

// The block's own statements.
void fragment();

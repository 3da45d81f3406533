// Functions that give the same bits on every system and processor, which the C library's do not.
// sqrt, floor, ceil, fmod and fabs are exact everywhere, so take those from <math.h>.
#pragma once
#include <quarterview/base/geometry.h>
QV_BEGIN_C

#define QV_PI 3.14159265358979323846

// In radians.
double qv_sin(double x);
double qv_cos(double x);
double qv_tan(double x);
double qv_asin(double x);
double qv_acos(double x);
double qv_atan2(double y, double x);

double qv_exp(double x);
double qv_log(double x);
// Exact for powers of their bases.
double qv_log2(double x);
double qv_log10(double x);
// Exact where the exponent is whole and the result fits a double.
double qv_pow(double base, double exponent);

// The unit vector that is `degrees` clockwise from the right. Exact at right angles.
qv_point qv_direction(float degrees);
// The reverse, from -180 to 180.
float qv_degrees(qv_point direction);

QV_END_C

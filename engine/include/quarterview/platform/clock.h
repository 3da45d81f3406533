#pragma once
#include <quarterview/base/language.h>
#include <quarterview/base/tick.h>
QV_BEGIN_C

// Seconds since some fixed moment.
double qv_seconds(void);

QV_END_C

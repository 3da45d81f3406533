#pragma once
#include <quarterview/base/language.h>
QV_BEGIN_C

// The library's version, as "major.minor.patch".
const char *qv_version(void);

QV_END_C

#include <quarterview/app/version.h>

const char *qv_version(void) {
    return QV_VERSION;
}

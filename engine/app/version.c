#include <quarterview/app/version.h>

const char *qv_version() {
    return QV_VERSION;
}

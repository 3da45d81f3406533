#include "ship/zips.h"

#include "pack/zip.h"

#include <check.h>
#include <string.h>

void put_zip(const char *path, const char *const *entries) {
    qv_zip zip;
    qv_error error;
    bool ok = qv_zip_begin(&zip, path, &error);
    for (; ok && *entries; entries += 2) {
        ok = qv_zip_add(&zip, entries[0], entries[1], strlen(entries[1]), &error);
    }
    ck_assert_msg(qv_zip_end(&zip, ok, &error), "%s", error.message);
}

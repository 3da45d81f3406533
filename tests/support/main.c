#include "support/suite.h"

#include <stdlib.h>

int main([[maybe_unused]] int argc, char **argv) {
#ifdef _WIN32
    // Check cannot open its own files under a user's name that is outside the system's code page.
    _putenv("TEMP=" QV_BINARY_DIR);
    _putenv("TMP=" QV_BINARY_DIR);
#endif
    Suite *suite = suite_create(argv[0]);
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, 120);
    add_tests(tests);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed != 0;
}

// Keeps LeakSanitizer from reporting what the libraries behind a window never free.
#include <dlfcn.h>
#include <sanitizer/lsan_interface.h>

// Mesa leaves its globals behind when it is unloaded. While it stays loaded they stay reachable.
int dlclose(void *) {
    return 0;
}

const char *__lsan_default_suppressions() {
    return "leak:libdbus-1.so\n";
}

// Its guess at where Mesa's thread-local data lies is sometimes wrong, and it then crashes.
const char *__lsan_default_options() {
    return "print_suppressions=0:intercept_tls_get_addr=0";
}

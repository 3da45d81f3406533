// usage: platform_headers UMBRELLA HEADER...
#include <quarterview/quarterview.h>

#include <fstream>
#include <iostream>
#include <sstream>

int main(int argc, char **argv) {
    std::stringstream umbrella;
    umbrella << std::ifstream(argv[1]).rdbuf();
    int faults = 0;
    for (int i = 2; i < argc; i++) {
        if (umbrella.str().find(argv[i]) == std::string::npos) {
            std::cerr << argv[1] << " lacks " << argv[i] << '\n';
            faults++;
        }
    }
    qv_window_desc desc = {};
    desc.headless = true;
    qv_window *window = qv_window_open(&desc, nullptr);
    faults += !window || !qv_window_present(window, nullptr, nullptr);
    qv_window_close(window);
    return faults;
}

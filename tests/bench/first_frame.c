// Opens the game in the folder `demo` as `qv run` does, and ends the moment that it has shown a
// frame, for demo_bench.c to time.
#include <quarterview/app/app.h>

#include <stdlib.h>

int main() {
    qv_app *app = qv_app_open(&(qv_app_desc){"demo", .reloads = true});
    _Exit(!app || !qv_app_frame(app, 1));
}

#include "fuzz/play.h"

#include "app/session.h"
#include "support/games.h"
#include "support/monkey.h"

qv_app_desc fuzzed_game(const qv_file_source *source) {
    qv_app_desc desc = game_here();
    desc.source = source;
    return desc;
}

qv_app_desc game_of_everything() {
    static const char text[] = "format: 1\ninclude: everything.yaml\n";
    static fuzz_folder folder = {"game.yaml", (const uint8_t *)text, sizeof text - 1};
    static qv_file_source source;
    source = fuzz_source(&folder);
    return fuzzed_game(&source);
}

qv_app *open_fuzzed(const qv_app_desc *desc) {
    qv_app *app = qv_app_open(desc);
    if (app) {
        app->game->runtime.most_steps = 200000;
    }
    return app;
}

bool play_briefly(qv_app *app, int ticks) {
    uint64_t dice = qv_app_ticks(app);
    qv_input input = {};
    bool going = true;
    for (int i = 0; going && i < ticks; i++) {
        monkey_input(&input, &dice, 2);
        going = qv_app_tick(app, &input);
    }
    return going && qv_app_draw(app);
}

bool close_fuzzed(qv_app *app) {
    if (app && !app->failed) {
        qv_app_hash(app);
    }
    bool clean = qv_app_close(app);
    require(clean || *reported(), "a game failed with no message");
    return clean;
}

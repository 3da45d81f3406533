// Game files, and the files that hold a game or its state: saves, replays and packs.
#include "app/session.h"
#include "fuzz/play.h"
#include "pack/zip.h"
#include "script/saves/saves_module.h"
#include "support/games.h"

#include <SDL_stdinc.h>
#include <string.h>

constexpr int TICKS = 12;

static bool open_and_play(const qv_app_desc *desc) {
    qv_app *app = open_fuzzed(desc);
    if (app) {
        play_briefly(app, TICKS);
    }
    return close_fuzzed(app);
}

static bool run_game(const uint8_t *data, size_t size) {
    qv_file_source source = fuzz_source(&(fuzz_folder){"game.yaml", data, size});
    qv_app_desc desc = fuzzed_game(&source);
    if (!qv_app_check(&desc)) {
        return close_fuzzed(nullptr);
    }
    return open_and_play(&desc);
}

static void seed_game(seed_sink sink) {
    seed_files(sink, (const char *[]){"side.yaml", "isometric.yaml", "widgets.yaml", nullptr});
}

const fuzz_target game_target = {"game", run_game, seed_game, true};

static bool run_replay(const uint8_t *data, size_t size) {
    put_scratch_file("replay.json", data, size);
    qv_app_desc desc = game_of_everything();
    desc.replay = "replay.json";
    return open_and_play(&desc);
}

static void seed_from_scratch(seed_sink sink, const char *path) {
    qv_bytes file;
    require(qv_file_read(nullptr, path, SIZE_MAX, &file, nullptr), path);
    sink(file.data, file.size);
    SDL_free(file.data);
}

static const char *const scenes[] = {"side", "isle", "menus"};

static void seed_replay(seed_sink sink) {
    for (size_t i = 0; i < QV_COUNT(scenes); i++) {
        qv_app_desc desc = game_of_everything();
        desc.scene = scenes[i];
        desc.record = "replay.json";
        require(open_and_play(&desc), reported());
        seed_from_scratch(sink, desc.record);
    }
}

const fuzz_target replay_target = {"replay", run_replay, seed_replay, true};

// The input is each of the player's files at once. A replay carries them in, and the scene "loader"
// loads the slot.
static bool run_save(const uint8_t *data, size_t size) {
    static const char *const names[] = {"slot-main.json", "profile.json", "settings.json"};
    qv_text_buffer replay = {};
    qv_buffer_put(&replay,
                  "{\"replay\": 1, \"scene\": \"loader\", \"ticks\": 99, \"inputs\": [[0]], "
                  "\"modules\": {\"saves\": {");
    for (size_t i = 0; i < QV_COUNT(names); i++) {
        qv_buffer_print(&replay, "%s\"%s\": ", i ? ", " : "", names[i]);
        qv_buffer_quote(&replay, (const char *)data, size);
    }
    qv_buffer_put(&replay, "}}}");
    bool played = run_replay((const uint8_t *)qv_buffer_text(&replay), replay.bytes.count);
    qv_buffer_free(&replay);
    return played;
}

static void seed_save(seed_sink sink) {
    qv_app_desc desc = game_of_everything();
    qv_app *app = open_fuzzed(&desc);
    require(app, reported());
    for (size_t i = 0; i < QV_COUNT(scenes); i++) {
        char rule[128];
        SDL_snprintf(rule, sizeof rule, "go('%s', {transition = 'cut'}) profile.best = 3",
                     scenes[i]);
        require(run_lua(app, rule) && run_ticks(app, 20) && run_lua(app, "saves.write()") &&
                    run_ticks(app, 1),
                reported());
        const qv_player_files *files = qv_player_files_of(&app->host);
        require(qv_player_file_exists(files, "slot-main.json"), "the seed was not saved");
        for (size_t file = 0; file < files->kept.count; file++) {
            sink(files->kept.items[file].text, strlen(files->kept.items[file].text));
        }
    }
    require(close_fuzzed(app), reported());
    seed_files(sink, (const char *[]){"settings.json", nullptr});
}

const fuzz_target save_target = {"save", run_save, seed_save, true};

static bool run_pack(const uint8_t *data, size_t size) {
    put_scratch_file("game.zip", data, size);
    qv_app_desc desc = fuzzed_game(nullptr);
    desc.game = "game.zip";
    return open_and_play(&desc);
}

static void seed_pack(seed_sink sink) {
    static const char *const entries[][2] = {
        {"game.yaml", "format: 1\nscreen: {size: [16, 16]}\ninclude: more/scenes.yaml\n"},
        {"more/scenes.yaml", "scenes: {a: {on: {tick: 'require(\"a\")', draw: 'require(\"a\")'}}}"},
        {"more/a.lua", "return 1"},
        {QV_PACK_NAME, "Seed"}};
    for (int wrapped = 0; wrapped < 2; wrapped++) {
        qv_zip zip;
        qv_error error;
        bool ok = qv_zip_begin(&zip, "game.zip", &error);
        for (size_t i = 0; ok && i < QV_COUNT(entries); i++) {
            qv_path name;
            ok = qv_path_join(&name, wrapped ? "folder" : nullptr, entries[i][0], &error) &&
                 qv_zip_add(&zip, name.text, entries[i][1], strlen(entries[i][1]), &error);
        }
        require(qv_zip_end(&zip, ok, &error), error.message);
        seed_from_scratch(sink, "game.zip");
    }
}

const fuzz_target pack_target = {"pack", run_pack, seed_pack};

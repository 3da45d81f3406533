// Writes the art and sound of the demo and the templates. Run it in the `game` folder, with the
// names of the jobs to do, or with none to do them all.
#include "kit/output.h"
#include "pictures/pictures.h"
#include "sound/sounds.h"
#include <string.h>

typedef struct named_sheet {
    const char *name;
    void (*draw)(sheet *frames);
} named_sheet;

static void save_sheets(const char *folder, const named_sheet *list) {
    for (; list->name; list++) {
        sheet frames;
        list->draw(&frames);
        save_sheet(&frames, join(folder, list->name).text);
    }
}

static void save(const char *folder, const char *name, canvas picture) {
    save_picture(picture, join(folder, name).text, false);
}

static void save_backdrop(const char *folder, bool with_sun) {
    save(folder, "sky.png", draw_sky(480, 270, with_sun));
    save(folder, "far_isles.png", draw_far_isles(480, 150));
    save(folder, "far_clouds.png", draw_clouds(480, 130, DUSK + 1, 1));
    save(folder, "near_clouds.png", draw_clouds(480, 130, NIGHT + 5, 4));
}

static void demo_art() {
    const char *folder = "demo/art/";
    save_sheets(folder, (named_sheet[]){{"ground", draw_ground},
                                        {"water", draw_water},
                                        {"hero", draw_hero},
                                        {"ghost", draw_ghost},
                                        {"wisp", draw_wisp},
                                        {"nanny", draw_nanny},
                                        {"cat", draw_cat},
                                        {"hen", draw_hen},
                                        {"gale", draw_gale},
                                        {"farm", draw_farm},
                                        {"relics", draw_relics},
                                        {"plants", draw_plants},
                                        {"buildings", draw_buildings},
                                        {"props", draw_props},
                                        {"lantern", draw_lantern},
                                        {"portal", draw_portal},
                                        {"coin", draw_coin},
                                        {"icons", draw_icons},
                                        {}});
    draw_tilesets("demo/maps/");
    draw_particles(folder);
    draw_villagers(folder);
    draw_portraits(folder);
    save_backdrop(folder, false);
    save(folder, "sun.png", draw_sun());
    save(folder, "moon.png", draw_moon());
    save(folder, "glow.png", draw_glow(64));
    save(folder, "logo.png", draw_logo());
    save(folder, "panel.png", draw_panel());
}

static void isometric_art() {
    const char *folder = "templates/isometric/art/";
    save_sheets(folder, (named_sheet[]){{"ground", draw_ground},
                                        {"hero", draw_hero},
                                        {"ghost", draw_ghost},
                                        {"plants", draw_plants},
                                        {"props", draw_props},
                                        {"portal", draw_portal},
                                        {"coin", draw_coin},
                                        {"icons", draw_icons},
                                        {}});
    save(folder, "sky.png", draw_sky(480, 270, false));
    save(folder, "clouds.png", draw_clouds(480, 130, DUSK + 1, 1));
}

static void platformer_art() {
    const char *folder = "templates/platformer/art/";
    save_sheets(folder, (named_sheet[]){{"tiles", draw_side_tiles},
                                        {"hero", draw_runner},
                                        {"things", draw_side_things},
                                        {"coin", draw_coin},
                                        {"icons", draw_icons},
                                        {}});
    save(folder, "sky.png", draw_sky(320, 180, true));
    save(folder, "far_hills.png", draw_hills(320, 110, NIGHT + 5, 1));
    save(folder, "near_hills.png", draw_hills(320, 110, NIGHT + 3, 5));
}

static void shooter_art() {
    const char *folder = "templates/shooter/art/";
    save_sheets(folder, (named_sheet[]){{"fliers", draw_fliers}, {"icons", draw_icons}, {}});
    save_backdrop(folder, true);
}

// Both lists end with nullptr.
static void save_sounds(const char *folder, const char *const *music, const char *const *effects) {
    for (; *music; music++) {
        save_music(folder, *music);
    }
    for (; *effects; effects++) {
        save_effect(folder, *effects);
    }
}

#define NAMES(...) ((const char *const[]){__VA_ARGS__, nullptr})

static void sound() {
    save_sounds("demo/sound/", NAMES("village", "falls", "ruins", "meadow", "grotto", "storm"),
                NAMES("jump", "land", "coin", "hurt", "push", "splash", "meow", "tick", "accept",
                      "back", "talk", "portal", "ghost", "light", "item", "win", "lose", "cluck",
                      "flame", "gust", "spring", "blast", "pipes", "chime1", "chime2", "chime3",
                      "chime4"));
    save_sounds("templates/isometric/sound/", NAMES("falls"),
                NAMES("jump", "coin", "hurt", "portal", "win", "lose"));
    save_sounds("templates/platformer/sound/", NAMES("meadow"),
                NAMES("jump", "land", "coin", "hurt", "win", "lose"));
    save_sounds("templates/shooter/sound/", NAMES("storm"),
                NAMES("shoot", "blast", "hurt", "item", "win", "lose"));
}

int main(int count, char **arguments) {
    static const struct {
        const char *name;
        void (*run)();
    } jobs[] = {{"demo", demo_art},
                {"isometric", isometric_art},
                {"platformer", platformer_art},
                {"shooter", shooter_art},
                {"sound", sound}};
    for (int i = 1; i < count; i++) {
        int job = 0;
        while (job < COUNT(jobs) && strcmp(jobs[job].name, arguments[i]) != 0) {
            job++;
        }
        if (job == COUNT(jobs)) {
            fail("no such job", arguments[i]);
        }
        jobs[job].run();
    }
    for (int job = 0; job < COUNT(jobs) && count == 1; job++) {
        jobs[job].run();
    }
    return 0;
}

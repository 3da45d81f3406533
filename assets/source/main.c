// Writes the art and sound of the demo and the templates. Run it in the `game` folder, with the
// names of the jobs to do, or with none to do them all.
#include "kit/output.h"
#include "pictures/pictures.h"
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

static void demo_art(void) {
    const char *folder = "demo/art/";
    save_sheets(folder, (named_sheet[]){{"ground", draw_ground},
                                        {"water", draw_water},
                                        {"hero", draw_hero},
                                        {"ghost", draw_ghost},
                                        {"cat", draw_cat},
                                        {"plants", draw_plants},
                                        {"buildings", draw_buildings},
                                        {"props", draw_props},
                                        {"lantern", draw_lantern},
                                        {"portal", draw_portal},
                                        {"coin", draw_coin},
                                        {"icons", draw_icons},
                                        {"sparks", draw_sparks},
                                        {0}});
    draw_villagers(folder);
    draw_portraits(folder);
    save(folder, "sky.png", draw_sky(480, 270));
    save(folder, "far_isles.png", draw_far_isles(480, 150));
    save(folder, "far_clouds.png", draw_clouds(480, 130, DUSK + 1, 1));
    save(folder, "near_clouds.png", draw_clouds(480, 130, NIGHT + 5, 4));
    save(folder, "glow.png", draw_glow(64));
}

int main(int count, char **arguments) {
    static const struct {
        const char *name;
        void (*run)(void);
    } jobs[] = {{"demo-art", demo_art}};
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

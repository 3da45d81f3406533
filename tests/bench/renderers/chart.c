#include "chart.h"

#include "report.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

constexpr int WIDTH = 880;
constexpr int HEIGHT = 610;
constexpr int ROW_HEIGHT = 15;
constexpr int TOP = 46;
constexpr int LABEL_WIDTH = 170;
constexpr int DOUBLING = 70;

// Bars start at 1× and are logarithmic, so that a loss points left.
static void write_panel(FILE *file, int left, const char *group, const result *results,
                        size_t count) {
    int axis = left + LABEL_WIDTH, y = TOP;
    fprintf(file,
            "<text x='%d' y='18' font-weight='bold'>%s: times the fastest peer's speed</text>\n",
            left + 20, group);
    for (int doublings = 0; doublings <= 3; doublings++) {
        int x = axis + doublings * DOUBLING;
        fprintf(file,
                "<path d='M%d %dV%d' stroke='#ccc'/><text x='%d' y='%d' "
                "text-anchor='middle'>%d×</text>\n",
                x, TOP - 4, HEIGHT - 6, x, TOP - 9, 1 << doublings);
    }
    for (const result *next = results; next < results + count; next++) {
        const timing *best = fastest_peer(next, false);
        if (!best || next->threads != 1 || strcmp(next->group, group) != 0) {
            continue;
        }
        double ratio = best->ns / next->ns, length = log2(ratio) * DOUBLING;
        fprintf(file, "<text x='%d' y='%d' text-anchor='end'>%s</text>", axis - 28, y + 10,
                next->name);
        fprintf(file, "<rect x='%.1f' y='%d' width='%.1f' height='11' fill='%s'/>",
                axis + fmin(length, 0), y, fabs(length), ratio < 1 ? "#c43" : "#37b");
        fprintf(file, "<text x='%.1f' y='%d'>%.2f</text>\n", axis + fmax(length, 0) + 4, y + 10,
                ratio);
        y += ROW_HEIGHT;
    }
}

bool write_chart(const char *path, const result *results, size_t count) {
    FILE *file = fopen(path, "w");
    if (!file) {
        return false;
    }
    fprintf(
        file,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' "
        "font-size='11'>\n<rect width='100%%' height='100%%' fill='#fff'/>\n",
        WIDTH, HEIGHT);
    write_panel(file, 0, "kernel", results, count);
    write_panel(file, WIDTH / 2, "frame", results, count);
    fputs("</svg>\n", file);
    return fclose(file) == 0;
}

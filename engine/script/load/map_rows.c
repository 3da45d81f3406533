// Turns one layer's rows of characters, and of heights, into columns of tiles.
#include "script/load/map_rows.h"

#include "base/rect.h"
#include "base/utf8.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <string.h>

typedef struct column {
    int16_t entry; // one more than its index in the legend
    int16_t digit; // one more than its height's
} column;

typedef struct builder {
    qv_legend *legend;
    qv_rect area;
    column *columns;
    float floor, step;
    int flat_layer; // the layer for tiles that stand on the floor
} builder;

// A character of the rows, and where it was written.
typedef struct mark {
    uint32_t character;
    const char *bytes, *end;
    qv_cell cell;
    qv_place place;
} mark;

typedef bool (*mark_visitor)(void *self, const mark *at);

// Rows are a list of quoted strings, or one | block.
static bool visit_rows(qv_game *game, const qv_node *rows, mark_visitor visit, void *self) {
    qv_node list = rows ? qv_node_as_list(rows) : (qv_node){};
    mark at = {};
    QV_EACH(row, &list) {
        if (row->kind == QV_NODE_EMPTY) {
            return qv_fault(
                &game->faults, row->place,
                "this row is empty; a row must be quoted, or YAML takes all from a # as a comment");
        }
        const char *text = qv_node_verbatim(row, "a map row", &game->faults);
        at.place = row->place;
        at.place.column += row->style == QV_STYLE_QUOTED;
        for (at.cell.x = 0; text && *text;) {
            at.bytes = text;
            at.character = qv_utf8_next(&text);
            at.end = text;
            if (at.character == '\n') {
                at.cell = (qv_cell){0, at.cell.y + (*text != '\0')};
                continue;
            }
            if (!visit(self, &at)) {
                return false;
            }
            at.cell.x++;
            at.place.column += row->style == QV_STYLE_QUOTED;
        }
        if (!text) {
            return false;
        }
        at.cell.y++;
    }
    return true;
}

static bool widen(void *self, const mark *at) {
    qv_rect *area = self;
    area->width = SDL_max(area->width, at->cell.x + 1);
    area->height = SDL_max(area->height, at->cell.y + 1);
    return true;
}

bool qv_rows_measure(qv_game *game, const qv_node *layer, qv_rect *area) {
    return visit_rows(game, qv_node_get(layer, "rows"), widen, area);
}

static column *column_at(const builder *self, qv_cell cell) {
    bool inside = qv_rect_holds(self->area, cell.x, cell.y);
    return inside ? &self->columns[(size_t)cell.y * self->area.width + cell.x] : nullptr;
}

static bool is_blank(const mark *at) {
    return at->character == ' ' || at->character == '.';
}

static bool fault_mark(qv_faults *faults, const mark *at, const char *complaint) {
    bool tab = at->character == '\t';
    return qv_fault(faults, at->place, "\"%.*s\" in row %d, column %d %s",
                    tab ? 2 : (int)(at->end - at->bytes), tab ? "\\t" : at->bytes, at->cell.y + 1,
                    at->cell.x + 1, complaint);
}

static bool set_entry(void *context, const mark *at) {
    builder *self = context;
    for (int i = 0; i < self->legend->count; i++) {
        if (self->legend->entries[i].character == at->character) {
            column_at(self, at->cell)->entry = (int16_t)(i + 1);
            return true;
        }
    }
    qv_faults *faults = &self->legend->game->faults;
    return is_blank(at) || fault_mark(faults, at, "is not in the legend") ||
           (at->character == '#' &&
            qv_fault_hint(
                faults, "write \"#\": with quotes, or YAML takes the legend's line as a comment"));
}

static bool set_digit(void *context, const mark *at) {
    static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    builder *self = context;
    const char *digit =
        at->character < 128 ? strchr(digits, SDL_tolower((int)at->character)) : nullptr;
    if (digit && column_at(self, at->cell)) {
        column_at(self, at->cell)->digit = (int16_t)(digit - digits + 1);
    }
    return digit || is_blank(at) ||
           fault_mark(&self->legend->game->faults, at, "is not a height: 0 to 9, then a to z");
}

// A cell's tile and the elevations of its underside and top. No entry if the cell has none.
typedef struct stack {
    const qv_legend_entry *entry;
    float bottom, top;
} stack;

static stack stack_at(const builder *self, qv_cell cell) {
    const column *at = column_at(self, cell);
    if (!at || !at->entry) {
        return (stack){};
    }
    const qv_legend_entry *entry = &self->legend->entries[at->entry - 1];
    float height = entry->has_tile ? entry->tile.height : 0;
    float top = self->floor + (at->digit ? (float)(at->digit - 1) * self->step : height);
    return (stack){entry, top - height, top};
}

static stack beside(const builder *self, qv_cell cell, int side) {
    static const qv_point steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const qv_grid *grid = &self->legend->map->grid;
    qv_point origin = qv_grid_cell_origin(grid, cell);
    stack other =
        stack_at(self, qv_grid_cell_at(grid, (qv_point){origin.x + 0.5F + steps[side].x,
                                                        origin.y + 0.5F + steps[side].y}));
    return other.entry && other.entry->has_tile ? other : (stack){};
}

static qv_edge edge_between(stack own, stack other) {
    if (!other.entry || other.top < own.top) {
        return QV_EDGE_LOWER;
    }
    if (other.entry->tile.slope.rise != QV_RISE_NONE && other.bottom <= own.top) {
        return QV_EDGE_NONE;
    }
    bool alike = strcmp(own.entry->tile.class_name, other.entry->tile.class_name) == 0;
    return other.top > own.top ? QV_EDGE_HIGHER : alike ? QV_EDGE_NONE : QV_EDGE_LEVEL;
}

static bool put(builder *self, qv_cell cell, float elevation, const qv_legend_entry *entry,
                qv_tile_wish wish) {
    uint32_t mixed = (uint32_t)cell.x * 0x9E3779B1U + (uint32_t)cell.y * 0x85EBCA77U +
                     (uint32_t)(int)(elevation * 8) * 0xC2B2AE3DU;
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6DU;
    wish.dice = (mixed ^ mixed >> 13) * 0x297A2D39U >> 8;
    uint32_t tile = qv_legend_tile(self->legend, entry, wish);
    qv_map *map = self->legend->map;
    if (tile && elevation == self->floor &&
        !qv_map_layer_tile(&map->layers[self->flat_layer], cell)) {
        return qv_map_set_tile(map, self->flat_layer, cell, tile);
    }
    // A layer may be put in before the floor's.
    const uint32_t *floor_cells = map->layers[self->flat_layer].cells;
    qv_error error;
    bool ok =
        tile && (qv_map_place(map, cell, elevation, tile, &error) ||
                 qv_fault(&self->legend->game->faults, entry->node->place, "%s", error.message));
    self->flat_layer += map->layers[self->flat_layer].cells != floor_cells;
    return ok;
}

// Up to where the two sides that face the viewer are hidden by the neighbours' fill.
static float buried_to(const builder *self, qv_cell cell) {
    float level = qv_grid_is_isometric(&self->legend->map->grid) ? INFINITY : -INFINITY;
    for (int side = 1; side <= 2; side++) {
        stack other = beside(self, cell, side);
        level = fminf(level, other.entry && other.entry->opaque_fill ? other.bottom : -INFINITY);
    }
    return level;
}

// Stacks blocks down to the floor, and lowers `own->bottom` to the underside of the last.
static bool put_fill(builder *self, qv_cell cell, stack *own) {
    const qv_legend_entry *entry = own->entry;
    bool plain = !entry->top.count && entry->tile.height > 0;
    float buried = entry->fill.count ? buried_to(self, cell) : -INFINITY;
    while ((entry->fill.count || plain) && own->bottom > self->floor + 1e-3F) {
        // The picture of a short last block reaches up into what stands on it, if that hides it.
        bool shortens = own->bottom - 1 < self->floor && (plain || self->floor + 1 <= own->top);
        float bottom = shortens ? self->floor : own->bottom - 1;
        qv_tile_wish wish = {own->bottom <= buried && bottom >= self->floor ? QV_BURIED_TILE
                                                                            : QV_FILL_TILE,
                             .height = own->bottom - bottom};
        if (!put(self, cell, bottom, entry, wish)) {
            return false;
        }
        own->bottom = bottom;
    }
    return true;
}

static bool put_column(builder *self, qv_cell cell, stack own) {
    qv_tile_wish top = {QV_TOP_TILE};
    for (int side = 0; own.entry->has_edges && side < 4; side++) {
        top.edges |= (uint32_t)edge_between(own, beside(self, cell, side)) << 2 * side;
    }
    return put(self, cell, own.bottom, own.entry, top) && put_fill(self, cell, &own) &&
           (!own.entry->base.count ||
            put(self, cell, own.bottom - 1, own.entry, (qv_tile_wish){QV_BASE_TILE, .height = 1}));
}

static bool put_object(const builder *self, qv_cell cell, stack own, qv_map_objects *objects) {
    qv_point origin = qv_grid_cell_origin(&self->legend->map->grid, cell);
    qv_map_object object = {.id = (int)objects->count + 1,
                            .name = own.entry->name,
                            .class_name = own.entry->prefab,
                            .shape = QV_MAP_SHAPE_POINT,
                            .at = {origin.x + 0.5F, origin.y + 0.5F},
                            .elevation = own.top,
                            .text = "",
                            .customs = own.entry->customs};
    object.bounds = (qv_area){object.at.x, object.at.y};
    return QV_PUSH(*objects, object) || qv_fault_memory(&self->legend->game->faults);
}

static bool put_columns(builder *self, qv_map_objects *objects) {
    bool ok = true;
    for (int i = 0; ok && i < self->area.width * self->area.height; i++) {
        qv_cell cell = {i % self->area.width, i / self->area.width};
        stack own = stack_at(self, cell);
        ok = !own.entry ||
             ((!own.entry->has_tile || put_column(self, cell, own)) &&
              (!(*own.entry->prefab || *own.entry->name) || put_object(self, cell, own, objects)));
    }
    return ok;
}

bool qv_rows_build(qv_legend *legend, const qv_node *layer, float height_step,
                   qv_map_objects *objects) {
    qv_game *game = legend->game;
    builder self = {.legend = legend, .area = legend->map->area, .step = height_step};
    const qv_node *name = qv_node_get(layer, "name");
    qv_map_number(game, qv_node_get(layer, "elevation"), -1024, 1024, &self.floor);
    qv_error error = {"out of memory"};
    self.flat_layer =
        qv_map_add_layer(legend->map,
                         &(qv_map_layer){.name = name ? qv_node_name(name, &game->faults) : "",
                                         .elevation = self.floor},
                         &error);
    self.columns = SDL_calloc((size_t)self.area.width * self.area.height + 1, sizeof *self.columns);
    bool ok = self.flat_layer >= 0 && self.columns
                  ? visit_rows(game, qv_node_get(layer, "rows"), set_entry, &self) &&
                        visit_rows(game, qv_node_get(layer, "heights"), set_digit, &self) &&
                        put_columns(&self, objects)
                  : qv_fault(&game->faults, layer->place, "%s", error.message);
    SDL_free(self.columns);
    return ok;
}

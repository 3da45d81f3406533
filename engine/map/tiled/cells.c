// A tile layer's data, in every encoding and compression.
#include "map/tiled/reader.h"

#include <SDL_endian.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

constexpr int FURTHEST = 1 << 24;
constexpr int MEMO_BITS = 12;
typedef enum compression { PLAIN, ZLIB, GZIP, ZSTD } compression;

// Kept from one chunk to the next, as each is slower to make than a chunk is to inflate.
typedef struct qv_inflaters {
    z_stream zlib;
    bool zlib_ready;
    ZSTD_DCtx *zstd;
} qv_inflaters;

typedef struct decoder {
    qv_tiled *reader;
    const qv_map_layer *layer;
    bool base64;
    compression packing;
    qv_customs body; // those of the layer's properties that change its tiles
    struct {
        uint32_t gid, tile;
    } memo[1 << MEMO_BITS];
} decoder;

void qv_tiled_free_inflaters(qv_tiled *reader) {
    if (reader->inflaters) {
        inflateEnd(&reader->inflaters->zlib);
        ZSTD_freeDCtx(reader->inflaters->zstd);
    }
}

size_t qv_tiled_unbase64(const qv_document *document, const cJSON *data) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    int8_t values[256];
    memset(values, -1, sizeof values);
    for (int8_t i = 0; i < 64; i++) {
        values[(uint8_t)digits[i]] = i;
    }
    uint8_t *start = (uint8_t *)data->valuestring;
    uint8_t *out = start;
    uint32_t bits = 0;
    int held = 0;
    for (const uint8_t *in = start; *in; in++) {
        if (values[*in] >= 0) {
            bits = bits << 6 | (uint32_t)values[*in];
            held++;
        } else if (!strchr("= \t\r\n", *in)) {
            return qv_document_fail(document, data, "the data is not base64");
        }
        if (held == 4) {
            *out++ = (uint8_t)(bits >> 16);
            *out++ = (uint8_t)(bits >> 8);
            *out++ = (uint8_t)bits;
            held = 0;
        }
    }
    for (int left = 6 * held - 8; left >= 0; left -= 8) {
        *out++ = (uint8_t)(bits >> left);
    }
    return (size_t)(out - start);
}

// What unpacking can give beside a number of bytes.
constexpr int TOO_MUCH = -1;
constexpr int DAMAGED = -2;
constexpr int NO_MEMORY = -3;

static int64_t inflate_zlib(qv_inflaters *own, const void *in, size_t size, void *out,
                            size_t room) {
    const int either_header = 15 + 32;
    z_stream *stream = &own->zlib;
    if ((own->zlib_ready ? inflateReset(stream) : inflateInit2(stream, either_header)) != Z_OK) {
        return NO_MEMORY;
    }
    own->zlib_ready = true;
    stream->next_in = in;
    stream->avail_in = (uInt)size;
    stream->next_out = out;
    stream->avail_out = (uInt)room;
    int result = inflate(stream, Z_FINISH);
    bool overflows = result == Z_BUF_ERROR && stream->avail_out == 0 && stream->avail_in > 0;
    return result == Z_STREAM_END ? (int64_t)stream->total_out : overflows ? TOO_MUCH : DAMAGED;
}

static int64_t inflate_zstd(qv_inflaters *own, const void *in, size_t size, void *out,
                            size_t room) {
    own->zstd = own->zstd ? own->zstd : ZSTD_createDCtx();
    if (!own->zstd) {
        return NO_MEMORY;
    }
    size_t result = ZSTD_decompressDCtx(own->zstd, out, room, in, size);
    bool overflows = ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall;
    return !ZSTD_isError(result) ? (int64_t)result : overflows ? TOO_MUCH : DAMAGED;
}

// Never writes past `count`, however much the data would inflate to.
static int64_t read_base64(const decoder *self, const cJSON *data, uint32_t *gids, size_t count) {
    qv_tiled *reader = self->reader;
    size_t size = qv_tiled_unbase64(reader->document, data);
    size_t room = count * sizeof *gids;
    reader->inflaters =
        reader->inflaters ? reader->inflaters : QV_NEW(&reader->scratch, qv_inflaters, 1);
    int64_t got = size > room ? TOO_MUCH : (int64_t)size;
    if (self->packing == PLAIN) {
        memcpy(gids, data->valuestring, SDL_min(size, room));
    } else {
        got = !reader->inflaters ? NO_MEMORY
                                 : (self->packing == ZSTD ? inflate_zstd : inflate_zlib)(
                                       reader->inflaters, data->valuestring, size, gids, room);
    }
    for (size_t i = 0; SDL_BYTEORDER == SDL_BIG_ENDIAN && i < count; i++) {
        gids[i] = SDL_SwapLE32(gids[i]);
    }
    return got < 0 ? got : got / (int64_t)sizeof *gids;
}

// A stand-in for a node, with the line that a place in its text is on.
static cJSON place_in(const cJSON *data, const char *at) {
    cJSON place = {.valueint = data->valueint};
    for (const char *letter = data->valuestring; letter < at; letter++) {
        place.valueint += *letter == '\n';
    }
    return place;
}

static const char *skip_separators(const char *at) {
    while (*at == ',' || (*at != '\0' && (uint8_t)*at <= ' ')) {
        at++;
    }
    return at;
}

static int64_t read_csv(const qv_document *document, const cJSON *data, uint32_t *gids,
                        size_t count) {
    size_t got = 0;
    for (const char *at = skip_separators(data->valuestring); *at;) {
        const char *start = at;
        uint64_t gid = 0;
        for (unsigned digit; (digit = (uint8_t)*at - (unsigned)'0') <= 9; at++) {
            gid = gid * 10 + digit;
        }
        if ((size_t)(at - start - 1) >= 19 || gid > UINT32_MAX) {
            cJSON place = place_in(data, start);
            return qv_document_fail(document, &place, "\"%.*s\" is not a tile number",
                                    (int)SDL_min(strcspn(start, ",\r\n"), 20), start);
        }
        if (got == count) {
            return TOO_MUCH;
        }
        gids[got++] = (uint32_t)gid;
        at = at[0] == ',' && at[1] > ',' ? at + 1 : skip_separators(at);
    }
    return (int64_t)got;
}

// Only a JSON array that holds more than plain digits is still an array by now.
static int64_t read_array(const qv_document *document, const cJSON *data, uint32_t *gids,
                          size_t count) {
    size_t got = 0;
    for (const cJSON *item = data->child; item; item = item->next) {
        double gid = item->valuedouble;
        if (!cJSON_IsNumber(item) || !(gid >= 0 && gid <= UINT32_MAX) || gid != (uint32_t)gid) {
            return qv_document_fail(document, item, "this is not a tile number");
        }
        if (got == count) {
            return TOO_MUCH;
        }
        gids[got++] = (uint32_t)gid;
    }
    return (int64_t)got;
}

static bool read_gids(const decoder *self, const cJSON *data, qv_rect area, uint32_t *gids) {
    const qv_document *document = self->reader->document;
    size_t count = (size_t)area.width * area.height;
    int64_t got = !cJSON_IsString(data) ? read_array(document, data, gids, count)
                  : self->base64        ? read_base64(self, data, gids, count)
                                        : read_csv(document, data, gids, count);
    const char *name = self->layer->name;
    if (got == TOO_MUCH) {
        return qv_document_fail(document, data,
                                "layer \"%s\" has more data than its %d×%d cells can hold", name,
                                area.width, area.height);
    }
    if (got < 0) {
        return qv_document_fail(document, data, "layer \"%s\" cannot be inflated: %s", name,
                                got == DAMAGED ? "its data is damaged or cut off"
                                               : "out of memory");
    }
    return ((size_t)got == count && qv_document_ok(document)) ||
           qv_document_fail(document, data,
                            "layer \"%s\" has data for %d cells, and needs %d×%d = %d", name,
                            (int)got, area.width, area.height, (int)count);
}

static bool fail_gid(const decoder *self, const cJSON *data, qv_rect area, size_t index,
                     uint32_t gid) {
    cJSON place = {.valueint = data->valueint};
    if (cJSON_IsString(data) && !self->base64) {
        const char *at = skip_separators(data->valuestring);
        for (size_t i = 0; i < index; i++) {
            at = skip_separators(at + strspn(at, "0123456789"));
        }
        place = place_in(data, at);
    }
    return qv_document_fail(self->reader->document, &place,
                            "tile number %u, at %d, %d in layer \"%s\", is in no tileset",
                            gid & QV_GID_MASK, area.x + (int)(index % area.width),
                            area.y + (int)(index / area.width), self->layer->name);
}

static bool gids_to_tiles(decoder *self, const cJSON *data, qv_rect area, uint32_t *cells) {
    qv_tiled *reader = self->reader;
    uint32_t plain = self->body.count ? 0 : reader->plain_gids;
    for (size_t i = 0, count = (size_t)area.width * area.height; i < count; i++) {
        uint32_t gid = cells[i];
        if (gid <= plain) {
            continue;
        }
        uint32_t slot = (gid + (gid >> 28) * 0x2C5) % (1 << MEMO_BITS);
        if (self->memo[slot].gid != gid) {
            uint32_t tile =
                qv_tiled_find_gid(reader, reader->ranges.items, reader->ranges.count, gid);
            if (!tile && (gid & QV_GID_MASK)) {
                return fail_gid(self, data, area, i, gid);
            }
            self->memo[slot].gid = gid;
            self->memo[slot].tile =
                qv_tiled_variant(reader, tile, qv_tiled_gid_flip(reader, gid), self->body);
        }
        cells[i] = self->memo[slot].tile;
    }
    return qv_tiled_ok(reader);
}

// `holder` is the layer, or one of its chunks.
static bool read_block(decoder *self, const cJSON *holder, qv_rect area, uint32_t *cells) {
    const cJSON *data = qv_member(holder, "data");
    return qv_members_require(self->reader->document, holder, "data") &&
           read_gids(self, data, area, cells) && gids_to_tiles(self, data, area, cells);
}

static qv_rect area_of(const qv_document *document, const cJSON *node, qv_rect fallback) {
    qv_rect area;
    area.x = qv_member_int(document, node, "x", 0, -FURTHEST, FURTHEST);
    area.y = qv_member_int(document, node, "y", 0, -FURTHEST, FURTHEST);
    area.width = qv_member_int(document, node, "width", fallback.width, 0, FURTHEST);
    area.height = qv_member_int(document, node, "height", fallback.height, 0, FURTHEST);
    return area;
}

static bool is_chunked(const qv_document *document, const cJSON *node) {
    const cJSON *data = qv_member(node, "data");
    bool blank = !data || (cJSON_IsString(data) && *skip_separators(data->valuestring) == '\0');
    return qv_member(node, "chunks") ||
           (blank && qv_member_flag(document, document->root, "infinite", false));
}

qv_rect qv_tiled_cells_area(const qv_tiled *reader, const cJSON *node) {
    const qv_document *document = reader->document;
    if (!is_chunked(document, node)) {
        return area_of(document, node, reader->map->area);
    }
    qv_rect area = {};
    for (const cJSON *chunk = qv_member_items(document, node, "chunks"); chunk;
         chunk = chunk->next) {
        area = qv_rect_union(area, area_of(document, chunk, (qv_rect){}));
    }
    return area;
}

static void read_chunks(decoder *self, const cJSON *chunk, qv_map_layer *layer) {
    QV_ARRAY(uint32_t) cells = {};
    for (; chunk && qv_tiled_ok(self->reader); chunk = chunk->next) {
        qv_rect area = area_of(self->reader->document, chunk, (qv_rect){});
        size_t count = (size_t)area.width * area.height;
        bool ok = count > 0 && (QV_RESERVE(cells, count) || qv_tiled_got(self->reader, nullptr)) &&
                  read_block(self, chunk, area, cells.items);
        for (int y = 0; ok && y < area.height; y++) {
            size_t start =
                (size_t)(area.y - layer->area.y + y) * layer->area.width + (area.x - layer->area.x);
            memcpy(layer->cells + start, cells.items + (size_t)y * area.width,
                   sizeof(uint32_t) * area.width);
        }
    }
    SDL_free(cells.items);
}

void qv_tiled_read_cells(qv_tiled *reader, const cJSON *node, qv_map_layer *layer) {
    const qv_document *document = reader->document;
    decoder self = {.reader = reader, .layer = layer};
    self.base64 = qv_member_choice(document, node, "encoding", "csv, base64");
    self.packing = qv_member_choice(document, node, "compression", "none, zlib, gzip, zstd");
    self.body = qv_customs_select(reader, layer->customs, true);
    if (is_chunked(document, node)) {
        read_chunks(&self, qv_member_items(document, node, "chunks"), layer);
    } else {
        read_block(&self, node, layer->area, layer->cells);
    }
}

#include "map/tiled/xml.h"

#include "base/array.h"

#include <SDL_stdinc.h>
#include <expat.h>
#include <string.h>

constexpr int DEEPEST = 128;
constexpr int LARGEST_WHOLE = 24 << 20;
constexpr int PIECE = 1 << 16;

typedef enum placing {
    IGNORED,
    LISTED, // an item of the parent's list `key`
    TYPED,  // the same, with `type` as its "type"
    MEMBER, // the parent's `key`
    MERGED, // its attributes are the parent's
    CELL,   // a number in the text of its parent
} placing;

typedef struct rule {
    const char *element, *parent; // nullptr for any parent
    placing how;
    const char *key;
    const char *text_key; // for the text inside it
    const char *type;
} rule;

// The first that fits applies.
static const rule rules[] = {
    {"tile", "data", CELL},
    {"tile", "chunk", CELL},
    {"tile", nullptr, LISTED, "tiles"},
    {"object", "template", MEMBER, "object"},
    {"object", nullptr, LISTED, "objects"},
    {"tileset", "template", MEMBER, "tileset"},
    {"tileset", nullptr, LISTED, "tilesets"},
    {"objectgroup", "tile", MEMBER, "objectgroup"},
    {"objectgroup", nullptr, TYPED, "layers", nullptr, "objectgroup"},
    {"layer", nullptr, TYPED, "layers", nullptr, "tilelayer"},
    {"imagelayer", nullptr, TYPED, "layers", nullptr, "imagelayer"},
    {"group", nullptr, TYPED, "layers", nullptr, "group"},
    {"data", nullptr, MERGED, nullptr, "data"},
    {"chunk", nullptr, LISTED, "chunks", "data"},
    {"image", nullptr, MERGED},
    {"properties", nullptr, MERGED},
    {"property", nullptr, LISTED, "properties", "text"},
    {"item", nullptr, LISTED, "items", "text"},
    {"animation", nullptr, MERGED},
    {"frame", nullptr, LISTED, "animation"},
    {"text", nullptr, MEMBER, "text", "text"},
    {"tileoffset", nullptr, MEMBER, "tileoffset"},
    {"grid", nullptr, MEMBER, "grid"},
    {"ellipse", nullptr, MEMBER, "ellipse"},
    {"capsule", nullptr, MEMBER, "capsule"},
    {"point", nullptr, MEMBER, "point"},
    {"polygon", nullptr, MEMBER, "polygon"},
    {"polyline", nullptr, MEMBER, "polyline"},
};

static const char *const image_keys[][2] = {{"source", "image"},
                                            {"trans", "transparentcolor"},
                                            {"width", "imagewidth"},
                                            {"height", "imageheight"}};

typedef struct open_element {
    const rule *rule;
    cJSON *node; // nullptr inside what is ignored
    int line;
} open_element;

typedef struct reader {
    qv_document *document;
    XML_Parser parser;
    open_element open[DEEPEST];
    int depth;
    char *source;
    size_t reused;  // how much of its start has been written over
    size_t counted; // how much of the source has had its lines counted
    int line;
    QV_ARRAY(char) text;
} reader;

// Expat's own count goes through the text a character at a time.
static int line_of(reader *self) {
    const char *end =
        self->source + SDL_max(XML_GetCurrentByteIndex(self->parser), (XML_Index)self->counted);
    for (const char *at = self->source + self->counted;
         (at = memchr(at, '\n', (size_t)(end - at))) != nullptr; at++) {
        self->line++;
    }
    self->counted = (size_t)(end - self->source);
    return self->line;
}

static void stop(reader *self, const char *cause) {
    qv_document_fail(self->document, &(cJSON){.valueint = line_of(self)}, "%s", cause);
    XML_StopParser(self->parser, XML_FALSE);
}

// The commonest keys need no copy.
static bool add_member(cJSON *parent, const char *key, cJSON *node) {
    static const char *const common[] = {"x", "y", "width", "height", "data", "id", "gid"};
    for (size_t i = 0; i < QV_COUNT(common); i++) {
        if (common[i][0] == key[0] && strcmp(common[i], key) == 0) {
            return cJSON_AddItemToObjectCS(parent, common[i], node);
        }
    }
    return cJSON_AddItemToObject(parent, key, node);
}

// Takes `node`, which may be nullptr for want of memory. With no key, `parent` is a list.
static cJSON *attach(reader *self, cJSON *parent, const char *key, cJSON *node, int line) {
    if (!(key ? add_member(parent, key, node) : cJSON_AddItemToArray(parent, node))) {
        cJSON_Delete(node);
        stop(self, "out of memory");
        return nullptr;
    }
    node->valueint = line;
    return node;
}

static void add_text(reader *self, const char *text, size_t length) {
    if (!QV_RESERVE(self->text, self->text.count + length + 1)) {
        stop(self, "out of memory");
        return;
    }
    memcpy(self->text.items + self->text.count, text, length);
    self->text.count += length;
    self->text.items[self->text.count] = '\0';
}

static const rule *rule_for(const char *element, const open_element *parent) {
    static const rule ignored = {"", nullptr, IGNORED};
    for (size_t i = 0; parent->node && i < QV_COUNT(rules); i++) {
        if (rules[i].element[0] == element[0] && strcmp(rules[i].element, element) == 0 &&
            (!rules[i].parent || strcmp(rules[i].parent, parent->rule->element) == 0)) {
            return &rules[i];
        }
    }
    return &ignored;
}

static cJSON *make_node(reader *self, const rule *how, cJSON *parent, int line) {
    if (how->how != LISTED && how->how != TYPED) {
        return how->how == MEMBER   ? attach(self, parent, how->key, cJSON_CreateObject(), line)
               : how->how == MERGED ? parent
                                    : nullptr;
    }
    cJSON *list = cJSON_GetObjectItemCaseSensitive(parent, how->key);
    list = list ? list : attach(self, parent, how->key, cJSON_CreateArray(), line);
    cJSON *node = attach(self, list, nullptr, cJSON_CreateObject(), line);
    if (how->type) {
        attach(self, node, "type", cJSON_CreateString(how->type), line);
    }
    return node;
}

static void add_attributes(reader *self, const open_element *element, const char **attributes) {
    bool is_image = strcmp(element->rule->element, "image") == 0;
    for (; element->node && attributes[0]; attributes += 2) {
        const char *key = attributes[0];
        for (size_t i = 0; is_image && i < QV_COUNT(image_keys); i++) {
            key = strcmp(attributes[0], image_keys[i][0]) == 0 ? image_keys[i][1] : key;
        }
        attach(self, element->node, key, cJSON_CreateString(attributes[1]), element->line);
    }
}

static void add_cell(reader *self, const char **attributes) {
    const char *gid = "0";
    for (; attributes[0]; attributes += 2) {
        gid = strcmp(attributes[0], "gid") == 0 ? attributes[1] : gid;
    }
    add_text(self, gid, strlen(gid));
    add_text(self, ",", 1);
}

static void XMLCALL on_start(void *context, const char *name, const char **attributes) {
    static const rule roots[] = {{"template"}, {""}};
    reader *self = context;
    if (self->depth >= DEEPEST || !qv_document_ok(self->document)) {
        self->depth++;
        stop(self, "elements are nested past the limit of 128 levels");
        return;
    }
    open_element element = {&roots[strcmp(name, "template") != 0], self->document->root};
    const open_element *parent = self->depth > 0 ? &self->open[self->depth - 1] : nullptr;
    element.rule = parent ? rule_for(name, parent) : element.rule;
    if (element.rule->how == CELL) {
        add_cell(self, attributes);
        self->open[self->depth++] = (open_element){element.rule};
        return;
    }
    element.line = line_of(self);
    if (parent) {
        element.node = make_node(self, element.rule, parent->node, element.line);
    } else {
        element.node->valueint = element.line;
        attach(self, element.node, "type", cJSON_CreateString(name), element.line);
    }
    add_attributes(self, &element, attributes);
    self->text.count = 0;
    self->open[self->depth++] = element;
}

static void XMLCALL on_text(void *context, const char *text, int length) {
    reader *self = context;
    if (qv_document_ok(self->document) && self->open[self->depth - 1].rule->text_key) {
        add_text(self, text, (size_t)length);
    }
}

// A map is mostly text, so that is kept in the part of the source that has been read.
static cJSON *keep_text(reader *self) {
    const char *text = self->text.count ? self->text.items : "";
    size_t size = self->text.count + 1;
    line_of(self);
    if (self->reused + size > self->counted) {
        return cJSON_CreateString(text);
    }
    self->reused += size;
    return cJSON_CreateStringReference(memcpy(self->source + self->reused - size, text, size));
}

static void XMLCALL on_end(void *context, const char *) {
    reader *self = context;
    if (!qv_document_ok(self->document)) {
        return;
    }
    const open_element *element = &self->open[--self->depth];
    if (element->rule->text_key) {
        attach(self, element->node, element->rule->text_key, keep_text(self), element->line);
        self->text.count = 0;
    }
}

static void fail_syntax(reader *self) {
    enum XML_Error code = XML_GetErrorCode(self->parser);
    bool cut = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN ||
               code == XML_ERROR_PARTIAL_CHAR;
    qv_fail(self->document->fault, "%s:%d:%d: %s: %s", self->document->path, line_of(self),
            (int)XML_GetCurrentColumnNumber(self->parser) + 1,
            cut ? "the file is cut off" : "this is not valid XML in UTF-8", XML_ErrorString(code));
}

bool qv_document_parse_tiled_xml(qv_document *document, qv_bytes text) {
    // The text is UTF-8 by now, whatever it declares.
    reader self = {
        .document = document, .parser = XML_ParserCreate("UTF-8"), .source = text.data, .line = 1};
    document->root = cJSON_CreateObject();
    if (!self.parser || !document->root) {
        XML_ParserFree(self.parser);
        return qv_fail_memory(document->fault);
    }
    XML_SetUserData(self.parser, &self);
    XML_SetElementHandler(self.parser, on_start, on_end);
    XML_SetCharacterDataHandler(self.parser, on_text);
    // Expat copies what it is given, but is fastest when given all of it.
    size_t piece = text.size <= LARGEST_WHOLE ? text.size + 1 : PIECE;
    for (size_t at = 0; at <= text.size && qv_document_ok(document); at += piece) {
        size_t left = text.size - at;
        if (!XML_Parse(self.parser, text.data + at, (int)SDL_min(left, piece), left < piece) &&
            qv_document_ok(document)) {
            fail_syntax(&self);
        }
    }
    XML_ParserFree(self.parser);
    SDL_free(self.text.items);
    return qv_document_ok(document);
}

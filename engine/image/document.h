// A sheet or a map as a cJSON tree that knows its lines. A getter that meets a wrong value records
// the fault and returns the fallback, so a reader need only look at `fault` before it acts on what
// it has read. Any node may be nullptr.
#pragma once
#include <quarterview/base/file.h>

#include <cjson/cJSON.h>

constexpr int QV_DOCUMENT_LIMIT = 256 << 20; // bytes

// Each node's `valueint` holds its line. Free `root` with cJSON_Delete.
typedef struct qv_document {
    cJSON *root;
    const char *path;
    qv_error *fault; // the first one, in this or a related document; empty until then
} qv_document;

// Changes the text. A "data" array of plain digits becomes a string of what was in its brackets,
// as a node for each cell would take twenty times the memory of the map.
bool qv_document_parse_json(qv_document *document, qv_bytes text);

static inline bool qv_document_ok(const qv_document *document) {
    return document->fault->message[0] == '\0';
}

// Records "path:line: message", unless there is a fault already, and returns false.
bool qv_document_fail(const qv_document *document, const cJSON *node, const char *format, ...)
    QV_PRINTF(3, 4);

// nullptr if there is none, or it is null.
const cJSON *qv_member(const cJSON *node, const char *key);
// The member if there is one, else the node: the nearest place for a message about that key.
const cJSON *qv_member_or_self(const cJSON *node, const char *key);

// Numbers and flags may be written as strings, as they all are in XML.
double qv_member_number(const qv_document *document, const cJSON *node, const char *key,
                        double fallback, double least, double most);
int qv_member_int(const qv_document *document, const cJSON *node, const char *key, int fallback,
                  int least, int most);
// Within a hundred million either way.
float qv_member_float(const qv_document *document, const cJSON *node, const char *key,
                      float fallback);
bool qv_member_flag(const qv_document *document, const cJSON *node, const char *key, bool fallback);
const char *qv_member_text(const qv_document *document, const cJSON *node, const char *key,
                           const char *fallback);
// The index of its word in `words`, which are separated by ", "; 0 if it is missing or empty.
int qv_member_choice(const qv_document *document, const cJSON *node, const char *key,
                     const char *words);
// The first item of an array, whose `next` leads to the others.
const cJSON *qv_member_items(const qv_document *document, const cJSON *node, const char *key);

// Records a fault unless the node has each of the keys, which are separated by ", ".
bool qv_members_require(const qv_document *document, const cJSON *node, const char *keys);

// Reads a decimal number whatever the locale, and returns what follows it; nullptr if there is
// none.
const char *qv_scan_number(const char *text, double *number);

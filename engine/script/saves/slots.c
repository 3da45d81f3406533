#include "script/saves/slots.h"

#include "base/utf8.h"

#include <SDL_stdinc.h>
#include <string.h>

static const char prefix[] = "slot-";

// Capitals are escaped too, since some disks would take "A" and "a" for one name.
qv_slot_file qv_slot_file_of(const char *slot) {
    qv_slot_file file;
    size_t length = SDL_strlcpy(file.name, prefix, sizeof file.name);
    for (size_t i = 0; slot[i] && i < QV_SLOT_NAME_BYTES; i++) {
        unsigned char byte = (unsigned char)slot[i];
        bool plain = (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte == '-';
        length += (size_t)SDL_snprintf(file.name + length, 4, plain ? "%c" : "_%02x", byte);
    }
    SDL_strlcat(file.name, ".json", sizeof file.name);
    return file;
}

// False for a file that is no slot's.
static bool name_from_file(qv_save_slot *slot, const char *file) {
    if (strncmp(file, prefix, strlen(prefix)) != 0) {
        return false;
    }
    const char *at = file + strlen(prefix);
    for (size_t i = 0; *at && *at != '.' && i < QV_SLOT_NAME_BYTES; i++) {
        bool escaped = at[0] == '_' && at[1] && at[2];
        slot->name[i] = escaped ? (char)SDL_strtol((char[]){at[1], at[2], 0}, nullptr, 16) : *at;
        at += escaped ? 3 : 1;
    }
    return strcmp(qv_slot_file_of(slot->name).name, file) == 0;
}

static bool read_number(const qv_node *map, const char *key, double *number) {
    const qv_node *node = qv_node_get(map, key);
    return node && qv_node_is_number(node, number) && *number >= 0 && *number < 1e15;
}

static void read_text(const qv_node *map, const char *key, char *text, size_t size) {
    const qv_node *node = qv_node_get(map, key);
    SDL_utf8strlcpy(text, node ? node->text : "", size);
}

static void describe(const qv_player_files *files, const char *file, qv_save_slot *slot) {
    qv_arena arena = {};
    qv_faults faults = {};
    const qv_node *root = qv_player_file_parse(files, file, &arena, &faults);
    const qv_node *header = qv_node_get(root, "save");
    slot->damaged = !read_number(header, "serial", &slot->serial) ||
                    !read_number(header, "version", &slot->version) ||
                    !read_number(root, "tick", &slot->tick);
    if (slot->damaged) {
        slot->serial = slot->version = slot->tick = 0;
    }
    read_text(header, "label", slot->label, sizeof slot->label);
    read_text(root, "scene", slot->scene, sizeof slot->scene);
    qv_faults_free(&faults);
    qv_arena_free(&arena);
}

static int newest_first(const void *left, const void *right) {
    const qv_save_slot *a = left;
    const qv_save_slot *b = right;
    return a->serial != b->serial ? (a->serial < b->serial ? 1 : -1) : strcmp(a->name, b->name);
}

static void sort(qv_save_slots *slots) {
    if (slots->all.count) {
        SDL_qsort(slots->all.items, slots->all.count, sizeof(qv_save_slot), newest_first);
    }
}

bool qv_save_slots_read(qv_save_slots *slots, qv_error *error) {
    if (slots->read) {
        return true;
    }
    qv_listing listing = {};
    slots->all.count = 0;
    slots->read = qv_player_files_list(slots->files, &listing, error);
    for (size_t i = 0; slots->read && i < listing.count; i++) {
        qv_save_slot slot = {};
        if (strcmp(qv_path_extension(listing.names[i]), ".tmp") == 0) {
            qv_player_file_remove(slots->files, listing.names[i], nullptr); // left by a kill
        } else if (name_from_file(&slot, listing.names[i])) {
            describe(slots->files, listing.names[i], &slot);
            slots->read = QV_PUSH(slots->all, slot) || qv_fail_memory(error);
        }
    }
    qv_listing_free(&listing);
    sort(slots);
    return slots->read;
}

qv_save_slot *qv_slot_find(const qv_save_slots *slots, const char *name) {
    for (size_t i = 0; i < slots->all.count; i++) {
        if (strcmp(slots->all.items[i].name, name) == 0) {
            return &slots->all.items[i];
        }
    }
    return nullptr;
}

bool qv_slot_delete(qv_save_slots *slots, qv_save_slot *slot, qv_error *error) {
    qv_slot_file file = qv_slot_file_of(slot->name);
    if (!(slot->damaged ? qv_player_file_set_aside : qv_player_file_remove)(slots->files, file.name,
                                                                            error)) {
        return false;
    }
    *slot = slots->all.items[--slots->all.count];
    sort(slots);
    return true;
}

static bool make_room(qv_save_slots *slots, const char *name, qv_error *error) {
    qv_save_slot *old = qv_slot_find(slots, name);
    if (!old && slots->all.count >= QV_SLOT_MAX_COUNT) {
        return qv_fail(error, "a game may have at most %d slots", QV_SLOT_MAX_COUNT);
    }
    return (!old || !old->damaged || qv_slot_delete(slots, old, error)) &&
           (QV_RESERVE(slots->all, slots->all.count + 1) || qv_fail_memory(error));
}

// Lua can cut a character in half, and that would make the whole file unreadable.
static void mend_label(char *label) {
    for (const char *at = label; *at;) {
        size_t start = (size_t)(at - label);
        if (qv_utf8_next(&at) == QV_REPLACEMENT_CHARACTER && at == label + start + 1) {
            label[start] = '?';
        }
    }
}

bool qv_slot_write(qv_save_slots *slots, qv_save_slot slot, const char *state, qv_error *error) {
    if (!make_room(slots, slot.name, error)) {
        return false;
    }
    mend_label(slot.label);
    slot.serial = slots->all.count ? slots->all.items[0].serial + 1 : 1;
    qv_text_buffer text = {};
    qv_buffer_print(&text,
                    "{\"save\": {\"version\": %.0f, \"serial\": %.0f, \"label\": ", slot.version,
                    slot.serial);
    qv_buffer_quote(&text, slot.label, strlen(slot.label));
    qv_buffer_put(&text, "},\n ");
    qv_buffer_put(&text, state + 1);
    bool written =
        qv_player_file_write(slots->files, qv_slot_file_of(slot.name).name, &text, error);
    qv_buffer_free(&text);
    if (written) {
        qv_save_slot *old = qv_slot_find(slots, slot.name);
        *(old ? old : &slots->all.items[slots->all.count++]) = slot;
        sort(slots);
    }
    return written;
}

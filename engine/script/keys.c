#include "script/module.h"

#include <SDL_stdinc.h>
#include <string.h>

bool qv_keys_have(const qv_key *keys, const char *name) {
    for (; keys && keys->name; keys++) {
        if (SDL_strcasecmp(keys->name, name) == 0) {
            return true;
        }
    }
    return false;
}

void qv_keys_offer(const qv_key *keys, qv_guess *guess) {
    for (; keys && keys->name; keys++) {
        qv_guess_offer(guess, keys->name);
    }
}

bool qv_fault_unknown_key(qv_faults *faults, const qv_node *entry, const char *what,
                          const qv_guess *guess) {
    qv_fault(faults, entry->key->place, "unknown key \"%s\" in %s", entry->key->text, what);
    if (strstr(entry->key->text, "\xC2\xA0")) {
        return qv_fault_hint(
            faults, "it has a no-break space, which YAML takes for a letter; type a plain one");
    }
    return qv_fault_guess(faults, guess);
}

bool qv_keys_check(const qv_node *map, const qv_key *keys, const char *what, qv_faults *faults) {
    if (!qv_node_expect_map(map, faults)) {
        return false;
    }
    bool known = true;
    QV_EACH(entry, map) {
        if (!qv_keys_have(keys, entry->key->text)) {
            qv_guess guess = {.word = entry->key->text};
            qv_keys_offer(keys, &guess);
            known = qv_fault_unknown_key(faults, entry, what, &guess);
        } else if (qv_node_get(map, entry->key->text) != entry) {
            known = qv_fault(faults, entry->key->place,
                             "duplicate key \"%s\": letter case does not tell keys apart",
                             entry->key->text);
        }
    }
    return known;
}

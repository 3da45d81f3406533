#include "base/words.h"

#include <string.h>

const char *qv_words_rest(const char *words) {
    words += strcspn(words, ",");
    return *words ? words + 2 : words;
}

int qv_word_index(const char *words, const char *word) {
    size_t length = strlen(word);
    for (int index = 0; *words; index++, words = qv_words_rest(words)) {
        if (strcspn(words, ",") == length && strncmp(words, word, length) == 0) {
            return index;
        }
    }
    return -1;
}

// Short lists of words, written as "x, -x, y, -y" so that a message can show one as it is.
#pragma once

// What follows the first word; "" after the last.
const char *qv_words_rest(const char *words);
// A word's place in the list, or -1.
int qv_word_index(const char *words, const char *word);

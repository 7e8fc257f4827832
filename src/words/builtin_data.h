/* A built-in list as build-aux/compile-words.c writes it: the shelves of a word_table, end to end.
 * No word has a pointer of its own, so starting the program neither parses nor relocates them. */
#ifndef WORDS_BUILTIN_DATA_H
#define WORDS_BUILTIN_DATA_H

#include <stdint.h>

typedef struct {
    uint32_t count;
    uint32_t text_size; /* where this is more than ASCII would take, the shelf has rows */
} builtin_shelf;

typedef struct {
    const builtin_shelf *shelves; /* indexed by length, up to WORD_MAX_LETTERS */
    const char *text;
    const uint8_t *grades;
    const char *letters; /* those beyond ASCII, in the order of their ids */
    const uint32_t *text_at;
    const char *rows;
} builtin_data;

extern const builtin_data builtin_en, builtin_de, builtin_es, builtin_fr;

#endif

/* Where the entries of a list go, whatever its form: a word to the table being built, and
 * anything else to the note. */
#ifndef LISTS_LIST_ENTRIES_H
#define LISTS_LIST_ENTRIES_H

#include "lists/hunspell.h"
#include "lists/list_note.h"
#include "lists/word_list.h"
#include "words/table_builder.h"

typedef struct {
    const char *name; /* what messages call the list */
    word_list_options options;
    const hunspell_affixes *affixes; /* NULL unless the list is a .dic with an .aff beside it */
    table_builder *builder;
    list_note note;
    bool has_words; /* a word was met, even if its length was not wanted */
    uint64_t ticks, next_report;
} list_entries;

/* Takes one entry, with any space around it. An empty one is passed over. */
void list_entries_add(list_entries *entries, span entry);

/* Takes the text only if it is a word just as it stands. */
bool list_entries_add_if_word(list_entries *entries, span text);

/* Takes lines of a to z off the start of `rest`, very quickly. It may stop at any line. */
void list_entries_add_clean_lines(list_entries *entries, span *rest);

/* Call once for each small piece of work. Now and then it tells the watcher. */
void list_entries_tick(list_entries *entries, uint64_t done, uint64_t total);

bool list_is_word(span text);

/* How surely a header or a key names the place of the words: 0 for not at all, most for "word". */
int list_names_words(span name);

#endif

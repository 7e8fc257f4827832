/* Where the entries of a list go, whatever its form: a word to a table or a taker of counts, and
 * anything else to the note. */
#ifndef LISTS_HARVEST_H
#define LISTS_HARVEST_H

#include "lists/note.h"
#include "lists/word_list.h"
#include "text/span.h"
#include "words/table_builder.h"

typedef struct {
    const char *name; /* what messages call the list */
    word_list_options options;
    table_builder *builder; /* NULL when the words go to `take` */
    count_taker *take;
    void *context;
    double weight; /* of the entry in hand; NAN to go by its place */
    list_note note;
    uint64_t words; /* at least this many were met, counting those of unwanted lengths */
    uint64_t ticks, next_report;
    failure *why;
} harvest;

bool harvest_wants_all(const harvest *crop);

/* Takes an entry that has been made bare. One with no letter is passed over. */
void harvest_add(harvest *crop, span entry);

/* Takes the text only if it is a word just as it stands. */
bool harvest_add_if_word(harvest *crop, span text);

/* Takes lines of a to z off the start of `rest`, very quickly. It may stop at any line. */
void harvest_add_clean_lines(harvest *crop, span *rest);

/* Call once for each line. Now and then it tells the watcher. */
void harvest_tick(harvest *crop, span text, const char *reached);

#endif

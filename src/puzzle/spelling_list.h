/* A week's spelling list, as ladders whose blanks are its words. Only a ladder's first word is
 * given. */
#ifndef PUZZLE_SPELLING_LIST_H
#define PUZZLE_SPELLING_LIST_H

#include "meanings/meanings.h"
#include "puzzle/puzzle.h"

enum { SPELLING_MOST_WORDS = 200, SPELLING_USUAL_AGE = 9 };

/* Zeroed, it is empty. */
struct spelling_list {
    word_table *words; /* the list's, but for the unfit ones */
    char **written;    /* each of those, as the teacher spelled it, if they used accents at all */
    bool *is_a_blank;  /* for each of those; the others are left to copy out */
    buffer twins;      /* words to copy out that differ from one of those only in accents */
    struct puzzle *ladders;
    size_t count;
};

/* Joins the list's words with the board's fair ones, by its moves. Adds to `note` a line on each
 * kind of word that is left out. Free the list either way. */
bool spelling_list_read(struct spelling_list *list, const char *path, const struct board *board,
                        const struct meanings *meanings, const char *seed, buffer *note,
                        failure *why);
void spelling_list_free(struct spelling_list *list);

/* A word of a ladder as a sheet spells it. `list` may be NULL. */
const char *spelling_list_spell(const struct spelling_list *list, const struct rules *rules,
                                const char *word);

bool spelling_list_has(const struct spelling_list *list, const char *word);

#endif

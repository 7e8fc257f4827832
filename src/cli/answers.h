/* Prints what `solve` was asked about one pair. A word holds only letters and marks, so it needs no
 * escaping in JSON or DOT. */
#ifndef CLI_ANSWERS_H
#define CLI_ANSWERS_H

#include "cli/options.h"
#include "diagram/glyphs.h"

typedef enum {
    ANSWER_LADDERS,
    ANSWER_STEPS,
    ANSWER_LENGTH,
    ANSWER_COUNT,
    ANSWER_RATING,
    ANSWER_JSON,
    ANSWER_TREE,
    ANSWER_DOT,
    ANSWER_MAP,
} answer_kind;

typedef struct {
    answer_kind kind;
    bool all;       /* the ladders in code-point order, instead of the most familiar one */
    uint64_t limit; /* of ladders listed or drawn */
    bool in_batch;  /* lines begin with the pair, and no ladder is an answer too */
    glyph_set glyphs;
} question;

/* Returns whether there is a ladder. */
bool answers_print(struct board *board, const question *asked);

/* Answers each pair in a file. Returns the exit status. */
int answers_print_batch(struct board *board, const question *asked, const char *path);

/* Each returns the exit status. `number` counts the presses of ?, from 1. */
int answers_print_hint(struct board *board, uint64_t number, glyph_set glyphs);
int answers_print_via(struct board *board, const command_line *line, answer_kind kind);

/* Adds the ladder that --via asks for, or prints why there is none. Returns the exit status. */
int answers_find_via(struct board *board, const command_line *line, bool prefers_everyday,
                     word_run *way);

#endif

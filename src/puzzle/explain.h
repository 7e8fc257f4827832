/* Sentences about a board, for every front end alike. */
#ifndef PUZZLE_EXPLAIN_H
#define PUZZLE_EXPLAIN_H

#include "puzzle/board.h"

/* "Change one letter to make a new word. Reach WARM." */
void explain_rule(const struct board *board, word_id target, buffer *out);

/* Names the ends that are not listed, in case of a typo. Adds nothing when both are. */
void explain_unlisted_ends(const struct board *board, buffer *out);

/* "no ladder: ALOOF is on an island of 2 words (aloof, kloof)", about the smaller island. On the
 * built-in list a second line says whether a larger size joins the ends. */
void explain_no_ladder(struct board *board, buffer *out);

/* Whether the board has a goal, on a built-in list that is not the largest. */
static inline bool explain_has_larger_list(const struct board *board)
{
    return board->goal != WORD_NONE && !board->rules.dict && board->rules.size != LIST_LARGE;
}

/* "CARD, WORD or WORM", in capitals, with "3 more" after the first `limit`. */
typedef enum { EXPLAIN_COMMAS, EXPLAIN_AND, EXPLAIN_OR } explain_joint;
void explain_words(const struct board *board, word_span words, size_t limit, explain_joint last,
                   buffer *out);

/* "cold → cord → card" */
void explain_ladder(const struct board *board, word_span ladder, buffer *out);

#endif

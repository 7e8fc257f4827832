/* What each letter of a rung has to show: the board colours its tiles by this, and a shared result
 * its squares. */
#ifndef GAME_MARKS_H
#define GAME_MARKS_H

#include "puzzle/board.h"

typedef enum { MARK_NEITHER, MARK_OF_START, MARK_OF_GOAL } letter_mark;

typedef struct {
    size_t length;
    letter_mark marks[WORD_MAX_LETTERS]; /* which end has the same letter in the same place */
    bool changed[WORD_MAX_LETTERS];      /* whether the step to this word changed it */
} rung_marks;

/* `before` is the word that it was reached from, or WORD_NONE. */
rung_marks marks_of(const struct board *board, word_id word, word_id before);

#endif

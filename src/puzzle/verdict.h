/* What the rules make of a word that is offered. A verdict is a value; only verdict_describe() puts
 * it in words. */
#ifndef PUZZLE_VERDICT_H
#define PUZZLE_VERDICT_H

#include "puzzle/board.h"

typedef enum {
    VERDICT_STEP,
    VERDICT_UNFINISHED,
    VERDICT_NOT_LETTERS,
    VERDICT_SAME_WORD,
    VERDICT_CHANGES_MANY, /* `count` letters */
    VERDICT_WRONG_LENGTH, /* the word before has `count` */
    VERDICT_ADDS_AND_CHANGES,
    VERDICT_DROPS_AND_CHANGES,
    VERDICT_UNKNOWN,
    VERDICT_AVOIDED,
    VERDICT_COARSE,
    VERDICT_UNFIT,
    VERDICT_TOO_RARE, /* `count` is the size of list that has it */
} verdict_reason;

typedef struct {
    verdict_reason reason;
    word_id word; /* the step; or a listed word that differs only in its accents; or WORD_NONE */
    size_t count;
} verdict;

verdict verdict_of_step(struct board *board, word_id from, const char *text);

/* Why a word is not in the dictionary. */
verdict verdict_of_absence(const dictionary *words, const word_form *word);

/* The reason, as it follows a word and a colon: "changes 2 letters". */
void verdict_describe(const struct board *board, verdict found, buffer *out);

/* "CARP: changes 2 letters." */
void verdict_refuse(const struct board *board, const char *text, verdict found, buffer *out);

#endif

/* What counts as one step. Changing one letter always does; the other kinds are optional. */
#ifndef SOLVER_STEPS_MOVES_H
#define SOLVER_STEPS_MOVES_H

#include "words/word_table.h"

/* A set of the flags below. */
typedef unsigned move_set;
enum { MOVES_CHANGE_ONLY = 0, MOVES_ADD_DROP = 1, MOVES_ANAGRAM = 2 };

/* Reads names with commas between: "add-drop,anagram". "change" is allowed and adds nothing. */
bool moves_parse(const char *names, move_set *moves);
const char *moves_name(move_set moves);

typedef enum { MOVE_NONE, MOVE_CHANGE, MOVE_ADD, MOVE_DROP, MOVE_ANAGRAM } move_kind;

typedef struct {
    move_kind kind;
    size_t position; /* where the changed, added or dropped letter is in the longer word */
} step_move;

/* The step that leads from one word to the other; MOVE_NONE when there is none. */
step_move moves_between(move_set moves, const spelling *from, const spelling *to);

/* How many positions differ, in words of one length. */
size_t moves_differences(const spelling *a, const spelling *b);

/* Sorts the letters, so that anagrams come out equal. */
void moves_sort_letters(spelling *word);

#endif

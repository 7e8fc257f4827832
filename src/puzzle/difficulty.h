/* How hard a puzzle is to play. docs/puzzles.md has the reasons for the weights. */
#ifndef PUZZLE_DIFFICULTY_H
#define PUZZLE_DIFFICULTY_H

#include "words/word_table.h"

#include <stdbool.h>

typedef enum { DIFFICULTY_ANY, DIFFICULTY_EASY, DIFFICULTY_MEDIUM, DIFFICULTY_HARD } difficulty;

/* "easy", "medium" or "hard"; "any" for DIFFICULTY_ANY. The label is the name translated. */
const char *difficulty_name(difficulty level);
const char *difficulty_label(difficulty level);
bool difficulty_parse(const char *name, difficulty *level);

/* How far a word looks from the goal: the letters that do not match. Words of unequal length are
 * lined up at whichever end matches better. */
uint32_t difficulty_gap(const spelling *word, const spelling *goal);

/* The detour in one step, given the gaps on either side of it: nothing when the step closes in,
 * some when it marks time, and most when it leads away. */
uint32_t difficulty_detour(uint32_t gap_before, uint32_t gap_after);

/* `ladders` counts the shortest ladders on everyday words, and is not 0. `detour` is the least
 * total over them. */
difficulty difficulty_of(uint32_t par, uint32_t detour, uint64_t ladders);

#endif

/* How hard a puzzle is to play. */
#ifndef GAME_DIFFICULTY_H
#define GAME_DIFFICULTY_H

#include <stdbool.h>

typedef enum { DIFFICULTY_ANY, DIFFICULTY_EASY, DIFFICULTY_MEDIUM, DIFFICULTY_HARD } difficulty;

/* "easy", "medium" or "hard"; "any" for DIFFICULTY_ANY. */
const char *difficulty_name(difficulty level);
bool difficulty_parse(const char *name, difficulty *level);

#endif

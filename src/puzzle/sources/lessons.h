/* The tiny puzzles of Learn to play. series/lesson.c has what is said during them. */
#ifndef PUZZLE_SOURCES_LESSONS_H
#define PUZZLE_SOURCES_LESSONS_H

#include "puzzle/puzzle.h"

enum { LESSON_FIRST = 1, LESSON_LAST = 2 };

extern const struct source lesson_source;

/* A language that has no lessons gets the English ones. */
struct puzzle lessons_puzzle(const char *language, unsigned number);

/* A word of the ladder that a lesson teaches by, from 0 to 3. */
const char *lessons_word(const struct puzzle *lesson, size_t place);

/* A start and a goal, to try a command on. */
const char *lessons_example(const char *language);

/* A ladder of so many words in ASCII, to stand on Home. */
enum { LESSON_WORDS = 4 };
const char *const *lessons_emblem(const char *language);

#endif

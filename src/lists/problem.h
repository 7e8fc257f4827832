/* A word-ladder test case, as programming sites print one. The list is the quoted strings in
 * brackets. The start and the goal go by their names, such as beginWord and target, or else by
 * their order. */
#ifndef LISTS_PROBLEM_H
#define LISTS_PROBLEM_H

#include "base/failure.h"
#include "text/span.h"
#include "words/word_table.h"

typedef struct {
    word_form start, goal;
    word_table *table;
    bool goal_must_be_listed; /* false only where the list is called `dict` */
} problem;

/* `name` is what messages call the text. After a success the caller frees the table. */
bool problem_parse(span text, const char *name, problem *found, failure *why);

/* The same for a file, or standard input for "-". */
bool problem_read(const char *path, const char *encoding, problem *found, failure *why);

#endif

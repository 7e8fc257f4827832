/* What a worksheet says. It is in the language of its words, whatever the locale, and so it does
 * not go through gettext. The German, Spanish and French are model-translated. */
#ifndef PRINT_WORDING_H
#define PRINT_WORDING_H

#include "solver/steps/moves.h"

typedef struct {
    const char *code;
    const char *title, *name, *answers;
    const char *task, *task_by_rungs, *spelling_task, *clues_help, *stars;
    const char *moves[MOVE_ANAGRAM + 1];
    const char *start_with, *bank, *copy_out, *listed_word;
    const char *clues_mean, *others_are_right;
    const char *accents; /* NULL unless the built-in list folds them */
} wording;

/* English, for a language that has none. */
const wording *wording_in(const char *language);

#endif

/* Taking saved games up again. A game that cannot be is reported and its file is left alone. */
#ifndef APP_RESUME_H
#define APP_RESUME_H

#include "app/app.h"

/* The unfinished game played last. With `same_rules`, only one on the settings' words and moves,
 * though its list may have been renamed since. */
bool resume_latest(struct app *app, bool same_rules);

/* The game of a daily puzzle, finished or not. */
bool resume_daily(struct app *app, const struct puzzle *daily);

/* An unfinished game of the same puzzle, under the same rules. */
bool resume_unfinished(struct app *app, const struct puzzle *puzzle);

/* The game in a file. If another terminal has it open, it goes on in a copy. */
bool resume_file(struct app *app, const char *path);

/* A game of the record, by its puzzle and the time at which it was begun. */
bool resume_attempt(struct app *app, uint64_t puzzle, uint64_t began);

#endif

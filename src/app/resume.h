/* Taking saved games up again. A game that cannot be is reported and its file is left alone. */
#ifndef APP_RESUME_H
#define APP_RESUME_H

#include "app/app.h"

/* The unfinished game played last. With `same_rules`, only one under the settings' rules. */
bool resume_latest(struct app *app, bool same_rules);

/* A day's game, finished or not. */
bool resume_daily(struct app *app, puzzle_origin origin);

/* Adds a numbered line for each unfinished game other than the one in hand. Returns how many. */
size_t resume_list(struct app *app, buffer *out);

/* The game with that number in the list. */
bool resume_numbered(struct app *app, size_t number);

#endif

/* The ways to put a new game or an exploration in hand. When one fails, the game that was in hand
 * still is. A game that is left stays saved. */
#ifndef APP_BEGIN_H
#define APP_BEGIN_H

#include "app/app.h"

typedef enum { BEGUN, BEGIN_NO_PUZZLE, BEGIN_BAD_INPUT } beginning;

beginning begin_pair(app *state, const char *start, const char *goal, failure *why);

/* Deals by the settings. A seed there names the first puzzle, and through it the later ones. */
beginning begin_new(app *state, failure *why);

/* Takes up that day's game if it was begun before. */
beginning begin_daily(app *state, date day, failure *why);

/* `number` is text from the user. */
beginning begin_classic(app *state, const char *number, failure *why);

/* The puzzle that follows the one in hand: the next classic after a classic, else a new one. */
beginning begin_next(app *state, failure *why);

/* `goal` may be NULL. */
beginning begin_exploring(app *state, const char *start, const char *goal, failure *why);

#endif

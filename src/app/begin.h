/* The ways to put a new game or an exploration in hand. When one fails, the game that was in hand
 * still is. A game that is left stays saved. */
#ifndef APP_BEGIN_H
#define APP_BEGIN_H

#include "app/app.h"
#include "base/date.h"
#include "base/failure.h"
#include "puzzle/dealer.h"
#include "puzzle/sources/pack.h"

typedef enum { BEGUN, BEGIN_NO_PUZZLE, BEGIN_BAD_INPUT } beginning;

/* Every new game begins here, whatever its source. Frees the puzzle. */
beginning begin_game(struct app *app, struct puzzle puzzle, failure *why);

/* If a clued ladder would give a game away, the reply is a question and nothing is begun. */
beginning begin_pair(struct app *app, const char *start, const char *goal, bool clued,
                     failure *why);

/* Deals by the settings. A seed there names the first puzzle, and through it the later ones. */
beginning begin_new(struct app *app, bool clued, failure *why);

/* For a series that deals its own. The puzzle comes with its rating, and the open game has been put
 * down. */
void begin_add_seed(struct app *app, buffer *out);
beginning begin_dealing(struct app *app, order wanted, struct puzzle *puzzle, failure *why);

/* Takes up that day's game if it was begun before. */
beginning begin_daily(struct app *app, date day, failure *why);

/* `number` is text from the user. */
beginning begin_classic(struct app *app, const char *number, failure *why);

/* Puzzle `number` of a pack, which is text from the user, or with NULL the next that is unsolved. A
 * game of it that is unfinished is taken up. */
beginning begin_pack(struct app *app, struct pack *pack, const char *number, failure *why);

/* The puzzle of the open game, which has ended, from the beginning. */
beginning begin_retry(struct app *app, failure *why);

/* The puzzle that its series has after the one in hand, or else a new one. */
beginning begin_next(struct app *app, failure *why);

/* `goal` may be NULL. If it would give a game away, the reply is a question and nothing is begun.
 */
beginning begin_exploring(struct app *app, const char *start, const char *goal, failure *why);

#endif

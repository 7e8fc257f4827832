/* Asks the player before a command costs them something, and pays. game/secrets.h sets the prices.
 *
 * A command calls one of these first, and stops if it is false: the reply is then a question. A yes
 * runs the whole command again, and that time the price is paid and the call is true. */
#ifndef APP_CONSENT_H
#define APP_CONSENT_H

#include "app/app.h"

/* For a question that has nothing to do with secrets. */
bool consent_given(struct app *app, const char *question);

/* To show the shortest ladders of the game on the screen. */
bool consent_to_answer(struct app *app);

/* The same without asking. False if there was nothing to pay. */
bool consent_pay_for_answer(struct app *app);

/* To show a search on `board` that may give away the game in hand or a parked one. `to` may be
 * WORD_NONE. */
bool consent_to_search(struct app *app, struct board *board, word_id from, word_id to);

/* The same for a clued ladder, whose rungs give away an ordinary game between the same words. */
bool consent_to_clues(struct app *app, struct board *board);

/* Growing the Tree in a game costs a hint. The view says so beforehand, so nothing is asked. */
void consent_pay_for_growing(struct app *app);

#endif

/* The friend whose challenge the player has taken up. */
#ifndef APP_RIVAL_H
#define APP_RIVAL_H

#include "app/app.h"

/* Gives the open game a friend's ghost. A code that will not do is told of, and play goes on. */
void rival_accept(struct app *app, const char *code);

void rival_refuse(struct app *app, const failure *why);

/* The result shows the friend's ladder. If that is an answer, this takes its price. */
void rival_settle(struct app *app);

#endif

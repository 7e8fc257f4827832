/* The views and replies as lines of text. */
#ifndef UI_PLAIN_PLAIN_VIEWS_H
#define UI_PLAIN_PLAIN_VIEWS_H

#include "app/app.h"

/* Adds what the last command has to show. */
void plain_describe(struct app *app, buffer *out);

#endif

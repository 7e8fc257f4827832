/* What typing, pasting, clicking and Enter do to the row of tiles in Play. */
#ifndef APP_TYPING_H
#define APP_TYPING_H

#include "app/app.h"

/* Letters overwrite tiles. Text of several words plays each as a step. */
void typing_add(struct app *app, const char *text);

/* Chooses the rung that was clicked, where rungs can be chosen, or else moves the cursor. */
void typing_point(struct app *app, size_t rung_index, int tile_index);

void typing_submit(struct app *app);

#endif

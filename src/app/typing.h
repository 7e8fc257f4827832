/* What typing, pasting, clicking and Enter do to the row of tiles in Play. */
#ifndef APP_TYPING_H
#define APP_TYPING_H

#include "app/app.h"

/* Letters overwrite tiles. Text of several words plays each as a step. */
void typing_add(struct app *app, const char *text);

/* Moves the cursor to a tile of one of play_rungs(). */
void typing_point(struct app *app, size_t rung_index, int tile_index);

/* Whether Enter would join the halves, rather than step. */
bool typing_would_join(const struct app *app);

void typing_submit(struct app *app);

#endif

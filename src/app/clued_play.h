/* What a word, a hint and the arrows do in a clued ladder. The game is one, and is being played. */
#ifndef APP_CLUED_PLAY_H
#define APP_CLUED_PLAY_H

#include "app/app.h"

/* Tries a word on the selected rung, and says how that went. True if it filled a rung. */
bool clued_play_word(struct app *app, const char *word);

void clued_play_hint(struct app *app);

/* Selects a rung, if it is blank. */
bool clued_play_select(struct app *app, uint32_t rung);

/* Selects the next blank rung down, or up. */
void clued_play_move(struct app *app, int direction);

#endif

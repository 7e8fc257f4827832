/* The search playing by itself: word by word at first, and then ever faster. */
#ifndef APP_VIEWS_PLAYBACK_H
#define APP_VIEWS_PLAYBACK_H

#include "app/app.h"

/* Moves the Tree on by one frame, the first being 1. Returns the milliseconds until the next, or 0
 * at the end. A search that has arrived starts again, and a secret one stops after two layers. */
int playback_advance(struct app *app, int frame);

void playback_change_pace(struct app *app, int by);

#endif

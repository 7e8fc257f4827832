/* The search playing by itself: word by word at first, and then ever faster. */
#ifndef APP_VIEWS_PLAYBACK_H
#define APP_VIEWS_PLAYBACK_H

#include "app/app.h"

/* The milliseconds of a frame, of which there are at most thirty a second. */
enum { PLAYBACK_FRAME = 34 };

/* Moves the Tree on by one frame, the first being 1. Returns the milliseconds until the next, or 0
 * at the end. A search that has arrived starts again, and a secret one stops after two layers. */
int playback_advance(struct app *app, int frame);

/* Does a frame's share of the Tree's work, or all of it where there are no frames. Returns the
 * milliseconds until the next share, or 0 when there is none. */
int playback_work(struct app *app);

void playback_change_pace(struct app *app, int by);

#endif

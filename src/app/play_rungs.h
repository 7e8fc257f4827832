/* The game as a ladder of tiles: the start on top, both halves, and the row being typed. */
#ifndef APP_PLAY_RUNGS_H
#define APP_PLAY_RUNGS_H

#include "app/app.h"
#include "diagram/rungs.h"

/* With `meanings`, each word near the focus has its meaning beside it. */
struct rungs play_rungs(struct app *app, bool meanings);

/* The small ladder on Home. */
struct rungs play_rungs_of_emblem(void);

#endif

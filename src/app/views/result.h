/* What there is to say once a game has ended. */
#ifndef APP_VIEWS_RESULT_H
#define APP_VIEWS_RESULT_H

#include "app/app.h"
#include "diagram/picture.h"

/* Whether the latest ending is the one that counts, and so has stars. */
bool result_has_stars(const struct game *game);

/* "Streak 6. Next daily in 6 h 54 min." Adds nothing for a game that is not recorded. */
void result_describe_streak(const struct app *app, buffer *out);

/* Whether today's daily has still to be finished. */
bool result_daily_is_waiting(const struct app *app);

/* "Next daily in 6 h 54 min." */
void result_describe_wait(buffer *out);

/* What else the ending leaves to say: the answer after a surrender, or that there is a sequel. */
void result_describe_rest(struct app *app, buffer *out);

/* Whether the result goes with a map. */
bool result_has_map(const struct app *app);

/* While there is a sequel to play, the words that the player has not found are blank. `key`
 * gets a line that says what the signs mean. */
void result_draw_map(struct app *app, int width, int height, picture *drawn, buffer *key);

/* The winning ladder as a sentence, if it fits, for a window with no room for tiles or a map. */
void result_draw_ladder(const struct game *game, int width, int height, picture *drawn);

#endif

/* What there is to say once a game has ended. */
#ifndef APP_VIEWS_RESULT_H
#define APP_VIEWS_RESULT_H

#include "app/app.h"
#include "diagram/picture.h"
#include "game/outcome.h"

/* Whether the latest ending is the one that counts, and so has stars. */
bool result_has_stars(const struct game *game);

/* "solved", "at par" or "unaided". A clued ladder's second is for trying no wrong word. */
const char *result_star_name(const struct game *game, star which);

/* "Streak 6. Next daily in 6 h 54 min." Adds nothing for a game that is not recorded. */
void result_describe_streak(const struct app *app, buffer *out);

/* Whether today's daily has still to be finished. */
bool result_daily_is_waiting(const struct app *app);

/* "Next daily in 6 h 54 min." */
void result_describe_wait(buffer *out);

/* The ladders that a hunt has found, a line for each. */
void result_list_found(const struct game *game, buffer *out);

/* What else the ending leaves to say: the answer after a surrender, the ladders that a hunt missed,
 * or that there are more to hunt. `by_keys` words it for the screen, not plain mode. */
void result_describe_rest(const struct game *game, bool by_keys, buffer *out);

/* Whether the result goes with a map: not in a hunt, which has its list, and not in a lesson. */
bool result_has_map(const struct app *app);

/* While there are ladders to hunt for, the words that the player has not found are blank. `key`
 * gets a line that says what the signs mean. */
void result_draw_map(struct app *app, int width, int height, picture *drawn, buffer *key);

/* The winning ladder as a sentence, if it fits, for a window with no room for tiles or a map. */
void result_draw_ladder(const struct game *game, int width, int height, picture *drawn);

#endif

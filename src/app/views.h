/* Which view is showing, and what each remembers between commands. */
#ifndef APP_VIEWS_H
#define APP_VIEWS_H

#include "app/ladder_browser.h"
#include "app/tree_browser.h"
#include "game/entry.h"

typedef enum { VIEW_PLAY, VIEW_TREE, VIEW_LADDERS, VIEW_REVIEW } view_id;
#define VIEW_COUNT (VIEW_REVIEW + 1)

/* Front ends edit `row`, and move the selections; the rest changes through app.h. */
struct views {
    view_id current;
    struct board *explored; /* the pair being explored apart from any game; NULL when none is */
    entry row;              /* the word being typed in Play */
    int rungs_scrolled;
    tree_browser *tree;      /* NULL until it is first shown */
    ladder_browser *ladders; /* the same */
    uint32_t review_step;
};

const char *views_name(view_id view);

/* Forgets all that was about an earlier state of the game. `game` may be NULL. */
void views_reset(struct views *views, const struct game *game);

void views_move_in_review(struct views *views, const struct game *game, int steps);

#endif

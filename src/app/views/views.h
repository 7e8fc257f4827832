/* Which view is showing, and what each remembers between commands. */
#ifndef APP_VIEWS_VIEWS_H
#define APP_VIEWS_VIEWS_H

#include "app/menus/menu.h"
#include "app/views/ladder_browser.h"
#include "app/views/tree_browser.h"
#include "game/ladder/review.h"

/* Tab goes round those before VIEW_MENU. */
typedef enum { VIEW_PLAY, VIEW_TREE, VIEW_LADDERS, VIEW_REVIEW, VIEW_MENU } view_id;

/* Front ends edit the seat's row, and move the selections; the rest changes through app.h. */
struct views {
    view_id current;
    struct board *explored; /* the pair being explored apart from any game; NULL when none is */
    struct seat seat;
    uint32_t resets;         /* goes up whenever the game moves on */
    uint32_t wins;           /* goes up with each win that is worth a ripple */
    tree_browser *tree;      /* NULL until it is first shown */
    ladder_browser *ladders; /* the same */
    int pace;                /* how much faster than usual the search plays, as a power of two */
    bool has_frames;         /* the front end draws again and again, so long work is spread out */
    bool has_braille;
    bool wants_playback; /* a command has asked for the search to play */
    uint32_t review_step;
    struct menu menu;
    view_id under_menu; /* the view to go back to from Home */
};

const char *views_name(view_id view);

/* Forgets all that was about an earlier state of the game. */
void views_reset(struct views *views);

void views_free(struct views *views);

void views_move_in_review(struct views *views, const struct game *game, int steps);

#endif

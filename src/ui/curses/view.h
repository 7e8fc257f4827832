/* A view is a small table of operations on the display. Views draw and pass on what the player asks
 * for; they decide nothing. */
#ifndef UI_CURSES_VIEW_H
#define UI_CURSES_VIEW_H

#include "app/views/status.h"
#include "app/views/views.h"
#include "ui/curses/canvas.h"
#include "ui/curses/keyboard.h"

enum {
    ROOMY_ROWS = 18, /* a window this tall has a rule under the title, and all the status lines */
    MOST_BUTTONS = 24,
    MOST_KEYS = 48,
};

/* A stretch of the title line or the key line that can be clicked. */
typedef struct {
    int row, left, right;
    int code;     /* the key that it stands for, or 0 */
    view_id view; /* otherwise, the view that it opens */
} button;

/* What the screen remembers between keys. */
struct display {
    struct app *app;
    palette paints;
    canvas body;   /* where the view was last drawn */
    canvas figure; /* where its diagram was */
    picture drawn; /* that diagram, for the mouse */
    button buttons[MOST_BUTTONS];
    size_t button_count;
    int cursor_row, cursor_column;

    uint64_t key_at;     /* when the key that is being answered came, as clock_steady() counts */
    uint64_t deaf_until; /* keys that were meant for a run that has ended are dropped till then */
    bool is_stopped;     /* Esc or Ctrl-C has been pressed since */

    int frame;       /* how many frames of an animation have been shown; 0 when none is running */
    bool has_waited; /* the last wait ended with no key */
    int interrupted_frame; /* what `frame` was before the key that is being answered */
    uint32_t wins_seen;    /* the app's count of wins, when a ripple was last begun */
    bool copied;           /* the shared result that is showing went to the clipboard */
    int rungs_scrolled;    /* how far above the row the board looks */
    uint32_t resets_seen;  /* the app's count of moves, when that was last put back */
    int list_top;          /* the first row in sight of Review or a menu */
    int page_top, page_rows_below;
};

/* A key, for the last line, the help and the keyboard alike. */
typedef struct {
    int code; /* 0 for a row that only explains */
    const char *name;
    const char *label; /* its word on the last line; NULL keeps it off */
    const char *help;  /* its line in the help; NULL keeps it out */
    /* The command to run or, if it ends in a space, to begin typing. NULL leaves it to `press`. */
    const char *command;
    bool (*applies)(struct display *display); /* NULL means always */
} binding;

/* The operations after `describe` may be NULL. */
typedef struct {
    const binding *keys; /* the most important first, ending with a NULL name */
    int status_lines,
        small_status_lines; /* in a roomy window, and in a small one; -1 leaves it to the game */
    void (*draw)(struct display *display, canvas area);
    void (*describe)(struct app *app, int width, status *out);

    /* It has the first look at a key, and says whether it took it. */
    bool (*press)(struct display *display, const keystroke *key);
    void (*travel)(struct display *display, motion how);
    void (*point)(struct display *display, int row, int column); /* a click within `figure` */

    /* Moves an animation on, and returns the milliseconds until its next frame, or 0 to end it. */
    int (*animate)(struct display *display);
    /* Where more keys come from the game: the next of those, or NULL after the last. */
    const key_offer *(*game_key)(const struct game *game, size_t index);
} view;

extern const view play_view, result_view, tree_view, ladders_view, review_view, menu_view;

/* Shows a reply that is a page, in place of a view. */
extern const view page_view;

/* Whether the reply is one that covers the view. */
bool view_is_a_page(const struct display *display);

/* The view that the app is showing, whether or not a page covers it. */
const view *view_in_hand(const struct app *app);

static inline bool binding_applies(const binding *key, struct display *display)
{
    return !key->applies || key->applies(display);
}

/* The keys of a view that apply now, ending with a NULL name. */
typedef struct {
    binding list[MOST_KEYS];
} key_set;
key_set view_keys(const view *shown, struct display *display);

void display_add_button(struct display *display, canvas line, int left, int right, button meaning);

/* Draws the display's picture, and notes where for the mouse. */
void display_show_picture(struct display *display, canvas area);

#endif

/* A view is a small table of operations on the display. Views draw and pass on what the player asks
 * for; they decide nothing. */
#ifndef UI_CURSES_VIEW_H
#define UI_CURSES_VIEW_H

#include "app/status.h"
#include "game/entry.h"
#include "ui/curses/canvas.h"
#include "ui/curses/keyboard.h"

enum {
    ROOMY_ROWS = 18, /* a window this tall has a rule under the title, and all the status lines */
};

/* Where the tiles being typed in were drawn, for the mouse. */
typedef struct {
    int row, column, pitch;
    int first; /* the tile at `column` */
} tile_places;

/* What the screen remembers between keys. */
struct display {
    struct app *app;
    palette paints;
    canvas body;   /* where the view was last drawn */
    picture drawn; /* and its diagram, if it has one */
    int cursor_row, cursor_column;
    int tab_edges[VIEW_COUNT + 1];
    bool animating;

    int review_top;

    tile_places tiles;
    bool has_side_pane;
    int pane_divide; /* the column of the line before it */
    int page_top, page_rows_below;
};

/* A key, for the last line, the help and the keyboard alike. */
typedef struct {
    int code; /* 0 for a row that only explains */
    const char *name;
    const char *label;   /* on the last line; NULL to stay off it */
    const char *help;    /* NULL to stay out of the help */
    const char *command; /* to run; if it ends in a space, to begin typing. NULL: the view's own */
    bool (*applies)(struct display *display); /* NULL for always */
} binding;

typedef struct {
    const binding *keys; /* most important first; ends with a NULL name */
    int status_lines;    /* when there is room */
    void (*draw)(struct display *display, canvas area);
    void (*describe)(struct display *display, int width, status *out);
    /* Each may be NULL. `press` has the first look at a key, and says whether it took it. */
    bool (*press)(struct display *display, const keystroke *key);
    void (*travel)(struct display *display, motion how);
    void (*point)(struct display *display, int row, int column);
} view;

extern const view play_view, tree_view, ladders_view, review_view;

/* Shows a reply that is a page, in place of a view. */
extern const view page_view;

static inline const view *view_for(view_id id)
{
    static const view *const views[VIEW_COUNT] = {&play_view, &tree_view, &ladders_view,
                                                  &review_view};
    return views[id];
}

static inline bool binding_applies(const binding *key, struct display *display)
{
    return !key->applies || key->applies(display);
}

/* Whether letters are tiles just now, so that no letter can be a key. */
static inline bool display_is_typing(struct display *display)
{
    return app_takes_a_word(display->app);
}

#endif

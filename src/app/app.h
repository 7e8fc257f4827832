/* What both front ends drive: the game in hand, the views of it, and the reply to the last command.
 * A front end passes on what the player asks for (see commands.h) and shows what it finds here. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/ladder_browser.h"
#include "app/library.h"
#include "app/tree_browser.h"
#include "meanings/definitions.h"
#include "store/save.h"
#include "store/settings.h"

#define APP_REVEAL_WARNING "That gives the answer away, and the game will not count as solved."

typedef enum { VIEW_PLAY, VIEW_TREE, VIEW_LADDERS, VIEW_REVIEW, VIEW_COUNT } view_id;

typedef enum {
    REPLY_NONE,
    REPLY_NEWS,
    REPLY_HINT,
    REPLY_REFUSAL,
    REPLY_QUESTION, /* to be answered with commands_answer() */
    REPLY_PAGE,     /* a title line, then more lines than a status line holds */
    REPLY_HELP,     /* a page, to which a front end adds its keys */
} reply_kind;

/* Front ends read the fields, and set only `view` and who watches the lists load. */
struct app {
    struct settings settings;
    struct library library;
    char *folder;   /* of saved games; NULL when there is no home */
    bool recording; /* games are saved and resumed */
    unsigned deals;

    struct game *game; /* NULL when only exploring */
    unsigned changes;  /* counts each time the game, or the place in it, became another */
    struct save *save;
    bool unsaved;           /* the last attempt to save failed */
    struct board *explored; /* set while exploring a pair apart from the game */

    view_id view;
    bool view_asked_for; /* by the last command */
    tree_browser *tree;
    ladder_browser *ladders;
    definitions *meanings; /* NULL without WordNet */
    failure no_meanings;   /* and why */

    reply_kind reply;
    buffer reply_text;
    const char *on_yes; /* the command that a question is about */
    buffer notices;     /* to be shown beside the reply: troubles with files, and notes on lists */
    buffer troubles;    /* every trouble so far, for telling again once the screen is gone */
    buffer shared;      /* the last result shared, likewise */
    bool done;
};

/* Takes over the settings. */
struct app *app_new(struct settings settings, bool recording, const progress *watcher);
void app_free(struct app *app);

/* Forgets the reply and notices, once they have been seen. */
void app_clear_reply(struct app *app);

/* Sets the reply's kind and returns its text, to be added to. */
buffer *app_reply(struct app *app, reply_kind kind);

void app_say(struct app *app, const char *format, ...) __attribute__((format(printf, 2, 3)));
void app_refuse(struct app *app, const char *format, ...) __attribute__((format(printf, 2, 3)));
void app_ask(struct app *app, const char *question, const char *on_yes);
void app_trouble(struct app *app, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Puts the game away, and hands its board, if there was one, to the caller, who must then see to
 * another game. */
struct board *app_leave_game(struct app *app);

/* Puts a game in hand, with its file if it has one, and shows it. Takes over both. */
void app_take_game(struct app *app, struct game *game, struct save *save);

/* Starts exploring a board, which it takes over, or with NULL goes back to the game. */
void app_explore(struct app *app, struct board *board);

/* Applies an event to the game and saves it. */
bool app_apply(struct app *app, event what);

/* Brings the game's file, and the views, up to date with events applied elsewhere. */
void app_catch_up(struct app *app);

/* The board that the views show, and its game, which is NULL while exploring. */
struct board *app_board(const struct app *app);
struct game *app_game(const struct app *app);

bool app_has_view(const struct app *app, view_id view);
void app_show(struct app *app, view_id view);
const char *app_view_name(view_id view);

/* Whether par is to be shown. */
bool app_shows_par(const struct app *app);

tree_browser *app_tree(struct app *app);
bool app_exploring_costs_a_hint(struct app *app);

/* NULL when there are none to show; app_explain_no_ladders() says why. */
ladder_browser *app_ladders(struct app *app);
void app_explain_no_ladders(struct app *app, buffer *out);

/* Whether the Ladders view is waiting for leave to give the answer away. */
bool app_ladders_are_secret(const struct app *app);

/* Shows the ladders from another word, with no filter. */
void app_show_ladders_from(struct app *app, word_id from);

/* Where the board's words are defined. NULL without WordNet, and for a list in another language,
 * whose words only look like English ones. */
definitions *app_meanings(const struct app *app);

/* As definitions_describe(), from those. */
bool app_define(struct app *app, word_id word, size_t limit, buffer *out);

#endif

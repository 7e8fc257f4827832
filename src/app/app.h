/* What both front ends drive. A front end passes on what the player asks for (see commands.h), and
 * shows what it then finds here. The app may hold a game, an exploration, both or neither. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/library.h"
#include "app/profile.h"
#include "app/views/views.h"
#include "meanings/meanings.h"
#include "series/run.h"
#include "store/settings.h"

struct app {
    struct settings settings;
    unsigned deals; /* how many puzzles have been dealt, so that a seed names a run of them */
    struct library library;
    struct profile profile;
    struct run run;
    struct views views;
    struct reply reply;
    bool is_spoken; /* a screen reader may be reading the replies, so none is a table */
    bool done;
};

/* Takes over the settings. */
struct app *app_new(struct settings settings, bool recording, const progress *watcher);
void app_free(struct app *app);

/* Ends any exploration and puts down any game, which stays saved. */
void app_clear(struct app *app);

/* Puts a game in hand, with its file if it has one, and shows it. Takes over both. Returns how the
 * puzzle stood in the record. */
attempt app_take_game(struct app *app, struct game *game, struct save *save);

/* Starts exploring a board, which it takes over, or with NULL goes back to the game. */
void app_explore(struct app *app, struct board *board);

/* Applies an event to the game in hand, saves it, and brings the views up to date. */
bool app_apply(struct app *app, event what);

/* The same for events that a kind of game has applied itself, after the first `known`. */
void app_catch_up(struct app *app, size_t known);

/* The seat, with the settings as they are now. There must be a game. */
struct seat *app_seat(struct app *app);

/* As game_say(), for the open game. */
void app_say(struct app *app, topic about, buffer *out);

/* What the views show: the exploration, or else the game. Each is NULL when there is none. */
struct board *app_board(const struct app *app);
struct game *app_game(const struct app *app);

bool app_has_view(const struct app *app, view_id view);

/* Whether the game in hand is a ladder of the player's own steps, and not what follows one. */
bool app_is_climbing(const struct app *app);
void app_show(struct app *app, view_id view);

/* Shows the next view that there is, or the one before. */
void app_turn_view(struct app *app, bool forwards);

/* Where :back leads from here: to Home, or to somewhere else. It may do neither. */
bool app_back_is_home(const struct app *app);
bool app_can_go_back(const struct app *app);

/* The player's record, brought up to date with the saves. */
const struct record *app_record(struct app *app);

/* The same for showing its figures, with no save taken on trust however many there are. */
const struct record *app_audited_record(struct app *app);

/* Whether the Play view is showing and takes a word, so that letters are not keys. */
bool app_takes_a_word(const struct app *app);

/* There must be a board. */
tree_browser *app_tree(struct app *app);

/* NULL when there are none to show; status_explain_no_ladders() says why. */
ladder_browser *app_ladders(struct app *app);

/* Whether the Ladders view is waiting for leave to give the answer away. */
bool app_ladders_are_secret(const struct app *app);

/* Shows the ladders between two other words, with no filter. */
void app_show_ladders(struct app *app, word_id from, word_id to);

/* There must be a board. */
struct meanings app_meanings(const struct app *app);

/* "CORD: thick string", if there is a clue or a definition. */
void app_add_meaning(struct app *app, word_id word, buffer *out);

#endif

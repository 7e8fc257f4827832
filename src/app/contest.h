/* Carries out what a series asks for: deals its puzzles, runs its clock, and ends its run. */
#ifndef APP_CONTEST_H
#define APP_CONTEST_H

#include "app/begin.h"
#include "game/share.h"
#include "series/series.h"

/* The next puzzle of a series that deals its own. For one that is played in runs, a new run, which
 * is against a friend if `challenge` is not NULL. */
beginning contest_begin(struct app *app, const struct series *series, const char *challenge,
                        failure *why);

/* Call it before and after anything that the player does, and as time passes. It deals the next
 * game of a run, or ends the run if that is over or has been left. True if it has ended it. */
bool contest_keep_up(struct app *app);

/* The open game's. Free it with contest_free_banner(). */
banner contest_banner(const struct app *app);
void contest_free_banner(banner *shown);

/* What the open game's ending meant for its series. */
void contest_add_verdict(const struct app *app, buffer *out);

/* The result that is showing, of a game or of a run. False when there is none. */
bool contest_share(const struct app *app, share_form form, buffer *out);

#endif

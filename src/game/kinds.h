/* The kinds of game that there are. */
#ifndef GAME_KINDS_H
#define GAME_KINDS_H

#include "game/kind.h"

/* The kind that a puzzle is played as. */
const struct game_kind *kinds_for(const struct puzzle *puzzle);

/* Each in turn, and then NULL. */
const struct game_kind *kinds_at(size_t index);

/* NULL when no kind has an event of that name. */
event_kind kinds_event_named(const char *name);

/* The kind whose table has the event; NULL for a common one. */
const struct game_kind *kinds_owner(event_kind kind);

#endif

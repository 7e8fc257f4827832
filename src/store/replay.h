/* Makes a game of a transcript, by applying its events again. */
#ifndef STORE_REPLAY_H
#define STORE_REPLAY_H

#include "game/game.h"
#include "store/transcript.h"

/* The list may have changed since, so a word that was played is let in even if it is not listed
 * now. What followed the result is left out from where another par makes it impossible, so the game
 * may have fewer events than the transcript. NULL when the game itself is impossible. */
struct game *replay(const struct transcript *transcript, const word_table *table, failure *why);

#endif

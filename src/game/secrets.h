/* What is still to be kept from the player, and what it costs to see it. Every such decision is
 * made here, and so are the words that warn of it; app/consent.h asks the player and pays. */
#ifndef GAME_SECRETS_H
#define GAME_SECRETS_H

#include "game/game.h"

typedef enum {
    COST_NOTHING,
    COST_HINT,
    COST_STAR,   /* another try can no longer earn the star for par; the player is not asked */
    COST_SEQUEL, /* the sequel that is being played ends */
    COST_GAME,   /* the puzzle will not count as solved */
} cost;

/* The cost of seeing a game's shortest ladders. An exploration, whose `game` is NULL, has none. */
cost secrets_cost_of_answer(const struct game *game);

/* The same for a puzzle that is not in hand, from how it stands in the record. */
cost secrets_cost_in_record(bool is_decided, const outcome *result);

/* The cost of growing the search from a word, with the target hidden. */
cost secrets_cost_of_growing(const struct game *game, word_id word);

static inline bool secrets_are_kept(const struct game *game)
{
    return secrets_cost_of_answer(game) != COST_NOTHING;
}

/* A search that the player asks to see: outwards from one word and, unless `to` is WORD_NONE, with
 * the ways to another. `game` is the game that it is part of, or NULL in an exploration. */
typedef struct {
    struct board *board;
    const struct game *game;
    word_id from, to;
} showing;

/* Whether it would show the way through some other puzzle. */
bool secrets_would_give_away(const showing *asked, const struct puzzle *other);

/* "That gives the answer away, and the game will not count as solved." `other` is the puzzle that
 * pays, or NULL for the one on the screen. `game` may be NULL where that puzzle is only saved. */
void secrets_warn(const struct game *game, const struct puzzle *other, buffer *out);

/* What the Tree says of its price, or of the hidden goal. Adds nothing when there is neither. */
void secrets_explain_tree(const struct game *game, word_id root, bool grown, bool briefly,
                          buffer *out);

#endif

/* Find them all: after a win at par, the hunt for the other shortest ladders. */
#ifndef GAME_HUNT_HUNT_H
#define GAME_HUNT_HUNT_H

#include "game/game.h"
#include "solver/word_run.h"

typedef struct {
    uint64_t all, found;
    uint64_t everyday, everyday_found; /* the same, of the ladders that need no rare word */
} hunt_score;

hunt_score hunt_score_of(const struct game *game);

/* A ladder that has been found, from the start to the goal. */
word_span hunt_found(const struct game *game, size_t index);

/* Adds up to `limit` shortest ladders that have not been found, end to end, everyday ones first.
 * Each begins with `played`, which begins at either end. Returns how many. */
size_t hunt_add_missing(const struct game *game, word_span played, size_t limit, word_run *out);

/* Whether the latest ending was in a hunt, and was of its last ladder, or its last everyday one. */
bool hunt_has_succeeded(const struct game *game);

/* "3 of 6 found" */
void hunt_describe(const struct game *game, buffer *out);

/* "2 of the others need a rare word." Adds nothing when none does. */
void hunt_describe_rare(const struct game *game, buffer *out);

/* How the hunt came out, after its success or a surrender. */
void hunt_describe_ending(const struct game *game, buffer *out);

#endif

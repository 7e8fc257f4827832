/* The rules of a clued ladder. Rungs are numbered from the start, which is 0. */
#ifndef GAME_CLUED_FILLING_H
#define GAME_CLUED_FILLING_H

#include "game/entry.h"
#include "game/game.h"

extern const event_form filling_events[];
#define EVENT_FILL (&filling_events[0])   /* rung `number` gets its word */
#define EVENT_MISS (&filling_events[1])   /* a word was tried, and was wrong */
#define EVENT_LETTER (&filling_events[2]) /* a hint tells a letter of rung `number` */

typedef struct {
    word_id word;
    bool is_filled;
    uint8_t letters_told;
} rung_fill;

static inline const rung_fill *filling_of(const struct game *game)
{
    return game->state;
}

void *filling_begin(const struct game *game);
bool filling_apply(struct game *game, event what);

/* The first blank rung from this one on, going round, or 0 when there is none. */
uint32_t filling_next_blank(const struct game *game, uint32_t rung, int direction);
/* How many blanks have been filled, and how many there were. */
uint32_t filling_count(const struct game *game);
static inline uint32_t filling_blanks(const struct game *game)
{
    return game->par - !game->puzzle.is_jumbled;
}

/* Starts the row for a rung, with the letters that hints have given. Those that it does not share
 * with the rungs above and below come first, since they are the ones that the clue is about. */
void filling_start_row(const struct game *game, uint32_t rung, entry *row);

#endif

/* Playing a clued ladder: its blank rungs are filled in any order, and a hint gives a letter. */
#ifndef GAME_CLUED_CLUED_H
#define GAME_CLUED_CLUED_H

#include "base/buffer.h"
#include "game/game.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    GUESS_RIGHT,
    GUESS_FITS,    /* a word, and a step from the rungs beside it, but not the one meant */
    GUESS_MISFITS, /* a word, but no step from a rung beside it */
    GUESS_KNOWN,   /* it is on the ladder already */
    GUESS_NO_WORD,
} guess_kind;

/* Judges a word for a rung, and adds why it is wrong. The word of any other blank rung is right
 * too, and changes `*rung`. */
guess_kind filling_judge(const struct game *game, const char *text, uint32_t *rung, buffer *reason);

/* The first blank rung from this one on, going round, or 0 when there is none. */
uint32_t filling_next_blank(const struct game *game, uint32_t rung, int direction);

uint32_t filling_count(const struct game *game);

/* Whether a hint has given the letter at that place. The letters that the rung does not share with
 * the ones above and below come first, since they are the ones that the clue is about. */
bool filling_is_told(const struct game *game, uint32_t rung, size_t place);

/* "Rung 2: thick string", and the letters that hints have given: "C _ _ D". */
void filling_describe(const struct game *game, uint32_t rung, buffer *out);

/* "2 of 6 filled" */
void filling_describe_progress(const struct game *game, buffer *out);

#endif

/* A result to pass on: how the game went and the command that plays the puzzle, with no word
 * between the ends and no path of the player's machine. */
#ifndef GAME_SHARE_H
#define GAME_SHARE_H

#include "game/game.h"

/* The ladder is a grid, a row for each rung, of the letters that are the start's and the goal's. */
typedef enum {
    SHARE_IN_COLOUR, /* as coloured squares, for pasting */
    SHARE_IN_SHAPES, /* as signs of one column, which every terminal has */
    SHARE_IN_WORDS,
} share_form;

/* The game must be decided. */
void share_describe(const struct game *game, share_form form, buffer *out);

/* Whether any row of the grid has the mark of help. */
bool share_marks_help(const struct game *game);

#endif

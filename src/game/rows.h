/* The rows of tiles that the kinds of game have in common. */
#ifndef GAME_ROWS_H
#define GAME_ROWS_H

#include "game/entry.h"
#include "game/game.h"

/* Whether a window is wide enough for the clues and hints to stand beside the rows. If not, the
 * status lines have them. */
bool rows_have_room(const struct seat *seat, int width);

/* Adds a word's tiles to the last rung. `before` is the word that it was reached from, or
 * WORD_NONE. */
void rows_add_word(const struct board *board, word_id word, word_id before, struct rungs *out);

/* Adds the rung that is being typed, with the cursor in it. Only its first `count` tiles are shown,
 * and those past `fitting` are wrong. A letter that was not typed is in lower case, unless the row
 * began blank. */
rung_row *rows_add_entry(const struct board *board, const entry *row, const char *label, int count,
                         int fitting, struct rungs *out);

/* Whether the list has accented letters, for a key_offer. */
bool rows_take_accents(const struct game *game, const struct seat *seat);

/* A `read_row` for a row that began blank. */
bool rows_read_whole(const struct game *game, const struct seat *seat, buffer *word, buffer *said);
bool rows_are_whole(const struct game *game, const struct seat *seat);

#endif

/* The row of tiles in which the next word is typed. It starts as a copy of the current word, and a
 * letter overwrites a tile, so typing a whole word and changing one tile are the same thing. */
#ifndef GAME_ENTRY_H
#define GAME_ENTRY_H

#include "puzzle/verdict.h"

enum { ENTRY_MAX_TILES = WORD_MAX_LETTERS + 8, ENTRY_TILE_BYTES = 96, TILE_ADDED = -1 };

typedef struct {
    char text[ENTRY_TILE_BYTES]; /* one letter; empty in a tile that waits for one */
    int origin;                  /* its place in the current word, or TILE_ADDED */
    bool typed;
} tile;

/* Read the fields freely; change them only through the functions. */
typedef struct {
    const word_table *table; /* whose letters are typed */
    word_form word;
    bool resizable; /* tiles may be added and dropped */
    bool began_blank;
    tile tiles[ENTRY_MAX_TILES];
    int count;
    int cursor;
    int began, ended; /* where the latest run of typing began and ended */
    bool refused;
} entry;

void entry_start(entry *row, const word_table *table, const char *word, bool resizable);

/* Starts a blank row for a word, but for the letters whose bits are set in `told`. */
void entry_start_blank(entry *row, const word_table *table, const char *word, uint64_t told);

/* Adds the row's letters in capitals, with a line for each that is blank: "C _ _ D". */
void entry_spell(const entry *row, buffer *out);

/* Adds the letters of all the tiles. False if a tile has none. */
bool entry_add_letters(const entry *row, buffer *out);

/* Makes the row a copy of the word again. */
void entry_restore(entry *row);

/* Takes the letters of some text, and the marks that join the letter before. Ignores the rest. */
void entry_type(entry *row, const char *text);

/* Gives the letter just typed, or else the one at the cursor, its next accent. */
void entry_accent(entry *row);

/* Moves left and restores that tile. After a refusal it goes on from where the typing ended. */
void entry_backspace(entry *row);

void entry_move(entry *row, int places);
void entry_move_to(entry *row, int place);

/* For a resizable row: opens a tile at the cursor, drops the tile there, drops all from there. */
void entry_insert(entry *row);
void entry_drop(entry *row);
void entry_cut(entry *row);

/* Returns the cursor to where the typing began. The next letter or move restores the row first. */
void entry_refuse(entry *row);

bool entry_is_untouched(const entry *row);

/* Adds the latest run of typing, if that began at the first tile. */
void entry_typed_text(const entry *row, buffer *out);

/* Judges the row as a step from a word, and adds the word that it stands for. Where tiles may be
 * dropped, a shorter word typed over the row will do, and `shown` gets its number of tiles. */
verdict entry_judge(const entry *row, struct board *board, word_id from, buffer *word, int *shown);

#endif

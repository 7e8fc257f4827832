/* A diagram as cells: pieces of text at a row and column, each with a role. A screen gives the
 * roles colours; plain text drops them, so nothing may be told by its role alone. */
#ifndef DIAGRAM_PICTURE_H
#define DIAGRAM_PICTURE_H

#include "text/text.h"
#include "words/dictionary.h"

typedef enum {
    ROLE_PLAIN,
    ROLE_QUIET, /* labels, counts and rare words */
    ROLE_LINE,
    ROLE_STRONG,
    ROLE_ACCENT, /* bars and keys */
    ROLE_MARKED, /* on a shortest ladder; good news */
    ROLE_OWN,    /* the player's own words and changes */
    ROLE_BAD,
    ROLE_TILE,
    ROLE_TILE_START, /* a letter that the start has in the same place */
    ROLE_TILE_GOAL,  /* a letter that the goal has in the same place */
    ROLE_TILE_OPEN,  /* a tile that waits to be typed over */
    ROLE_TILE_TYPED,
    ROLE_TILE_BAD,
    ROLE_TILE_LIT,    /* a tile in the ripple after a win */
    ROLE_DOT,         /* in the flood: a word that has not been reached */
    ROLE_WAVE_START,  /* one that the search from the start has taken */
    ROLE_FRONT_START, /* one that waits in its queue */
    ROLE_WAVE_GOAL,
    ROLE_FRONT_GOAL,
    ROLE_LIMIT
} role;

typedef struct {
    int row, column;
    role look;
    bool selected;
    bool underlined;
    bool is_edge;   /* it is a half block, to be drawn in the colour of its tile */
    word_id word;   /* what a click here means; WORD_NONE for nothing */
    size_t text_at; /* where it starts in the picture's text */
} cell;

/* Zeroed, it is empty. Cells do not overlap. */
typedef struct {
    cell *cells;
    size_t count, capacity;
    buffer text;
} picture;

void picture_clear(picture *drawn);
void picture_free(picture *drawn);

/* Each adds a cell and returns the column after it. */
int picture_add(picture *drawn, cell where, const char *text);
int picture_put(picture *drawn, int row, int column, role look, const char *text);

/* Wraps text into at most `rows` rows, ending in "…" if it does not fit. Returns the row after. */
int picture_wrap(picture *drawn, cell where, int width, int rows, const char *text);

/* Puts a sign of one column in place of whatever single character is there. */
void picture_overlay(picture *drawn, int row, int column, role look, const char *sign);

/* Draws a horizontal line from `column` up to before `end`. */
void picture_line(picture *drawn, int row, int column, int end);

const char *picture_text(const picture *drawn, const cell *piece);

/* NULL where nothing is drawn. */
const cell *picture_cell_at(const picture *drawn, int row, int column);

/* Adds the picture as lines of text, each with its line feed. Reorders the cells. */
void picture_add_lines(picture *drawn, buffer *out);

/* A word as diagrams write it: in capitals, unless it is rare. */
text_word picture_label(const dictionary *words, word_id word);

/* Adds a bar that is `width` columns long for `most`, and visible for anything above 0. */
void picture_add_bar(buffer *out, uint64_t value, uint64_t most, int width);

#endif

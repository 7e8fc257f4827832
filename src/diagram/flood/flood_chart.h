/* A flood as a picture: a dot for every word, in braille, which has eight to a character. Without
 * braille, a character is a shade for the words that it holds. */
#ifndef DIAGRAM_FLOOD_FLOOD_CHART_H
#define DIAGRAM_FLOOD_FLOOD_CHART_H

#include "diagram/flood/flood.h"
#include "diagram/picture.h"

/* From the least pressing to the most: a character shows only its dots of the most pressing kind.
 */
typedef enum {
    DOT_UNREACHED,
    DOT_TAKEN,
    DOT_TAKEN_FROM_GOAL,
    DOT_WAITING,
    DOT_WAITING_FROM_GOAL,
    DOT_LADDER
} dot_kind;

typedef struct {
    const struct flood *flood; /* it is ready */
    int top, left, width, height;
    bool has_braille;
    dot_kind (*kind_of)(const void *search, word_id word);
    const void *search;
    word_span ladder;  /* drawn as a line, with as many of its words as there is room for */
    word_id picked;    /* named beside its dot; may be WORD_NONE */
    bool hides_picked; /* it is only marked */
    bool names_all;    /* on a small island, every word may be named, reached or not */
    bool names_none;   /* the ends are only marked */
} flood_chart;

void flood_chart_draw(const flood_chart *chart, picture *drawn);

/* The word whose dot is nearest to a place in the picture. */
word_id flood_chart_word_at(const flood_chart *chart, int row, int column);

/* The nearest word in a direction from another, or that one if there is none. */
word_id flood_chart_word_beside(const flood_chart *chart, word_id from, int rows, int columns);

#endif

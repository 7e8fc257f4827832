/* A ladder written as a sentence is: from left to right, and on in the next row. */
#ifndef DIAGRAM_STRIP_H
#define DIAGRAM_STRIP_H

#include "diagram/picture.h"
#include "solver/word_run.h"

typedef struct {
    const dictionary *words;
    word_span ladder; /* WORD_NONE for a word that is blanked */
    int word_width;   /* of the widest */
    int left, width;
    size_t quiet;    /* how many of the first words are drawn quietly */
    size_t selected; /* the place of the selected word, or SIZE_MAX */
    role look;
} strip;

/* With nothing selected, and as wide as its own words. */
strip strip_of(const dictionary *words, word_span ladder, int width, role look);

int strip_height(const strip *line);

/* Draws at most `rows` rows from `top`: those round the selected word, or else the last. */
void strip_draw(const strip *line, int top, int rows, picture *drawn);

#endif

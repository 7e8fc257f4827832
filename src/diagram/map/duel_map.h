/* Two ladders from one start on one map. They part and join again at the words that they share. */
#ifndef DIAGRAM_MAP_DUEL_MAP_H
#define DIAGRAM_MAP_DUEL_MAP_H

#include "diagram/picture.h"
#include "solver/word_run.h"

/* Draws nothing if they do not fit. */
void duel_map_draw(const dictionary *words, word_span own, word_span friends, int width, int height,
                   picture *drawn);

#endif

/* One turn of a search, as a panel: the neighbours of the word in hand, under the patterns that
 * found them, and the queue that is left. A word is marked + when it is given another parent, and
 * is in brackets when it is passed over. */
#ifndef DIAGRAM_TRACE_CHART_H
#define DIAGRAM_TRACE_CHART_H

#include "diagram/picture.h"
#include "solver/trace.h"

typedef struct {
    const struct trace *trace;
    uint32_t turn;
    word_id hidden; /* a word that is not to be named, or WORD_NONE */
} trace_chart;

/* The rows that a panel would like: with `is_roomy`, one for each pattern. */
int trace_chart_rows(const trace_chart *chart, bool is_roomy);

/* Draws into `rows` rows from `top`. It needs two. */
void trace_chart_draw(const trace_chart *chart, int top, int width, int rows, picture *drawn);

/* Replaces `out` with the neighbours that have one fate. */
void trace_chart_neighbours(const trace_chart *chart, fate which, word_run *out);

#endif

/* One turn of a search, as a panel: the word in hand, its neighbours sorted three ways, and the
 * queue that is left. */
#ifndef DIAGRAM_TRACE_CHART_H
#define DIAGRAM_TRACE_CHART_H

#include "diagram/picture.h"
#include "solver/trace.h"

typedef struct {
    const struct trace *trace;
    uint32_t turn;
    word_id hidden; /* a word that is not to be named, or WORD_NONE */
} trace_chart;

enum { TRACE_CHART_ROWS = 5 };

/* Draws into `rows` rows from `top`. It needs TRACE_CHART_ROWS, and gives the queue any others. */
void trace_chart_draw(const trace_chart *chart, int top, int width, int rows, picture *drawn);

/* Replaces `out` with the neighbours that have one fate. */
void trace_chart_neighbours(const trace_chart *chart, fate which, word_run *out);

#endif

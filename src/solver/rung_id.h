/* How the words of a set of ladders are named. */
#ifndef SOLVER_RUNG_ID_H
#define SOLVER_RUNG_ID_H

#include <stddef.h>
#include <stdint.h>

/* An index into a set's rungs. The start is rung 0, and each layer's rungs are consecutive. */
typedef uint32_t rung_id;
#define RUNG_NONE UINT32_MAX

typedef struct {
    const rung_id *rungs;
    size_t count;
} rung_span;

#endif

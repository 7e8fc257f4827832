/* Sorts 32-bit ids by a rule that needs context, which C11's qsort() cannot pass. It is a Shell
 * sort, inline with its rule, because nearly every run it is given has under ten ids. */
#ifndef SOLVER_ID_SORT_H
#define SOLVER_ID_SORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The rule must order every pair, so that the result does not depend on the order given. */
static inline void id_sort(uint32_t *ids, size_t count,
                           bool (*before)(const void *context, uint32_t a, uint32_t b),
                           const void *context)
{
    size_t gap = 1;
    while (gap < count / 9)
        gap = 3 * gap + 1;
    for (; gap > 0; gap /= 3) {
        for (size_t i = gap; i < count; i++) {
            uint32_t moving = ids[i];
            size_t at = i;
            for (; at >= gap && before(context, moving, ids[at - gap]); at -= gap)
                ids[at] = ids[at - gap];
            ids[at] = moving;
        }
    }
}

#endif

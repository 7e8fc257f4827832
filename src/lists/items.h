/* The words of a ladder or a pair as people paste them: with any spaces, commas, quotes, brackets
 * or arrows between. */
#ifndef LISTS_ITEMS_H
#define LISTS_ITEMS_H

#include "text/span.h"

/* Takes the next item off `rest`, with what comes before it. Empty when there is none. An item need
 * not be a word. */
span items_take(span *rest);

size_t items_count(span text);

#endif

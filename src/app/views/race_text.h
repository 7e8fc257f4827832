/* What the flood and the race say of themselves. */
#ifndef APP_VIEWS_RACE_TEXT_H
#define APP_VIEWS_RACE_TEXT_H

#include "app/views/tree_browser.h"

/* What a search does and, once it is home, why it did so well or badly. `briefly` is one of them.
 */
void race_text_explain(const tree_browser *browser, size_t runner, bool briefly, buffer *out);

/* "breadth-first took 1,393 words, and found 6 steps." */
void race_text_result(const tree_browser *browser, size_t runner, buffer *out);

/* How many words of the island are taken, waiting and not reached. The flood must be ready. */
void race_text_flood(const tree_browser *browser, buffer *out);

/* The dot that is picked. */
void race_text_picked(const tree_browser *browser, buffer *out);

#endif

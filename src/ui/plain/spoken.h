/* Plain mode for a screen reader: the diagrams as short sentences, and no sign that it would spell
 * out. */
#ifndef UI_PLAIN_SPOKEN_H
#define UI_PLAIN_SPOKEN_H

#include "app/app.h"

void spoken_describe_tree(tree_browser *browser, buffer *out);
void spoken_describe_map(ladder_browser *browser, buffer *out);

/* Adds text with its arrows, stars and dots in words. */
void spoken_add(buffer *out, const char *text);

#endif

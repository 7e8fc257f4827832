/* What the Ladders view says of its ladders. */
#ifndef APP_VIEWS_LADDER_TEXT_H
#define APP_VIEWS_LADDER_TEXT_H

#include "app/views/ladder_browser.h"

/* "6 shortest ladders of 4 steps", with the filters; "ladder 2 of 6"; the player's ladder and the
 * hidden ones. */
void ladder_text_title(ladder_browser *browser, buffer *out);
void ladder_text_position(ladder_browser *browser, buffer *out);
void ladder_text_caption(ladder_browser *browser, buffer *out);

/* "cold → cord → card", with as many words round the selected layer as fit in `width`. */
void ladder_text_spell(ladder_browser *browser, uint64_t rank, int width, buffer *out);

/* The words between the ends that every ladder needs, up to `limit` of them. */
void ladder_text_needs(ladder_browser *browser, size_t limit, buffer *out);

/* "CORD is on 4 of 6 ladders." */
void ladder_text_share(ladder_browser *browser, buffer *out);

#endif

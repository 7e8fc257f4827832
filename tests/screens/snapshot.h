/* A terminal's screen as text that a person can check: its characters, then a letter for the look
 * of each, then what the letters mean. Every line begins with one of two marks. */
#ifndef TESTS_SCREENS_SNAPSHOT_H
#define TESTS_SCREENS_SNAPSHOT_H

#include "base/buffer.h"
#include "session.h"

#include <stdbool.h>

#define SNAPSHOT_TEXT "│"
#define SNAPSHOT_LOOKS "┊"

/* The looks are left out unless `in_colour`. */
void snapshot_add(const session *run, bool in_colour, buffer *out);

/* Finds the first place where the screen shows `text`. */
bool snapshot_find(const session *run, const char *text, VTermPos *place);

#endif

/* The player's settings file: read at the start, and changed a line at a time. */
#ifndef STORE_SETTINGS_FILE_H
#define STORE_SETTINGS_FILE_H

#include "base/buffer.h"
#include "base/failure.h"
#include "store/settings.h"
#include "text/span.h"

/* Applies lines of "option = value". A bad line is skipped, and named by its number in a line of
 * `problems`. `name` is what those call the text. */
void settings_file_parse(struct settings *settings, span text, const char *name, buffer *problems);

/* The same for the system's file and then the player's, as far as there are any. */
void settings_file_load(struct settings *settings, buffer *problems);

/* Adds `text` with an option set to a value, and every other line and comment as it was. */
void settings_file_edit(span text, const char *name, const char *value, buffer *out);

/* The same for the player's file. It is read afresh, so another window's changes are kept. */
bool settings_file_store(const char *name, const char *value, failure *why);

#endif

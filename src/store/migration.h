/* What release 1.0 stored without saying how to read it. That release guessed a file's encoding and
 * a table's column, so its saves and settings may name neither. */
#ifndef STORE_MIGRATION_H
#define STORE_MIGRATION_H

#include "store/transcript.h"
#include "text/span.h"

/* For a save of format 1 or 2 on a list in a file: gives its rules the encoding and the column that
 * yield the words of its digest. If none does, the file has changed or was misread, and they get
 * the first that yield the puzzle's ends. */
void migration_of_list(struct transcript *transcript);

/* Before format 3 a hunt was played a ladder at a time. Each word stepped to becomes a word found.
 */
void migration_of_hunt(struct transcript *transcript);

/* Turns a settings file that is marked as UTF-16 into UTF-8. */
void migration_of_settings(buffer *bytes);

/* Adds a setting's value as UTF-8. One that is not was Windows-1252. */
void migration_add_setting(span value, buffer *out);

#endif

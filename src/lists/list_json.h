/* Lists kept as JSON, or as JSON Lines, which is read as an array of its lines. */
#ifndef LISTS_LIST_JSON_H
#define LISTS_LIST_JSON_H

#include "lists/list_entries.h"

typedef enum { LIST_JSON_READ, LIST_JSON_INVALID, LIST_JSON_NO_MEMORY } list_json_result;

/* Adds nothing to `entries` unless the whole text is read. Holds all of it as a tree meanwhile. */
list_json_result list_json_read(span text, list_entries *entries);

#endif

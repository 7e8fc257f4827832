/* Lists kept as JSON, or as JSON Lines, which is read as an array of its lines. */
#ifndef LISTS_LIST_JSON_H
#define LISTS_LIST_JSON_H

#include "lists/list_code.h"

#include <jansson.h>

/* The whole text is held as a tree. A value, as list_code counts them, takes up to 90 bytes there,
 * so these limits keep the tree under 1 GiB. */
enum { LIST_JSON_BYTES = 32 << 20, LIST_JSON_VALUES = 10500000, LIST_JSON_DEPTH = 8 };

/* Fails if the outlined text is past a limit. Otherwise `*tree` is the caller's to release, or NULL
 * if the text is not valid JSON. */
bool list_json_load(const list_code *outline, const list_entries *entries, json_t **tree,
                    failure *why);

/* Looks inside wrappers such as {"list": [...]}, and tells the note of them. Borrows from `tree`.
 */
json_t *list_json_unwrap(json_t *tree, list_note *note);

/* Empty for anything but a string. */
span list_json_text(const json_t *value);

void list_json_add_words(json_t *tree, list_entries *entries);

#endif

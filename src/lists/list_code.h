/* Lists kept as an array in a program: `words = ['cold', 'warm']`, in any language of that look.
 * JSON with comments or a trailing comma is read this way too. */
#ifndef LISTS_LIST_CODE_H
#define LISTS_LIST_CODE_H

#include "lists/list_entries.h"

/* What a string is there for. */
typedef enum { ROLE_OUTSIDE, ROLE_ITEM, ROLE_KEY, ROLE_VALUE, ROLE_WORD, ROLE_COUNT } string_role;

typedef struct {
    bool is_code;
    span json;     /* the text from its opening bracket on; empty when it cannot be JSON */
    size_t depth;  /* how deeply the brackets nest */
    size_t values; /* keys count too; an array counts as two and an object as three */
    bool closed;   /* no bracket is left open at the end */
    size_t strings[ROLE_COUNT];
} list_code;

/* Takes time in the size of the text only when its beginning looks like code or JSON. */
list_code list_code_outline(span text, list_entries *entries);

void list_code_read(span text, const list_code *outline, list_entries *entries);

#endif

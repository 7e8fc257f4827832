/* Sorts strings by their bytes, which for UTF-8 is code-point order. A radix sort: its time grows
 * in step with the text, where qsort()'s would not. */
#ifndef TEXT_TEXT_SORT_H
#define TEXT_TEXT_SORT_H

#include <stddef.h>
#include <stdint.h>

/* Reorders `starts`, the offsets in `text` of `count` NUL-terminated strings. */
void text_sort(const char *text, uint32_t *starts, size_t count);

#endif

#include "config.h"

#include "lists/items.h"

#include "base/memory.h"

#include <string.h>

/* A hyphen or a dash parts items only with a space after it, so that "ice-cold" stays whole. */
static bool take_separator(span *text)
{
    static const char *const longer[] = {"-->", "->", "=>", "- ", "– ", "— ", "→", "⇒",
                                         "➔",   "➜",  "⟶",  "“",  "”",  "‘",  "’"};
    if ((*text->start | ' ') >= 'a' && (*text->start | ' ') <= 'z')
        return false;
    size_t space = span_space(*text);
    text->start += space;
    if (space > 0 || span_take_any(text, "\r\n,;|\"'`[](){}>") > 0)
        return true;
    for (size_t i = 0; i < ARRAY_LENGTH(longer); i++)
        if (span_take(text, longer[i]))
            return true;
    return false;
}

span items_take(span *rest)
{
    while (!span_is_empty(*rest) && take_separator(rest))
        continue;
    span item = {rest->start, rest->start};
    while (!span_is_empty(*rest) && !take_separator(rest))
        item.end = ++rest->start;
    return item;
}

size_t items_count(span text)
{
    size_t count = 0;
    while (!span_is_empty(items_take(&text)))
        count++;
    return count;
}

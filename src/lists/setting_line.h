/* A line of "option = value", as the settings file and packs have them. */
#ifndef LISTS_SETTING_LINE_H
#define LISTS_SETTING_LINE_H

#include "text/span.h"

enum { SETTING_NAME_SIZE = 81 };

typedef struct {
    char name[SETTING_NAME_SIZE]; /* in lower case, and cut if it is too long to be an option */
    span value;                   /* without the quotes and white space round it */
} setting_line;

/* A line without its comment, which begins with a # at the start or after a space, and trimmed. */
span setting_line_content(span line);

/* False when the line has no equals sign. */
bool setting_line_parse(span line, setting_line *setting);

#endif

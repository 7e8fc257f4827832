/* The lines that plain mode reads: through readline from a terminal, or else as they come. */
#ifndef UI_PLAIN_LINES_H
#define UI_PLAIN_LINES_H

#include <stdbool.h>

typedef struct {
    bool typed;   /* they come from a terminal */
    bool endless; /* the input turned out to have no line ends, and was given up */
    int last_byte;
} line_source;

/* `folder` holds the history, or is NULL. */
line_source lines_open(const char *folder);
void lines_close(const line_source *source);

/* The next line as UTF-8, for the caller to free. NULL at the end, or after a signal to end. A line
 * that is too long is cut, but is still longer than COMMAND_LINE_LIMIT. */
char *lines_read(line_source *source, const char *prompt);

#endif

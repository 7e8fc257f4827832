/* The text that people read, in their language. A message is a whole sentence or a whole label, so
 * that a translator can reorder it, numbering its arguments where need be. What programs read is
 * never marked. The screen tests link a stand-in for this file. */
#ifndef BASE_MESSAGE_H
#define BASE_MESSAGE_H

#include <stdint.h>

const char *message_of(const char *text) __attribute__((format_arg(1), returns_nonnull));
const char *message_for(const char *one, const char *many, uint64_t count)
    __attribute__((format_arg(1), format_arg(2), returns_nonnull));

#define _(text) message_of(text)
#define PLURAL(one, many, count) message_for(one, many, count)

/* For text in a table, which goes through _() where it is used. */
#define N_(text) text

#endif

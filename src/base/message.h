/* The text that people read, in their language. A message is a whole sentence or a whole label, so
 * that a translator can reorder it, numbering its arguments where need be. What programs read is
 * never marked.  */
#ifndef BASE_MESSAGE_H
#define BASE_MESSAGE_H

#include <stdbool.h>
#include <stdint.h>

/* Names the folder of the catalogues. Until then all is in English. The locale is first looked at
 * when a message is needed, which a quick answer never does. */
void message_start(const char *folder);

/* Turns translation off, for what programs read, and on again. */
void message_translate(bool on);

const char *message_of(const char *text) __attribute__((format_arg(1), returns_nonnull));
const char *message_for(const char *one, const char *many, uint64_t count)
    __attribute__((format_arg(1), format_arg(2), returns_nonnull));

#define _(text) message_of(text)
#define PLURAL(one, many, count) message_for(one, many, count)

/* For text in a table, which goes through _() where it is used. */
#define N_(text) text

#endif

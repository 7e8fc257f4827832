/* From bytes in any common encoding to valid UTF-8. */
#ifndef LISTS_LIST_ENCODING_H
#define LISTS_LIST_ENCODING_H

#include "base/buffer.h"
#include "base/failure.h"
#include "base/progress.h"
#include "words/span.h"

typedef struct {
    span text;         /* has no byte-order mark; borrows the given bytes if they were UTF-8 */
    const char *guess; /* a phrase for the user when the encoding was guessed, else NULL */
    buffer converted;
} list_text;

/* `encoding` is a name that iconv knows, or NULL to go by a byte-order mark or else guess. Bytes
 * that mean nothing in it become U+FFFD. Fails only on an unknown name, leaving nothing to free. */
bool list_decode(span bytes, const char *encoding, const progress *watcher, list_text *out,
                 failure *why);
void list_text_free(list_text *decoded);

/* Whether a byte is a control that has no place in text. NUL, white space and Escape have one. */
static inline bool list_is_control(unsigned byte)
{
    return byte > 0 && byte < ' ' && (byte < '\t' || byte > '\r') && byte != '\033';
}

#endif

/* Tells text from the other things that get named in its place: archives, workbooks, documents
 * and plain binary data. It goes by content, never by the file's name. */
#ifndef LISTS_LIST_KIND_H
#define LISTS_LIST_KIND_H

#include "base/failure.h"
#include "words/span.h"

/* How many bytes at the start of a file are looked at. */
enum { LIST_KIND_HEAD = 4096 };

/* Fails with what the file is and what to do about it. `encoding` is as for list_decode(). */
bool list_kind_is_text(span bytes, const char *name, const char *encoding, failure *why);

#endif

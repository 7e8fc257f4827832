/* The bytes of a file or of standard input, read no further than they are asked for, so that
 * endless input can be refused. */
#ifndef LISTS_LIST_BYTES_H
#define LISTS_LIST_BYTES_H

#include "base/buffer.h"
#include "base/failure.h"
#include "base/progress.h"
#include "words/span.h"

typedef struct {
    const char *name; /* what messages call the input */
    span bytes;       /* the bytes read so far; each fill may move them */
    int descriptor;
    bool is_standard_input;
    bool ended;
    uint64_t file_size; /* 0 when it is not known */
    buffer room;
    bool mapped; /* the bytes are not in `room` */
} list_bytes;

/* What messages call the input at `path`. */
const char *list_bytes_name(const char *path);

/* "-" is standard input. After a failure there is nothing to close. */
bool list_bytes_open(list_bytes *input, const char *path, failure *why);
void list_bytes_close(list_bytes *input);

/* Reads on until at least `size` bytes are held or the input ends. */
bool list_bytes_fill(list_bytes *input, size_t size, const progress *watcher, failure *why);

/* Reads to the end, and fails as list_bytes_fit() does if there are more than `limit` bytes. */
bool list_bytes_finish(list_bytes *input, size_t limit, const char *what, const progress *watcher,
                       failure *why);

/* Fails when `size` is past the limit for `what`, a phrase such as "a word list". */
bool list_bytes_fit(const char *name, uint64_t size, size_t limit, const char *what, failure *why);

#endif

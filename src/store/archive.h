/* The saved games in the state folder: a file for each, in games/ while it is being played
 * or practised, and else in finished/. Everything here only reads. */
#ifndef STORE_ARCHIVE_H
#define STORE_ARCHIVE_H

#include "store/transcript.h"

#define ARCHIVE_UNFINISHED "games"
#define ARCHIVE_FINISHED "finished"
#define ARCHIVE_SUFFIX ".game"

/* An empty file of a game's name with this added says that the game went on in a copy. */
#define ARCHIVE_CONTINUED ".continued"

typedef struct {
    char *path;
    uint64_t changed; /* in nanoseconds */
} archive_entry;

/* Zeroed, it is empty. */
typedef struct {
    archive_entry *entries;
    size_t count, capacity;
} archive_listing;

/* Adds the games of one part whose names begin with `prefix`, the latest played first. Leaves out
 * those that went on in a copy. `folder` may be NULL. */
void archive_list(const char *folder, const char *part, const char *prefix, archive_listing *out);
void archive_listing_free(archive_listing *listing);

/* How the names of a daily's files begin. Other games share one beginning. */
void archive_add_prefix(buffer *out, puzzle_origin origin);

/* How the names of a puzzle's files end, before the suffix. */
void archive_add_puzzle(buffer *out, const struct game *game);

/* Whether a game of the same puzzle has been finished. Reads only names. */
bool archive_has_finished(const char *folder, const struct game *game);

/* The message follows the file's name. Free the transcript either way. */
bool archive_read(const char *path, struct transcript *transcript, failure *why);

/* The record of every game that can be read. Adds a line to `problems` about those that cannot. */
record archive_tally(const char *folder, date today, buffer *problems);

#endif

/* The saved games in the state folder: a file for each, in games/ while it is being played or
 * practised, in put-away/ if the player has done with it unfinished, and else in finished/. */
#ifndef STORE_ARCHIVE_H
#define STORE_ARCHIVE_H

#include "store/transcript.h"

#include <sys/stat.h>

#define ARCHIVE_UNFINISHED "games"
#define ARCHIVE_FINISHED "finished"
#define ARCHIVE_PUT_AWAY "put-away"
#define ARCHIVE_SUFFIX ".game"
#define ARCHIVE_CONTINUED ".continued"

enum { ARCHIVE_PARTS = 3 };
extern const char *const archive_parts[ARCHIVE_PARTS];

typedef struct {
    char *path;
    uint64_t changed; /* when it was last played, in nanoseconds */
} archive_entry;

/* Zeroed, it is empty. */
typedef struct {
    archive_entry *entries;
    size_t count, capacity;
} archive_listing;

/* Adds the games of one part whose names hold `pattern`, the latest played first. Leaves out
 * those that went on in a copy. `folder` may be NULL. */
void archive_list(const char *folder, const char *part, const char *pattern, archive_listing *out);

/* The same for the files that may be of one puzzle, in every part. A daily's are named for its
 * date. */
void archive_list_puzzle(const char *folder, uint64_t puzzle, const date *day,
                         archive_listing *out);

void archive_listing_free(archive_listing *listing);

/* How the names of a puzzle's files begin: a daily's with its date, and all others alike. */
void archive_add_prefix(buffer *out, const struct puzzle *puzzle);

/* A name for a new file of a puzzle, without the suffix. It ends with the puzzle's identity. */
void archive_add_name(buffer *out, const struct puzzle *puzzle);

/* The path of the empty file which says that a game went on in a copy. The caller frees it. */
char *archive_marker_of(const char *path);

/* Free the transcript either way. */
bool archive_read(const char *path, struct transcript *transcript, failure *why);

/* How one puzzle stands in the record. Reads only the files that are named for it. */
attempt archive_standing(const char *folder, const struct puzzle *asked);

/* Moves a file to another part, and returns its new path for the caller to free, or NULL. */
char *archive_move(const char *folder, const char *path, const char *part, failure *why);

/* When a file was last changed, in nanoseconds. */
uint64_t archive_changed_at(const struct stat *status);

#endif

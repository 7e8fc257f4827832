/* Keeps one game's file up to date while it is played.
 *
 * A file appears whole, by a rename, and after that is only appended to, one write for each change.
 * So killing the program at any moment loses nothing that was shown. The file is locked while it
 * is open, and two terminals never write to the same one. */
#ifndef STORE_SAVE_H
#define STORE_SAVE_H

#include "store/transcript.h"

struct save;

/* For a game that has no file yet. The first save_update() that can makes one. */
struct save *save_new(const char *folder, uint64_t digest);

typedef enum { SAVE_OPENED, SAVE_IN_USE, SAVE_UNREADABLE } save_opening;

/* Takes over an existing file and reads it. One that is in use is read too, and its game would go
 * on in a copy. Free the transcript and close `*opened` whatever happens. */
save_opening save_open(const char *folder, const char *path, struct save **opened,
                       struct transcript *transcript, failure *why);

/* Leaves the opened file exactly as it is, and goes on in a copy that takes its place. */
void save_branch(struct save *save, uint64_t digest);

/* Says that the game was replayed from the opened file, and makes that the latest played. */
void save_resume(struct save *save, const struct game *game);

/* Says that the game has been given a challenge. `save` may be NULL. */
void save_note_challenge(struct save *save);

/* Writes what has happened since the last success. After a failure the file is as it was. */
bool save_update(struct save *save, const struct game *game, failure *why);

/* Puts on record that a puzzle's answer was shown while its game was not in hand. This is an
 * attempt of its own, so the game's file, which another terminal may have open, need not be
 * touched. */
bool save_reveal(const char *folder, const struct puzzle *puzzle, failure *why);

/* For a game that is left for another. Practice is not to be resumed, and a file in which nothing
 * was done is removed, so that skipped puzzles do not pile up. A rated puzzle cannot be skipped. */
void save_set_aside(struct save *save, const struct game *game);

/* When its game was begun. 0 for NULL. */
uint64_t save_began(const struct save *save);

/* Empty while there is no file. `save` may be NULL. */
const char *save_path(const struct save *save);

void save_close(struct save *save);

#endif

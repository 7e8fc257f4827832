/* What is the player's: the state folder, the record, and the open game with its file. */
#ifndef APP_PROFILE_H
#define APP_PROFILE_H

#include "app/reply.h"
#include "store/ledger.h"
#include "store/save.h"

#include <stdbool.h>

/* Read the fields freely; change them only through the functions. */
struct profile {
    char *folder;      /* the state folder; NULL when there is no home */
    bool recording;    /* games are saved and resumed */
    struct game *game; /* NULL when there is none */
    struct save *save; /* NULL when the game is not being saved */
    struct ledger ledger;
    bool unsaved; /* the last try at saving failed */
};

struct profile profile_new(bool recording);
void profile_free(struct profile *profile, struct reply *reply);

/* Where games are saved and resumed from. NULL when they are not. */
const char *profile_folder(const struct profile *profile);

/* The game in hand, if it is being played and is not a lesson; else NULL. */
const struct game *profile_unfinished_game(const struct profile *profile);

/* Takes over a game and its file, if it has one. No game may be open. */
void profile_take(struct profile *profile, struct game *game, struct save *save,
                  struct reply *reply);

/* Brings the file up to date. A failure is told once, and the next call tries again. */
void profile_save(struct profile *profile, struct reply *reply);

/* Closes the game, and gives its board to the caller. NULL when there was no game. */
struct board *profile_put_down(struct profile *profile, struct reply *reply);

#endif

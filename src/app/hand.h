/* The game in hand, if there is one, and the file that it is saved in. */
#ifndef APP_HAND_H
#define APP_HAND_H

#include "app/reply.h"
#include "store/ledger.h"
#include "store/save.h"

/* Read the fields freely; change them only through the functions. */
struct hand {
    char *folder;      /* the state folder; NULL when there is no home */
    bool recording;    /* games are saved and resumed */
    struct game *game; /* NULL when there is none */
    struct save *save; /* NULL when the game is not being saved */
    struct ledger ledger;
    bool unsaved; /* the last try at saving failed */
};

struct hand hand_new(bool recording);
void hand_free(struct hand *hand, struct reply *reply);

/* Where games are saved and resumed from. NULL when they are not. */
const char *hand_folder(const struct hand *hand);

/* The game in hand, if it is being played and is not a lesson; else NULL. */
const struct game *hand_unfinished_game(const struct hand *hand);

/* Takes over a game and its file, if it has one. The hand must be empty. */
void hand_take(struct hand *hand, struct game *game, struct save *save, struct reply *reply);

/* Brings the file up to date. A failure is told once, and the next call tries again. */
void hand_save(struct hand *hand, struct reply *reply);

/* Empties the hand, and gives the game's board to the caller. NULL when there was no game. */
struct board *hand_put_down(struct hand *hand, struct reply *reply);

#endif

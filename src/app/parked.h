/* The unfinished games that are saved and are not in hand, the one played last first. */
#ifndef APP_PARKED_H
#define APP_PARKED_H

#include "app/profile.h"
#include "base/failure.h"

typedef struct {
    char *path;
    bool readable; /* it has a transcript */
    bool playable; /* and its word list is there too */
    struct transcript transcript;
    failure why; /* what is wrong with a file that is not playable */
} parked_game;

typedef struct {
    parked_game *games;
    size_t count;
} parked_games;

parked_games parked_list(const struct profile *profile);
void parked_free(parked_games *parked);

/* By its number in the list, from 1, or by the name of its file. NULL when there is none. */
const parked_game *parked_find(const parked_games *parked, const char *name);

#endif

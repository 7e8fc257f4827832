/* The unfinished games that are saved and are not in hand, the one played last first. */
#ifndef APP_PARKED_H
#define APP_PARKED_H

#include "app/hand.h"

typedef struct {
    char *path;
    bool readable;
    struct transcript transcript;
    failure why; /* what is wrong with a file that is not readable */
} parked_game;

typedef struct {
    parked_game *games;
    size_t count;
} parked_games;

parked_games parked_list(const struct hand *hand);
void parked_free(parked_games *parked);

#endif

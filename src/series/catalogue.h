/* The series that there are. */
#ifndef SERIES_CATALOGUE_H
#define SERIES_CATALOGUE_H

#include "series/series.h"

extern const struct series single_series, lesson_series, pack_series, rated_series, rush_series,
    challenge_series;

/* A puzzle with a challenge is played as that, and the series of its source says what comes next.
 */
const struct series *series_of(const struct puzzle *puzzle);
const struct series *series_of_source(const struct source *source);

/* Whether a game is being played in a run. */
static inline bool series_is_running(const struct game *game)
{
    return game && series_of(&game->puzzle)->run_is_over && !game_is_decided(game);
}

#endif

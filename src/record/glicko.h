/* Mark Glickman's Glicko-2: a rating, how unsure it is, and how much it is thought to swing. */
#ifndef RECORD_GLICKO_H
#define RECORD_GLICKO_H

#include <stddef.h>

typedef struct {
    double rating, deviation, volatility;
} glicko;

/* An opponent's rating and deviation, and the player's score from 0 to 1. */
typedef struct {
    double rating, deviation, score;
} glicko_game;

/* The player after one rating period, of at least one game. `tau` limits changes of volatility. */
glicko glicko_after(glicko player, const glicko_game *games, size_t count, double tau);

#endif

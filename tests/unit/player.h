/* An app to drive as a player would, with the scratch folder for its state. */
#ifndef TESTS_PLAYER_H
#define TESTS_PLAYER_H

#include "app/app.h"

struct app *player_start(void);

/* The same, with options such as "words=large" that have spaces between. */
struct app *player_start_with(const char *options);

/* Runs commands with semicolons between, and returns the last reply. y and n answer a question. */
const char *player_run(struct app *app, const char *lines);

/* The same, but returns all that plain mode would print for the last. It lasts until the next. */
const char *player_read(struct app *app, const char *lines);

/* COLD to WARM, after some commands. */
struct app *player_in_game(const char *lines);

/* Plays a shortest ladder from where the player stands. */
void player_solve(struct app *app);

/* Copies a folder of tests/saves/ to the state folder. */
void player_copy_saves(const char *name);

/* The record, as `stats` would work it out now. Its attempts are freed already. */
struct record player_record(void);

#endif

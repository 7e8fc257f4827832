/* The signals that end or pause the program, while a front end waits for the player. They are
 * blocked except during the wait, so none can slip in between a look at the flags and the wait, and
 * the game is always saved and the terminal restored before one takes effect. */
#ifndef UI_SIGNALS_H
#define UI_SIGNALS_H

#include <stdbool.h>

/* `pausing` says whether Ctrl-Z is caught too. */
void signals_catch(bool pausing);
void signals_release(void);

/* As waiting_for_input(), letting the caught signals in meanwhile. */
bool signals_wait_for_input(int milliseconds);

bool signals_ask_to_end(void);

/* Whether long work should stop. A Ctrl-C that stops it does not end the program too. */
bool signals_take_interrupt(void);

/* True once for each request. */
bool signals_ask_to_pause(void);

/* If a signal asked the program to end, ends it by that signal, as the sender expects. */
void signals_pass_on(void);

#endif

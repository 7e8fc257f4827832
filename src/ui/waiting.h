/* The only place where the screen waits. The screen tests link a stand-in for this file, and so
 * learn the moment at which a key has been answered. */
#ifndef UI_WAITING_H
#define UI_WAITING_H

#include <signal.h>
#include <stdbool.h>

/* Sleeps, under this signal mask, until standard input can be read or a signal comes. Returns false
 * when the time runs out first. A negative time never does. */
bool waiting_for_input(int milliseconds, const sigset_t *mask);

#endif

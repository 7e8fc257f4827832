/* The whole program in a process of its own, drawing through curses and a pseudo-terminal into
 * libvterm. Each function returns once the program has done all that it was given to do. */
#ifndef TESTS_SCREENS_SESSION_H
#define TESTS_SCREENS_SESSION_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>
#include <vterm.h>

typedef struct {
    int rows, columns;
    uint64_t microseconds; /* the time at which the next run starts */
    char program[4200];    /* its path, beside which it looks for the catalogues */
    VTerm *terminal;
    bool shows_cursor;
    pid_t process; /* 0 when the program is not running */
    int keys, ticks;
    bool has_timer;
} session;

/* `arguments` has spaces between. Ends the run before, if there is one. */
void session_run(session *run, const char *arguments);
void session_end(session *run);

void session_send(session *run, const char *bytes);
void session_resize(session *run, int columns, int rows);

/* Lets the program's timer run out. False when it has none. */
bool session_tick(session *run);

#endif

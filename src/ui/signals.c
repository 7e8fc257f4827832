#include "config.h"

#include "ui/signals.h"

#include "base/memory.h"
#include "ui/waiting.h"

#include <stdio.h>

static const int caught[] = {SIGHUP,  SIGINT,  SIGQUIT,   SIGTERM, SIGTSTP, SIGUSR1,
                             SIGUSR2, SIGALRM, SIGVTALRM, SIGPIPE, SIGXCPU};

static sigset_t usual_mask;
static struct sigaction usual_actions[ARRAY_LENGTH(caught)];
static volatile sig_atomic_t ending_signal, pause_asked;

static void note_signal(int number)
{
    if (number == SIGTSTP)
        pause_asked = 1;
    else
        ending_signal = number;
}

/* Curses and readline handle SIGWINCH, and leave alone the signals that have a handler. */
void signals_catch(bool pausing)
{
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGWINCH);
    for (size_t i = 0; i < ARRAY_LENGTH(caught); i++) {
        bool wanted = pausing || caught[i] != SIGTSTP;
        if (wanted)
            sigaddset(&blocked, caught[i]);
        sigaction(caught[i], wanted ? &(struct sigaction){.sa_handler = note_signal} : NULL,
                  &usual_actions[i]);
    }
    sigprocmask(SIG_BLOCK, &blocked, &usual_mask);
}

void signals_release(void)
{
    sigprocmask(SIG_SETMASK, &usual_mask, NULL);
    for (size_t i = 0; i < ARRAY_LENGTH(caught); i++)
        sigaction(caught[i], &usual_actions[i], NULL);
}

bool signals_wait_for_input(int milliseconds)
{
    return waiting_for_input(milliseconds, &usual_mask);
}

bool signals_ask_to_end(void)
{
    return ending_signal != 0;
}

static bool is_pending(int number)
{
    sigset_t pending;
    return sigpending(&pending) == 0 && sigismember(&pending, number) == 1;
}

bool signals_take_interrupt(void)
{
    sigset_t interrupt;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    int taken;
    return is_pending(SIGINT) ? sigwait(&interrupt, &taken) == 0
                              : is_pending(SIGTERM) || is_pending(SIGHUP);
}

bool signals_ask_to_pause(void)
{
    bool asked = pause_asked;
    pause_asked = 0;
    return asked;
}

void signals_pass_on(void)
{
    if (ending_signal) {
        fflush(stdout);
        raise(ending_signal);
    }
}

#include "config.h"

#include "ui/curses/terminal.h"

#include "base/memory.h"
#include "ui/waiting.h"

#include <curses.h>
#include <signal.h>
#include <string.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

enum { ESCAPE_MILLISECONDS = 25, MOST_EMPTY_READS = 1000 };

static const int caught_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

static SCREEN *screen;
static bool has_paste_mode, has_mouse_mode;
static bool hung_up;
static sigset_t usual_mask;
static struct sigaction usual_actions[ARRAY_LENGTH(caught_signals)];
static volatile sig_atomic_t ending_signal, stop_asked;

static void note_signal(int number)
{
    if (number == SIGTSTP)
        stop_asked = 1;
    else
        ending_signal = number;
}

/* The signals are blocked except while waiting, so none can slip in between a look at the flags
 * and the wait. Curses handles SIGWINCH, and leaves alone those that have a handler. */
static void catch_signals(void)
{
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGWINCH);
    for (size_t i = 0; i < ARRAY_LENGTH(caught_signals); i++) {
        sigaddset(&blocked, caught_signals[i]);
        sigaction(caught_signals[i], &(struct sigaction){.sa_handler = note_signal},
                  &usual_actions[i]);
    }
    sigprocmask(SIG_BLOCK, &blocked, &usual_mask);
}

static void release_signals(void)
{
    sigprocmask(SIG_SETMASK, &usual_mask, NULL);
    for (size_t i = 0; i < ARRAY_LENGTH(caught_signals); i++)
        sigaction(caught_signals[i], &usual_actions[i], NULL);
}

/* Bracketed paste, and the SGR form of mouse report, without which clicks stop at column 223. */
static void set_extra_modes(bool on)
{
    if (has_paste_mode)
        printf("\033[?2004%c", on ? 'h' : 'l');
    if (has_mouse_mode)
        printf("\033[?1006%c", on ? 'h' : 'l');
    fflush(stdout);
}

/* Asked before curses starts, because newterm() succeeds for TERM=dumb, and writes to it. */
static bool can_address_cursor(void)
{
    int problem;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        setupterm(NULL, STDOUT_FILENO, &problem) != OK)
        return false;
    bool can = cursor_address != NULL;
    /* Terminals old enough to have no mouse may not know to ignore the request. */
    has_paste_mode = key_mouse != NULL;
    del_curterm(cur_term);
    return can;
}

bool terminal_open(bool mouse)
{
    if (!can_address_cursor())
        return false;
    catch_signals();
    screen = newterm(NULL, stdout, stdin);
    if (!screen) {
        release_signals();
        return false;
    }
    memory_before_exit(terminal_close);
    raw();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_MILLISECONDS);
    has_mouse_mode = mouse && has_paste_mode;
    if (mouse) {
        mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
        mouseinterval(0);
    }
    set_extra_modes(true);
    return true;
}

void terminal_close(void)
{
    if (!screen)
        return;
    set_extra_modes(false);
    endwin();
    delscreen(screen);
    screen = NULL;
    release_signals();
}

void terminal_suspend(void)
{
    set_extra_modes(false);
    endwin();
    /* While the shell has the terminal there is nothing to restore, so signals act as usual. */
    release_signals();
    kill(0, SIGTSTP);
    tcdrain(STDOUT_FILENO); /* after `bg`, this stops again until `fg` */
    catch_signals();
    refresh();
    set_extra_modes(true);
    raise(SIGWINCH); /* the window may have changed meanwhile */
}

int terminal_read(int milliseconds)
{
    /* Input that is always ready and never gives a key has ended, though no signal said so. */
    for (int empty_reads = 0; !hung_up && !ending_signal;
         hung_up = ++empty_reads > MOST_EMPTY_READS) {
        if (stop_asked) {
            stop_asked = 0;
            terminal_suspend();
        }
        int key = getch();
        if (key != ERR)
            return key;
        if (!waiting_for_input(milliseconds, &usual_mask))
            return TERMINAL_NOTHING;
    }
    return TERMINAL_GONE;
}

void terminal_pass_on_signal(void)
{
    if (ending_signal) {
        fflush(stdout);
        raise(ending_signal);
    }
}

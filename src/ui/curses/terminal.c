#include "config.h"

#include "ui/curses/terminal.h"

#include "base/memory.h"
#include "base/message.h"
#include "ui/output.h"
#include "ui/signals.h"

#include <curses.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

enum { ESCAPE_MILLISECONDS = 25, MOST_EMPTY_READS = 1000 };

static SCREEN *screen;
static bool has_paste_mode, has_mouse_mode;
static bool hung_up;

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
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return false;
    if (setupterm(NULL, STDOUT_FILENO, &problem) != OK) {
        output_note(_("this system has no description of the terminal '%.40s', so the game is in "
                      "plain mode: set TERM=xterm-256color, or install its terminfo entry"),
                    getenv("TERM") ? getenv("TERM") : "");
        return false;
    }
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
    signals_catch(true);
    screen = newterm(NULL, stdout, stdin);
    if (!screen) {
        signals_release();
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
    signals_release();
}

void terminal_suspend(void)
{
    set_extra_modes(false);
    endwin();
    /* While the shell has the terminal there is nothing to restore, so signals act as usual. */
    signals_release();
    kill(0, SIGTSTP);
    tcdrain(STDOUT_FILENO); /* after `bg`, this stops again until `fg` */
    signals_catch(true);
    refresh();
    set_extra_modes(true);
    raise(SIGWINCH); /* the window may have changed meanwhile */
}

int terminal_read(int milliseconds)
{
    /* Input that is always ready and never gives a key has ended, though no signal said so. */
    for (int empty_reads = 0; !hung_up && !signals_ask_to_end();
         hung_up = ++empty_reads > MOST_EMPTY_READS) {
        if (signals_ask_to_pause())
            terminal_suspend();
        int key = getch();
        if (key != ERR)
            return key;
        if (!signals_wait_for_input(milliseconds))
            return TERMINAL_NOTHING;
    }
    return TERMINAL_GONE;
}

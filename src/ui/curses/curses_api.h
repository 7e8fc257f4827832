/* The curses header, without its move(), whose name the solver has for a type. */
#ifndef UI_CURSES_CURSES_API_H
#define UI_CURSES_CURSES_API_H

#define NCURSES_NOMACROS
#define move curses_move
#include <curses.h>
#undef move

#endif

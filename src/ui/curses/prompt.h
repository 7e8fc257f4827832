/* The command line inside the game: GNU readline, with its history, completion and the user's
 * ~/.inputrc, while curses keeps the terminal. Readline is fed keys through its callback interface
 * and draws nothing; the frame draws its line. Readline is one per process, and so is this. */
#ifndef UI_CURSES_PROMPT_H
#define UI_CURSES_PROMPT_H

#include "ui/curses/keyboard.h"

/* `folder` holds the history, or is NULL. `redraw` is called while readline waits for the rest of
 * a key sequence. Nothing is read until the prompt is first opened. */
void prompt_prepare(const char *folder, void (*redraw)(void *context), void *context);
void prompt_finish(void);

/* Opens it with `lead` before the line, and some text already typed. */
void prompt_open(const char *lead, const char *text);
void prompt_close(void);
bool prompt_is_open(void);

/* Whether Esc means something to readline just now: it leaves vi's insert mode, and ends a search.
 */
bool prompt_keeps_escape(void);

/* Returns the line, as UTF-8 for the caller to free, when the key enters one. Else NULL. */
char *prompt_press(const keystroke *key);

/* Adds the prompt and the line as UTF-8, and returns the size of what is before the cursor. */
size_t prompt_text(buffer *out);

/* The completions that the last key listed, or why it was refused; else empty. */
const char *prompt_remark(void);

#endif

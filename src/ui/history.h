/* Readline's history, kept in the state folder. Each line is appended as it is entered, so that two
 * windows do not lose each other's. Readline is one per process, and so is this. */
#ifndef UI_HISTORY_H
#define UI_HISTORY_H

/* `folder` may be NULL, and must last until history_close(). */
void history_open(const char *folder);
void history_remember(const char *line);
void history_close(void);

#endif

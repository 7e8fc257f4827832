/* Tab completion of commands, for every use of readline. */
#ifndef UI_COMPLETION_H
#define UI_COMPLETION_H

#include <stdbool.h>

/* Call it before readline is first used, so that the user's ~/.inputrc has the last word. With
 * `after_colon`, only a line that begins with a colon is a command. */
void completion_install(bool after_colon);

#endif

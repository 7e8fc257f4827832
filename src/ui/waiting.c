#include "config.h"

#include "ui/waiting.h"

#include <sys/select.h>
#include <unistd.h>

bool waiting_for_input(int milliseconds, const sigset_t *mask)
{
    struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    return pselect(STDIN_FILENO + 1, &input, NULL, NULL, milliseconds < 0 ? NULL : &limit, mask) !=
           0;
}

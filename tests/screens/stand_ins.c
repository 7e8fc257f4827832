#include "config.h"

#include "stand_ins.h"

#include "base/clock.h"
#include "ui/waiting.h"

#include <stdlib.h>
#include <sys/select.h>
#include <unistd.h>

static uint64_t now, noise;
static int tick_pipe;

void stand_ins_start(uint64_t microseconds, int ticks)
{
    now = microseconds;
    tick_pipe = ticks;
}

uint64_t clock_wall(void)
{
    return ++now;
}

uint64_t clock_steady(void)
{
    return now / 1000;
}

uint64_t clock_noise(void)
{
    return ++noise;
}

bool waiting_for_input(int milliseconds, const sigset_t *mask)
{
    if (milliseconds == 0)
        return false;
    char byte = milliseconds < 0 ? STAND_IN_IDLE : STAND_IN_TIMED;
    if (write(STDOUT_FILENO, &byte, 1) != 1)
        abort();

    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    FD_SET(tick_pipe, &input);
    if (pselect(tick_pipe + 1, &input, NULL, NULL, NULL, mask) < 0 || !FD_ISSET(tick_pipe, &input))
        return true;
    if (read(tick_pipe, &byte, 1) != 1)
        abort();
    now += (uint64_t)milliseconds * 1000;
    return false;
}

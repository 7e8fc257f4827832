#include "config.h"

#include "stand_ins.h"

#include "base/clock.h"
#include "base/memory.h"
#include "ui/waiting.h"

#include <stdlib.h>
#include <string.h>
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

/* The program's own messages, under other names, for those below to fall back on. */
#define message_of real_message_of
#define message_for real_message_for
static const char *message_of(const char *text);
static const char *message_for(const char *one, const char *many, uint64_t count);
#include "base/message.c" /* NOLINT(bugprone-suspicious-include) */
#undef message_of
#undef message_for
const char *message_of(const char *text);
const char *message_for(const char *one, const char *many, uint64_t count);

static bool is_disguised;

void stand_ins_disguise(bool on)
{
    is_disguised = on;
}

void stand_ins_add_disguised(const char *text, buffer *out)
{
    static const char letters[] = "ÅƁÇĐÉƑĜĤÍĴĶĹƜÑÓÞǪŔŠŢÚƲŴӼÝŽáƀçđéƒĝĥíĵķĺɱñóþɋŕšţúʋŵӽýž";
    for (size_t size; *text; text += size) {
        size = *text == '%' ? strspn(text + 1, "0123456789$.*-+zhlj") + 2 : 1;
        char small = (char)(*text | ' ');
        if (small >= 'a' && small <= 'z')
            buffer_add_bytes(out, letters + (ptrdiff_t)2 * (small - 'a' + 26 * (*text == small)),
                             2);
        else
            buffer_add_bytes(out, text, size);
    }
}

/* The program may hold on to any message, so each is kept. */
const char *message_of(const char *text)
{
    static struct disguise {
        char *plain, *disguised;
    } known[4096];
    if (!is_disguised || !*text)
        return real_message_of(text);
    struct disguise *place = known;
    while (place->plain && strcmp(place->plain, text) != 0)
        place++;
    if (!place->plain) {
        buffer made = {0};
        size_t third = strlen(text) / 3;
        buffer_add(&made, third > 0 ? "«" : "");
        stand_ins_add_disguised(text, &made);
        for (size_t i = 2; i < third; i++)
            buffer_add(&made, i % 6 == 5 ? " " : "ß");
        buffer_add(&made, third > 0 ? "»" : "");
        *place = (struct disguise){memory_copy_text(text), buffer_take(&made)};
    }
    return place->disguised;
}

const char *message_for(const char *one, const char *many, uint64_t count)
{
    return is_disguised ? message_of(count == 1 ? one : many) : real_message_for(one, many, count);
}

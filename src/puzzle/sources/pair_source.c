/* The sources whose puzzles are no more than a pair, and what other sources share with them. */
#include "config.h"

#include "puzzle/sources/source.h"

#include "puzzle/puzzle.h"

#include <string.h>

void source_add_argument(const char *text, buffer *out)
{
    if (!strpbrk(text, " \t\n!\"#$&'()*;<>?[\\]^`{|}~")) {
        buffer_add(out, text);
        return;
    }
    buffer_add(out, "'");
    for (; *text; text++)
        *text == '\'' ? buffer_add(out, "'\\''") : buffer_add_bytes(out, text, 1);
    buffer_add(out, "'");
}

void source_add_pair(const struct puzzle *puzzle, buffer *out)
{
    buffer_printf(out, "play %s %s", puzzle->start, puzzle->goal);
}

const struct source own_source = {
    .name = "", .is_players_own = true, .add_arguments = source_add_pair};
const struct source dealt_source = {.name = "dealt", .add_arguments = source_add_pair};

void source_add_number(const struct puzzle *puzzle, buffer *out)
{
    buffer_printf(out, "%u", puzzle->number);
}

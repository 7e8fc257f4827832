#include "config.h"

#include "puzzle/sources/source.h"

#include "base/memory.h"
#include "puzzle/sources/classics.h"
#include "puzzle/sources/clued.h"
#include "puzzle/sources/daily.h"
#include "puzzle/sources/pack.h"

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

const struct source own_source = {.hides_par = true, .add_arguments = source_add_pair};
const struct source dealt_source = {.name = "dealt", .add_arguments = source_add_pair};

const struct source *source_named(const char *name)
{
    static const struct source *const named[] = {&dealt_source, &daily_source, &classic_source,
                                                 &clued_source, &pack_source};
    for (size_t i = 0; i < ARRAY_LENGTH(named); i++)
        if (strcmp(name, named[i]->name) == 0)
            return named[i];
    return NULL;
}

void source_add_number(const struct puzzle *puzzle, buffer *out)
{
    buffer_printf(out, "%u", puzzle->number);
}

#include "config.h"

#include "puzzle/sources/sources.h"

#include "puzzle/sources/classics.h"
#include "puzzle/sources/clued.h"
#include "puzzle/sources/contests.h"
#include "puzzle/sources/daily.h"
#include "puzzle/sources/pack.h"

const struct source *sources_named(const char *name)
{
    static const struct source *const named[] = {&dealt_source, &daily_source, &classic_source,
                                                 &clued_source, &pack_source,  &rated_source,
                                                 &rush_source};
    for (size_t i = 0; i < ARRAY_LENGTH(named); i++)
        if (strcmp(name, named[i]->name) == 0)
            return named[i];
    return NULL;
}

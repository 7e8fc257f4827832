#include "config.h"

#include "series/catalogue.h"

const struct series *series_of(const struct puzzle *puzzle)
{
    static const struct series *const all[] = {&lesson_series, &pack_series};
    const char *name = puzzle->source->series;
    for (size_t i = 0; name && i < ARRAY_LENGTH(all); i++)
        if (strcmp(name, all[i]->name) == 0)
            return all[i];
    return &single_series;
}

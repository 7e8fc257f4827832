#include "config.h"

#include "series/catalogue.h"

const struct series *series_of_source(const struct source *source)
{
    static const struct series *const all[] = {&lesson_series, &pack_series, &rated_series,
                                               &rush_series};
    for (size_t i = 0; source->series && i < ARRAY_LENGTH(all); i++)
        if (strcmp(source->series, all[i]->name) == 0)
            return all[i];
    return &single_series;
}

const struct series *series_of(const struct puzzle *puzzle)
{
    return puzzle->challenge ? &challenge_series : series_of_source(puzzle->source);
}

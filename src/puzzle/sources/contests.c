#include "config.h"

#include "puzzle/sources/contests.h"

#include "base/number.h"
#include "puzzle/odds.h"
#include "puzzle/puzzle.h"

#include <inttypes.h>

static void add_rating(const struct puzzle *puzzle, buffer *out)
{
    buffer_printf(out, "%u", puzzle->rating);
}

static bool read_rating(struct puzzle *puzzle, const char *text)
{
    uint64_t rating = 0;
    bool good = number_parse(text, RATING_LEAST, RATING_MOST, &rating);
    puzzle->rating = (uint32_t)rating;
    return good;
}

static void add_rated_title(const struct puzzle *puzzle, buffer *out)
{
    /* TRANSLATORS: The title of a puzzle, with its rating. */
    buffer_printf(out, _("Rated %u"), puzzle->rating);
}

const struct source rated_source = {.name = "rated",
                                    .series = "rated",
                                    .add_place = add_rating,
                                    .read_place = read_rating,
                                    .add_title = add_rated_title,
                                    .add_arguments = source_add_pair};

static void add_run(const struct puzzle *puzzle, buffer *out)
{
    buffer_printf(out, "%" PRIu64 ":%" PRIu64 ":%d:%u", puzzle->run.began, puzzle->run.seed,
                  puzzle->run.has_clock, puzzle->number);
}

static bool read_run(struct puzzle *puzzle, const char *text)
{
    static const uint64_t most[] = {INT64_MAX, UINT64_MAX, 1, INT32_MAX};
    uint64_t fields[ARRAY_LENGTH(most)] = {0};
    char *copy = memory_copy_text(text), *rest = copy;
    bool good = true;
    for (size_t i = 0; i < ARRAY_LENGTH(most) && good; i++)
        good = rest && number_parse(strsep(&rest, ":"), 0, most[i], &fields[i]);
    good = good && !rest && fields[0];
    free(copy);
    puzzle->run = (run_mark){fields[0], fields[1], fields[2]};
    puzzle->number = (unsigned)fields[3];
    return good;
}

static void add_rush_title(const struct puzzle *puzzle, buffer *out)
{
    buffer_printf(out, _("Rush · puzzle %u"), puzzle->number);
}

const struct source rush_source = {.name = "rush",
                                   .series = "rush",
                                   .add_place = add_run,
                                   .read_place = read_run,
                                   .add_title = add_rush_title,
                                   .add_arguments = source_add_pair};

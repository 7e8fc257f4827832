#include "config.h"

#include "puzzle/sources/classics.h"

#include "base/memory.h"
#include "base/number.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/source.h"

#include <assert.h>
#include <stdlib.h>

static const struct {
    char published[11], start[8], goal[8], steps[4];
} classics[] = {
#define ROW(...) {__VA_ARGS__},
#include "data/classics.inc"
#undef ROW
};

unsigned classics_count(void)
{
    return ARRAY_LENGTH(classics);
}

struct puzzle classics_puzzle(unsigned number, const struct rules *rules)
{
    assert(number >= 1 && number <= classics_count());
    struct puzzle puzzle =
        puzzle_of(&classic_source, classics[number - 1].start, classics[number - 1].goal, rules);
    puzzle.number = number;
    /* They are English, whatever language the player has chosen. */
    if (!rules->dict)
        puzzle.rules.writing = (orthography){0};
    return puzzle;
}

unsigned classics_steps(unsigned number)
{
    return (unsigned)strtoul(classics[number - 1].steps, NULL, 10);
}

static bool read_place(struct puzzle *puzzle, const char *text)
{
    uint64_t number = 0;
    bool good = number_parse(text, 1, classics_count(), &number);
    puzzle->number = (unsigned)number;
    return good;
}

static void add_title(const struct puzzle *puzzle, buffer *out)
{
    buffer_printf(out, _("Classic %u"), puzzle->number);
}

static void add_introduction(const struct puzzle *puzzle, buffer *out)
{
    buffer_sentence(out, _("Carroll set it on %s."), classics[puzzle->number - 1].published);
}

static void add_conclusion(const struct puzzle *puzzle, buffer *out)
{
    buffer_sentence(out, _("Carroll took %u."), classics_steps(puzzle->number));
}

static bool next_classic(const struct puzzle *last, struct puzzle *next)
{
    if (last->number == classics_count())
        return false;
    *next = classics_puzzle(last->number + 1, &last->rules);
    return true;
}

static void add_arguments(const struct puzzle *puzzle, buffer *out)
{
    buffer_printf(out, "classic %u", puzzle->number);
}

const struct source classic_source = {.name = "classic",
                                      .add_place = source_add_number,
                                      .read_place = read_place,
                                      .add_title = add_title,
                                      .add_introduction = add_introduction,
                                      .add_conclusion = add_conclusion,
                                      .next = next_classic,
                                      .add_arguments = add_arguments};

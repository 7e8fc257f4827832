#include "config.h"

#include "puzzle/generator/census.h"

#include "base/number.h"

static void widen(par_range *range, uint32_t par)
{
    range->least = range->most ? NUMBER_MIN(range->least, par) : par;
    range->most = NUMBER_MAX(range->most, par);
}

void census_note(census *seen, const dealt_puzzle *puzzle)
{
    widen(&seen->pars[DIFFICULTY_ANY], puzzle->par);
    widen(&seen->pars[puzzle->level], puzzle->par);
}

/* "hard puzzles of 4 letters with par 9 and a single shortest ladder" */
static void describe_request(const puzzle_request *request, bool plural, buffer *out)
{
    if (request->level != DIFFICULTY_ANY)
        buffer_printf(out, "%s ", difficulty_name(request->level));
    buffer_add(out, plural ? "puzzles" : "puzzle");
    if (request->letters)
        buffer_printf(out, " of %s", number_of(request->letters, "letter").text);
    if (request->par)
        buffer_printf(out, " with par %s", number_grouped(request->par).text);
    if (request->least_par)
        buffer_printf(out, " with par %u to %u", request->least_par, request->most_par);
    if (request->unique)
        buffer_printf(out, " %s a single shortest ladder", request->par ? "and" : "with");
}

/* "par 1 to 6 (easy), 3 to 9 (medium) or 5 (hard)" */
static void describe_pars(const census *seen, buffer *out)
{
    size_t levels = 0, told = 0;
    for (difficulty level = DIFFICULTY_EASY; level <= DIFFICULTY_HARD; level++)
        levels += seen->pars[level].most != 0;
    buffer_add(out, "par ");
    for (difficulty level = DIFFICULTY_EASY; level <= DIFFICULTY_HARD; level++) {
        par_range range = seen->pars[level];
        if (!range.most)
            continue;
        buffer_join(out, told++, levels, " or ");
        if (range.least < range.most)
            buffer_printf(out, "%s to ", number_grouped(range.least).text);
        buffer_printf(out, "%s (%s)", number_grouped(range.most).text, difficulty_name(level));
    }
}

static void advise(const census *seen, const puzzle_request *request, buffer *out)
{
    if (seen->pars[DIFFICULTY_ANY].most) {
        buffer_add(out, "; try ");
        describe_pars(seen, out);
    } else if (request->letters) {
        buffer_add(out, "; try another number of letters");
    } else {
        buffer_add(out, "; a puzzle needs two words that are a step apart");
    }
}

void census_explain(const census *seen, const puzzle_request *request, size_t dealt, failure *why)
{
    buffer text = {0};
    buffer_add(&text, seen->complete ? "this word list has " : "a long search found ");
    if (dealt)
        buffer_printf(&text, "only %s ", number_grouped(dealt).text);
    else
        buffer_add(&text, "no ");
    describe_request(request, dealt > 1, &text);
    if (!dealt)
        advise(seen, request, &text);
    failure_write(why, "%s", buffer_text(&text));
    buffer_free(&text);
}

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

static buffer *next_item(buffer *list)
{
    buffer_separate(list, ", ");
    return list;
}

/* "hard, 4 letters, par 9, a single shortest ladder" */
static void list_conditions(const puzzle_request *request, buffer *out)
{
    if (request->level != DIFFICULTY_ANY)
        buffer_add(out, difficulty_label(request->level));
    if (request->letters)
        buffer_add(next_item(out), COUNTED("%s letter", "%s letters", request->letters));
    if (request->par)
        buffer_printf(next_item(out), _("par %s"), GROUPED(request->par));
    if (request->least_par)
        buffer_printf(next_item(out), _("par %u to %u"), request->least_par, request->most_par);
    if (request->rating)
        buffer_printf(next_item(out), _("a rating near %u"), request->rating);
    if (request->unique)
        buffer_add(next_item(out), _("a single shortest ladder"));
}

/* "try par 1 to 6 (easy), 3 to 9 (medium) or 5 (hard)" */
static void suggest_pars(const census *seen, buffer *out)
{
    buffer earlier = {0}, last = {0};
    for (difficulty level = DIFFICULTY_EASY; level <= DIFFICULTY_HARD; level++) {
        par_range range = seen->pars[level];
        if (!range.most)
            continue;
        if (last.size > 0)
            buffer_add(next_item(&earlier), last.bytes);
        buffer_truncate(&last, 0);
        /* TRANSLATORS: A range of numbers. */
        buffer_fill(&last, range.least < range.most ? _("%s to %s") : "%s", GROUPED(range.least),
                    GROUPED(range.most));
        buffer_printf(&last, " (%s)", difficulty_label(level));
    }
    if (earlier.size > 0)
        /* TRANSLATORS: As in "try par 1 to 6 (easy), 3 to 9 (medium) or 5 (hard)". */
        buffer_printf(out, _("try par %s or %s"), earlier.bytes, buffer_text(&last));
    else
        buffer_printf(out, _("try par %s"), buffer_text(&last));
    buffer_free(&earlier);
    buffer_free(&last);
}

static const char *shortage(bool complete, size_t dealt, bool has_conditions)
{
    if (!dealt && has_conditions)
        return complete ? _("this word list has no such puzzle")
                        : _("a long search found no such puzzle");
    if (!dealt)
        return complete ? _("this word list has no puzzle") : _("a long search found no puzzle");
    if (has_conditions)
        return complete ? PLURAL("this word list has only %s such puzzle",
                                 "this word list has only %s such puzzles", dealt)
                        : PLURAL("a long search found only %s such puzzle",
                                 "a long search found only %s such puzzles", dealt);
    return complete ? PLURAL("this word list has only %s puzzle",
                             "this word list has only %s puzzles", dealt)
                    : PLURAL("a long search found only %s puzzle",
                             "a long search found only %s puzzles", dealt);
}

void census_explain(const census *seen, const puzzle_request *request, size_t dealt, failure *why)
{
    buffer text = {0}, conditions = {0};
    list_conditions(request, &conditions);
    buffer_fill(&text, shortage(seen->complete, dealt, conditions.size > 0), GROUPED(dealt));
    if (conditions.size > 0)
        buffer_printf(&text, " (%s)", conditions.bytes);
    if (!dealt) {
        buffer_add(&text, "; ");
        if (seen->pars[DIFFICULTY_ANY].most)
            suggest_pars(seen, &text);
        else
            buffer_add(&text, request->letters
                                  ? _("try another number of letters")
                                  : _("a puzzle needs two words that are a step apart"));
    }
    failure_write(why, "%s", text.bytes);
    buffer_free(&conditions);
    buffer_free(&text);
}

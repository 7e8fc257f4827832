#include "config.h"

#include "record/record_text.h"

#include "base/memory.h"
#include "base/number.h"
#include "diagram/picture.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/classics.h"
#include "record/record.h"

enum { LONGEST_BAR = 22 };

static void describe_chart(const struct record *record, buffer *out)
{
    uint32_t most = 0;
    for (size_t i = 0; i < RECORD_BARS; i++)
        most = NUMBER_MAX(most, record->over_par[i]);
    buffer_add(out, "\nSteps over par");
    for (size_t i = 0; i < RECORD_BARS; i++) {
        buffer_printf(out, "\n%3zu%s  ", i, i + 1 == RECORD_BARS ? "+" : " ");
        picture_add_bar(out, record->over_par[i], most, LONGEST_BAR);
        buffer_printf(out, "%s%s", record->over_par[i] ? " " : "",
                      number_grouped(record->over_par[i]).text);
    }
}

void record_describe(const struct record *record, buffer *out)
{
    const struct {
        const char *name;
        uint32_t value;
    } figures[] = {
        {"Played", record->played},       {"Solved", record->solved},
        {"At par", record->at_par},       {"Without hints", record->without_hints},
        {"Daily streak", record->streak}, {"Best streak", record->best_streak},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(figures); i++)
        buffer_printf(out, "%-14s%6s\n", figures[i].name, number_grouped(figures[i].value).text);
    describe_chart(record, out);
}

static number_text name_of_length(unsigned letters)
{
    return letters < RECORD_MOST_LETTERS ? number_of(letters, "letter") : (number_text){"longer"};
}

static void describe_class(const char *name, const record_class *kind, buffer *out)
{
    if (kind->played > 0)
        buffer_printf(out, "%-11s%7s%8s%8s\n", name, number_grouped(kind->played).text,
                      number_grouped(kind->solved).text, number_grouped(kind->at_par).text);
}

void record_describe_by_class(const struct record *record, buffer *out)
{
    buffer_printf(out, "Daily streak %u, best %u\n%s without hints\n\n", record->streak,
                  record->best_streak, number_of(record->without_hints, "win").text);
    buffer_printf(out, "%-11s%7s%8s%8s\n", "", "played", "solved", "at par");
    describe_class("All", &(record_class){record->played, record->solved, record->at_par}, out);
    for (unsigned letters = 1; letters <= RECORD_MOST_LETTERS; letters++)
        describe_class(name_of_length(letters).text, &record->by_letters[letters], out);
    for (difficulty level = DIFFICULTY_EASY; level <= DIFFICULTY_HARD; level++)
        describe_class(difficulty_name(level), &record->by_level[level], out);
    if (record->clued.played > 0)
        buffer_printf(out, "%-11s%7u%8u%8s\n", "clued", record->clued.played, record->clued.solved,
                      "-");
    describe_chart(record, out);
}

static void tell_class(const char *name, const record_class *kind, buffer *out)
{
    if (kind->played > 0)
        buffer_printf(out, "\n%s: %u solved of %u.", name, kind->solved, kind->played);
}

void record_describe_in_sentences(const struct record *record, buffer *out)
{
    buffer_printf(out,
                  "Played %u. Solved %u, with %u at par and %u without hints.\nThe daily streak is "
                  "%u, and the best is %u.",
                  record->played, record->solved, record->at_par, record->without_hints,
                  record->streak, record->best_streak);
    for (unsigned letters = 1; letters <= RECORD_MOST_LETTERS; letters++)
        tell_class(name_of_length(letters).text, &record->by_letters[letters], out);
    for (difficulty level = DIFFICULTY_EASY; level <= DIFFICULTY_HARD; level++)
        tell_class(difficulty_name(level), &record->by_level[level], out);
    tell_class("clued", &record->clued, out);
    for (unsigned over = 1; over < RECORD_BARS; over++)
        if (record->over_par[over] > 0)
            buffer_printf(out, "\n%s over par%s: %s.", number_of(over, "step").text,
                          over + 1 == RECORD_BARS ? ", or more" : "",
                          number_of(record->over_par[over], "game").text);
}

void record_describe_classics(const struct record *record, buffer *out)
{
    buffer_printf(out, "%3s  %-16s %7s %4s", "", "Puzzle", "Carroll", "You");
    for (unsigned number = 1; number <= classics_count(); number++) {
        struct puzzle puzzle = classics_puzzle(number, &(struct rules){0});
        attempt yours = record_standing(record, puzzle_identify(&puzzle));
        bool counts = yours.usual_rules && outcome_is_solved(&yours.result);
        buffer_printf(out, "\n%3u  %-6s → %-7s %7u %4s", number, text_upper(puzzle.start).text,
                      text_upper(puzzle.goal).text, classics_steps(number),
                      counts ? number_grouped(yours.result.steps).text : "-");
        puzzle_free(&puzzle);
    }
}

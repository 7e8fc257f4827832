/* Deals the schedule of daily puzzles. The published one, data/daily.txt, must never be replaced:
 * any edit to the word list makes this program deal another.
 * usage: make-daily >FILE */
#include "config.h"

#include "puzzle/daily.h"
#include "puzzle/generator/generator.h"
#include "puzzle/generator/pair_set.h"
#include "words/builtin.h"

#include <stdio.h>

enum {
    WEEKS = 522,    /* the fewest that cover ten years */
    REST_DAYS = 60, /* before a word is an end again */
    LEAST_DIFFERENCES = 3,
    EPOCH_WEEKDAY = 3, /* 1970-01-01 was a Thursday */
};

typedef struct {
    size_t letters;
    difficulty level;
    uint32_t least_par, most_par;
} day_plan;

static const day_plan week[7] = {
    {4, DIFFICULTY_EASY, 4, 4},   /* Monday */
    {3, DIFFICULTY_MEDIUM, 4, 6}, /* Tuesday */
    {5, DIFFICULTY_EASY, 4, 6},   /* Wednesday */
    {4, DIFFICULTY_MEDIUM, 5, 6}, /* Thursday */
    {5, DIFFICULTY_MEDIUM, 5, 7}, /* Friday */
    {4, DIFFICULTY_HARD, 6, 7},   /* Saturday */
    {5, DIFFICULTY_HARD, 6, 8},   /* Sunday */
};

typedef struct {
    struct graph *graph;
    pair_set used;
    date *rested; /* by id: the first day on which the word may be an end again */
} planner;

/* Ends that look nearly alike make a dull puzzle. */
static bool ends_differ(const planner *work, const dealt_puzzle *puzzle)
{
    spelling start, goal;
    dictionary_spell(graph_dictionary(work->graph), puzzle->start, &start);
    dictionary_spell(graph_dictionary(work->graph), puzzle->goal, &goal);
    return moves_differences(&start, &goal) >= LEAST_DIFFERENCES;
}

static bool fits(const planner *work, const day_plan *plan, date day, const dealt_puzzle *puzzle)
{
    return puzzle->par >= plan->least_par && puzzle->par <= plan->most_par &&
           work->rested[puzzle->start] <= day && work->rested[puzzle->goal] <= day &&
           ends_differ(work, puzzle);
}

static bool deal_day(planner *work, date day, dealt_puzzle *puzzle, failure *why)
{
    const day_plan *plan = &week[(day + EPOCH_WEEKDAY) % 7];
    puzzle_request request = {.letters = plan->letters, .level = plan->level};
    struct generator *generator = generator_new(work->graph, &request, date_format(day).text);
    bool found = false;
    while (!found && generator_next(generator, puzzle, why))
        found =
            fits(work, plan, day, puzzle) && pair_set_add(&work->used, puzzle->start, puzzle->goal);
    generator_free(generator);
    if (found)
        work->rested[puzzle->start] = work->rested[puzzle->goal] = day + REST_DAYS;
    return found;
}

static bool write_schedule(planner *work, failure *why)
{
    const dictionary *words = graph_dictionary(work->graph);
    puts("# The daily puzzles: date, start and goal.\n"
         "# Dealt once by build-aux/make-daily.c. Players share these dates, so never change one.");
    for (date day = DAILY_FIRST_DAY; day < DAILY_FIRST_DAY + 7 * WEEKS; day++) {
        dealt_puzzle puzzle;
        if (!deal_day(work, day, &puzzle, why))
            return false;
        printf("%s %s %s\n", date_format(day).text, dictionary_text(words, puzzle.start),
               dictionary_text(words, puzzle.goal));
    }
    return (fflush(stdout) == 0 && !ferror(stdout)) || FAIL(why, "cannot write the schedule");
}

int main(void)
{
    word_table *table = builtin_table();
    dictionary *words = dictionary_new(table, LIST_STANDARD);
    planner work = {.graph = graph_new(words, MOVES_CHANGE_ONLY),
                    .rested = memory_new(table->count, sizeof(date))};
    failure why;
    bool written = write_schedule(&work, &why);
    if (!written)
        fprintf(stderr, "make-daily: %s\n", why.message);
    free(work.rested);
    pair_set_free(&work.used);
    graph_free(work.graph);
    dictionary_free(words);
    word_table_free(table);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

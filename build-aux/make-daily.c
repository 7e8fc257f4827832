/* Deals a language's schedule of daily puzzles. A date that has passed never changes, so a new
 * schedule replaces only the lines of dates that are still to come.
 * usage: make-daily CODE MONDAY >FILE */
#include "config.h"

#include "base/number.h"
#include "puzzle/generator/generator.h"
#include "puzzle/generator/pair_set.h"
#include "puzzle/puzzle.h"
#include "puzzle/rating.h"
#include "puzzle/sources/daily.h"
#include "puzzle/sources/pack.h"
#include "words/builtin.h"

#include <stdio.h>

enum {
    WEEKS = 522,    /* the fewest that cover ten years */
    REST_DAYS = 60, /* before a word is an end again */
    LEAST_DIFFERENCES = 3,
    RELATED_A_WEEK = 2,
    RELATED_WEEKS = 157, /* the fewest that cover three years */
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

static const char *const related[][2] = {
#define ROW(start, goal, line) {start, goal},
#include "data/en/daily-related.inc"
#undef ROW
};

typedef struct {
    struct board *board;
    date first;
    pair_set used;
    dealt_puzzle
        days[REST_DAYS + 7 * WEEKS]; /* from before the first; par is 0 while one is open */
} planner;

static bool shares_an_end(const dealt_puzzle *a, const dealt_puzzle *b)
{
    return a->par && (a->start == b->start || a->start == b->goal || a->goal == b->start ||
                      a->goal == b->goal);
}

/* Gives the day the puzzle, if it suits the weekday and repeats nothing. Ends that look nearly
 * alike make a dull puzzle. */
static bool place(planner *work, int day, size_t letters, const dealt_puzzle *puzzle)
{
    const day_plan *plan = &week[day % 7];
    spelling start, goal;
    dictionary_spell(work->board->words, puzzle->start, &start);
    dictionary_spell(work->board->words, puzzle->goal, &goal);
    if (work->days[REST_DAYS + day].par || start.length != letters ||
        puzzle->level != plan->level || puzzle->par < plan->least_par ||
        puzzle->par > plan->most_par || moves_differences(&start, &goal) < LEAST_DIFFERENCES)
        return false;
    for (int other = day + 1;
         other < NUMBER_MIN(day + 2 * REST_DAYS, (int)ARRAY_LENGTH(work->days)); other++)
        if (shares_an_end(&work->days[other], puzzle))
            return false;
    if (!pair_set_add(&work->used, puzzle->start, puzzle->goal))
        return false;
    work->days[REST_DAYS + day] = *puzzle;
    return true;
}

/* Its par is 0 when the ends have no ladder. */
static dealt_puzzle measure(struct board *board, const char *start, const char *goal)
{
    failure why;
    if (!board_set_ends(board, start, goal, &why) || board->words->guest_count > 0 ||
        !board_ladders(board))
        return (dealt_puzzle){0};
    return (dealt_puzzle){board->start, board->goal, board_par(board), rating_level(board)};
}

static void set_aside(planner *work, struct puzzle puzzle, dealt_puzzle *measured)
{
    *measured = measure(work->board, puzzle.start, puzzle.goal);
    if (measured->par)
        pair_set_add(&work->used, measured->start, measured->goal);
    puzzle_free(&puzzle);
}

static void set_aside_packs(planner *work)
{
    for (size_t i = 0; pack_builtin_name(i); i++)
        for (size_t number = 1; number <= pack_builtin(i)->count; number++)
            set_aside(work, pack_puzzle(pack_builtin(i), number), &(dealt_puzzle){0});
}

/* Each week takes the first pairs that are left and suit it. */
static bool place_related(planner *work, failure *why)
{
    static dealt_puzzle pairs[ARRAY_LENGTH(related)];
    for (size_t i = 0; i < ARRAY_LENGTH(related); i++)
        pairs[i] = measure(work->board, related[i][0], related[i][1]);
    for (int monday = 0; monday < 7 * RELATED_WEEKS; monday += 7) {
        int placed = 0;
        for (size_t i = 0; i < ARRAY_LENGTH(related) && placed < RELATED_A_WEEK; i++)
            for (int day = monday; pairs[i].par && day < monday + 7; day++)
                placed += place(work, day, week[day % 7].letters, &pairs[i]);
        if (placed < RELATED_A_WEEK)
            return FAIL(why, "the related pairs run out in week %d", monday / 7 + 1);
    }
    for (size_t i = 0; i < ARRAY_LENGTH(related); i++)
        if (pairs[i].par)
            pair_set_add(&work->used, pairs[i].start, pairs[i].goal);
    return true;
}

static bool deal_day(planner *work, int day, size_t letters, failure *why)
{
    puzzle_request request = {.letters = letters, .level = week[day % 7].level};
    struct generator *generator =
        generator_new(work->board->graph, &request, date_format(work->first + day).text);
    bool found = work->days[REST_DAYS + day].par > 0;
    for (dealt_puzzle puzzle; !found && generator_next(generator, &puzzle, why);)
        found = place(work, day, letters, &puzzle);
    generator_free(generator);
    return found;
}

static bool write_schedule(planner *work, bool is_english, failure *why)
{
    set_aside_packs(work);
    for (int day = 0; is_english && day < REST_DAYS; day++)
        set_aside(work, daily_puzzle(work->first - REST_DAYS + day, &work->board->rules),
                  &work->days[day]);
    if (is_english && !place_related(work, why))
        return false;
    board_clear(work->board);
    puts("# The daily puzzles: date, start and goal. Dealt by build-aux/make-daily.c.\n"
         "# Players share these dates, so never change one that has passed.");
    for (int day = 0; day < 7 * WEEKS; day++) {
        /* A language may have too few short puzzles of a level, and then they get a letter more. */
        size_t letters = week[day % 7].letters;
        if (!deal_day(work, day, letters, why) && !deal_day(work, day, letters + 1, why))
            return false;
        const dealt_puzzle *puzzle = &work->days[REST_DAYS + day];
        printf("%s %s %s\n", date_format(work->first + day).text,
               board_text(work->board, puzzle->start), board_text(work->board, puzzle->goal));
    }
    return (fflush(stdout) == 0 && !ferror(stdout)) || FAIL(why, "cannot write the schedule");
}

int main(int argc, char **argv)
{
    static planner work;
    struct rules rules = {0};
    failure why = {"usage: make-daily CODE MONDAY >FILE"};
    bool written = argc == 3 && date_parse(argv[2], &work.first) &&
                   date_split(work.first).weekday == 0 &&
                   rules_set(&rules, "lang", argv[1], &why) && rules_check(&rules, &why);
    if (written) {
        word_table *table = builtin_table_of(rules.writing.language);
        work.board = board_new(table, &rules);
        written = write_schedule(&work, !*rules.writing.language, &why);
        pair_set_free(&work.used);
        board_free(work.board);
        word_table_free(table);
    }
    if (!written)
        fprintf(stderr, "make-daily: %s\n", why.message);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

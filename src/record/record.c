#include "config.h"

#include "record/record.h"

#include "base/memory.h"
#include "base/number.h"
#include "puzzle/sources/daily.h"

void record_choose_league(struct record *record, const struct rules *rules)
{
    record->league = rules_league(rules);
    struct rules of_daily = daily_rules(rules);
    record->daily_league = rules_league(&of_daily);
}

void record_add(struct record *record, attempt one)
{
    MEMORY_RESERVE(record->attempts, record->capacity, record->count + 1);
    record->attempts[record->count++] = one;
}

void record_free(struct record *record)
{
    free(record->attempts);
    free(record->skill.games);
    free(record->rushes.list);
    *record = (struct record){0};
}

static int compare(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static uint64_t ending_of(const attempt *one)
{
    return one->decided ? one->ended.microseconds : UINT64_MAX;
}

/* A puzzle's attempts in a rush come after its others. */
static int by_puzzle_then_ending(const void *left, const void *right)
{
    const attempt *a = left, *b = right;
    return a->puzzle != b->puzzle           ? compare(a->puzzle, b->puzzle)
           : !a->run.began != !b->run.began ? compare(a->run.began, b->run.began)
                                            : compare(ending_of(a), ending_of(b));
}

static int by_day(const void *left, const void *right)
{
    date a = *(const date *)left, b = *(const date *)right;
    return (a > b) - (a < b);
}

/* The end of the run of attempts at one puzzle that begins at `first`. */
static size_t end_of_puzzle(const struct record *record, size_t first)
{
    size_t end = first;
    while (end < record->count && record->attempts[end].puzzle == record->attempts[first].puzzle)
        end++;
    return end;
}

static attempt standing_of(const attempt *tries, size_t count)
{
    attempt counted = tries[0];
    while (!counted.run.began && tries[count - 1].run.began)
        count--;
    for (size_t i = 1; i < count; i++) {
        /* Finishing a rated puzzle some other way is no escape from it. */
        if (tries[i].rating && !counted.rating &&
            tries[i].began.microseconds < ending_of(&counted)) {
            counted.rating = tries[i].rating;
            counted.league = tries[i].league;
        }
        counted.touched = counted.touched || tries[i].touched;
        outcome_add_help(&counted.result, tries[i].result.help, ending_of(&counted));
        outcome_add_sight(&counted.result, &tries[i].result, tries[i].ended.microseconds);
    }
    for (size_t i = 1; i < count; i++)
        if (tries[i].league == counted.league)
            outcome_add_retry(&counted.result, &tries[i].result, tries[i].ended.microseconds);
    return counted;
}

uint64_t record_latest_time(attempt standing)
{
    help_times help = standing.result.help;
    return NUMBER_MAX(NUMBER_MAX(standing.ended.microseconds, standing.result.seen_at),
                      NUMBER_MAX(help.taken_at, help.revealed_at));
}

attempt record_standing(const struct record *record, uint64_t puzzle)
{
    size_t low = 0, high = record->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (record->attempts[middle].puzzle < puzzle)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == record->count || record->attempts[low].puzzle != puzzle)
        return (attempt){0};
    return standing_of(record->attempts + low, end_of_puzzle(record, low) - low);
}

/* The days on which the daily was kept. */
typedef struct {
    date *days;
    size_t count;
    date horizon; /* the latest date that has been reached, in any zone and by any clock */
} kept_days;

static void count_solved(struct record *record, const outcome *result)
{
    uint32_t over = result->steps > result->par ? result->steps - result->par : 0;
    record->solved++;
    record->without_hints += !result->help.taken_at;
    if (result->has_no_par)
        return;
    record->at_par += over == 0;
    record->over_par[NUMBER_MIN(over, RECORD_BARS - 1)]++;
}

static void count_in_class(record_class *kind, const attempt *counted)
{
    kind->played += counted->touched;
    kind->solved += outcome_has_star(&counted->result, STAR_SOLVED);
    kind->at_par += !counted->result.has_no_par && outcome_is_solved(&counted->result) &&
                    counted->result.steps <= counted->result.par;
}

/* A daily that was solved ahead of its date waits for it. */
static void count_streaks(struct record *record, kept_days *kept, date today)
{
    qsort(kept->days, kept->count, sizeof *kept->days, by_day);
    while (kept->count > 0 && kept->days[kept->count - 1] > kept->horizon)
        kept->count--;
    for (size_t first = 0, end = 1; first < kept->count; first = end++) {
        while (end < kept->count && kept->days[end] == kept->days[end - 1] + 1)
            end++;
        uint32_t run = (uint32_t)(end - first);
        record->best_streak = NUMBER_MAX(record->best_streak, run);
        /* Today's puzzle is not missed until today is over. */
        if (record->streak == 0 && kept->days[end - 1] >= today - 1)
            record->streak = run;
    }
}

void record_tally(struct record *record, date today)
{
    *record = (struct record){.attempts = record->attempts,
                              .count = record->count,
                              .capacity = record->capacity,
                              record->league,
                              record->daily_league,
                              .skill = {record->skill.games, .capacity = record->skill.capacity},
                              record->rushes};
    if (record->count > 0)
        qsort(record->attempts, record->count, sizeof *record->attempts, by_puzzle_then_ending);

    kept_days kept = {.days = memory_new(record->count, sizeof(date)), .horizon = today};
    for (size_t first = 0, end; first < record->count; first = end) {
        end = end_of_puzzle(record, first);
        attempt counted = standing_of(record->attempts + first, end - first);
        if (counted.rating && counted.league == record->league && counted.decided)
            skill_add(&record->skill, &counted, !record->attempts[first].rating);
        else if (counted.rating && counted.league == record->league)
            record->left_rated = counted;
        if (counted.run.began)
            continue;
        record->played += counted.touched;
        count_in_class(&record->by_letters[NUMBER_MIN(counted.letters, RECORD_MOST_LETTERS)],
                       &counted);
        count_in_class(counted.result.has_no_par
                           ? &record->clued
                           : &record->by_level[NUMBER_MIN(counted.level, DIFFICULTY_HARD)],
                       &counted);
        if (!counted.decided || !outcome_is_solved(&counted.result))
            continue;
        count_solved(record, &counted.result);
        kept.horizon = NUMBER_MAX(kept.horizon, counted.ended.day);
        if (counted.is_daily && counted.league == record->daily_league &&
            counted.ended.day <= counted.day + 1)
            kept.days[kept.count++] = counted.day;
    }
    count_streaks(record, &kept, today);
    free(kept.days);
    skill_settle(&record->skill);
    rushes_gather(&record->rushes, record->attempts, record->count, record->league);
}

#include "config.h"

#include "game/record.h"

#include "base/digest.h"
#include "base/number.h"
#include "diagram/picture.h"
#include "puzzle/classics.h"

enum { LONGEST_BAR = 22 };

uint64_t record_identify(const char *start, const char *goal)
{
    bool in_order = strcmp(start, goal) < 0;
    const char *first = in_order ? start : goal, *second = in_order ? goal : start;
    return digest_bytes(digest_bytes(DIGEST_START, first, strlen(first) + 1), second,
                        strlen(second));
}

static int compare(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static uint64_t ending_of(const attempt *one)
{
    return one->decided ? one->ended.microseconds : UINT64_MAX;
}

static int by_puzzle_then_ending(const void *left, const void *right)
{
    const attempt *a = left, *b = right;
    return a->puzzle != b->puzzle ? compare(a->puzzle, b->puzzle)
                                  : compare(ending_of(a), ending_of(b));
}

static int by_day(const void *left, const void *right)
{
    date a = *(const date *)left, b = *(const date *)right;
    return (a > b) - (a < b);
}

typedef struct {
    record tally;
    date *days; /* on which the daily was kept */
    size_t day_count;
} counting;

/* A daily may be finished after midnight, or begun a day early by one who has travelled. */
static bool keeps_its_day(const attempt *one)
{
    date day = one->origin.day;
    return one->decided && one->result.solved && !one->result.revealed &&
           (one->began.day == day || one->began.day == day - 1) && one->ended.day <= day + 1;
}

static bool came_before(uint64_t time, const attempt *counted)
{
    return time != 0 && time <= ending_of(counted);
}

/* The first attempt at each day's daily decides that day. */
static void count_days(counting *work, const attempt *tries, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        size_t first = 0;
        while (first < i && (tries[first].origin.kind != PUZZLE_DAILY ||
                             tries[first].origin.day != tries[i].origin.day))
            first++;
        if (first == i && tries[i].origin.kind == PUZZLE_DAILY && keeps_its_day(&tries[i]))
            work->days[work->day_count++] = tries[i].origin.day;
    }
}

static void count_puzzle(counting *work, const attempt *tries, size_t count)
{
    const attempt *counted = &tries[0];
    outcome result = counted->result;
    bool touched = false, helped = result.hints > 0;
    unsigned number = 0;
    for (size_t i = 0; i < count; i++) {
        touched = touched || tries[i].touched;
        helped = helped || came_before(tries[i].helped_at, counted);
        result.revealed = result.revealed || came_before(tries[i].revealed_at, counted);
        if (tries[i].origin.kind == PUZZLE_CLASSIC)
            number = tries[i].origin.number;
    }
    record *tally = &work->tally;
    tally->played += touched;
    if (!counted->decided || !result.solved || result.revealed)
        return;
    uint32_t over = result.steps > result.par ? result.steps - result.par : 0;
    tally->solved++;
    tally->at_par += over == 0;
    tally->without_hints += !helped;
    tally->over_par[NUMBER_MIN(over, RECORD_BARS - 1)]++;
    if (number > 0 && number < RECORD_MAX_CLASSICS && counted->usual_rules)
        tally->classic_steps[number] = result.steps;
    count_days(work, tries, count);
}

static void count_streaks(counting *work, date today)
{
    qsort(work->days, work->day_count, sizeof *work->days, by_day);
    uint32_t run = 0;
    for (size_t i = 0; i < work->day_count && work->days[i] <= today; i++) {
        date gap = i ? work->days[i] - work->days[i - 1] : 1;
        run = gap > 1 ? 1 : run + (uint32_t)gap;
        work->tally.best_streak = NUMBER_MAX(work->tally.best_streak, run);
        /* Today's puzzle is not missed until today is over. */
        work->tally.streak = work->days[i] >= today - 1 ? run : 0;
    }
}

record record_tally(attempt *attempts, size_t count, date today)
{
    counting work = {.days = memory_new(count, sizeof(date))};
    if (count > 0)
        qsort(attempts, count, sizeof *attempts, by_puzzle_then_ending);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && attempts[end].puzzle == attempts[first].puzzle)
            end++;
        count_puzzle(&work, attempts + first, end - first);
    }
    count_streaks(&work, today);
    free(work.days);
    return work.tally;
}

void record_describe(const record *tally, buffer *out)
{
    const struct {
        const char *name;
        uint32_t value;
    } figures[] = {
        {"Played", tally->played},       {"Solved", tally->solved},
        {"At par", tally->at_par},       {"Without hints", tally->without_hints},
        {"Daily streak", tally->streak}, {"Best streak", tally->best_streak},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(figures); i++)
        buffer_printf(out, "%-14s%6s\n", figures[i].name, number_grouped(figures[i].value).text);

    uint32_t most = 0;
    for (size_t i = 0; i < RECORD_BARS; i++)
        most = NUMBER_MAX(most, tally->over_par[i]);
    buffer_add(out, "\nSteps over par");
    for (size_t i = 0; i < RECORD_BARS; i++) {
        buffer_printf(out, "\n%3zu%s  ", i, i + 1 == RECORD_BARS ? "+" : " ");
        picture_add_bar(out, tally->over_par[i], most, LONGEST_BAR);
        buffer_printf(out, "%s%s", tally->over_par[i] ? " " : "",
                      number_grouped(tally->over_par[i]).text);
    }
}

void record_describe_classics(const record *tally, buffer *out)
{
    buffer_printf(out, "%3s  %-16s %7s %4s", "", "Puzzle", "Carroll", "You");
    for (size_t number = 1; number <= classics_count(); number++) {
        classic puzzle = classics_get(number);
        uint32_t steps = number < RECORD_MAX_CLASSICS ? tally->classic_steps[number] : 0;
        buffer_printf(out, "\n%3zu  %-6s → %-7s %7s %4s", number, text_upper(puzzle.start).text,
                      text_upper(puzzle.goal).text, puzzle.steps,
                      steps ? number_grouped(steps).text : "-");
    }
}

#include "config.h"

#include "puzzle/daily.h"

#include "base/memory.h"

static const struct {
    char start[8], goal[8];
} schedule[] = {
#define ROW(day, start, goal) {start, goal},
#include "data/daily.inc"
#undef ROW
};

/* The schedule was dealt to these levels, from Monday to Sunday. */
static void set_day(struct puzzle *puzzle, date day)
{
    static const difficulty levels[] = {DIFFICULTY_EASY,   DIFFICULTY_MEDIUM, DIFFICULTY_EASY,
                                        DIFFICULTY_MEDIUM, DIFFICULTY_MEDIUM, DIFFICULTY_HARD,
                                        DIFFICULTY_HARD};
    puzzle->day = day;
    puzzle->level = levels[date_split(day).weekday];
}

struct puzzle daily_puzzle(date day)
{
    const int64_t days = ARRAY_LENGTH(schedule);
    int64_t index = (((int64_t)day - DAILY_FIRST_DAY) % days + days) % days;
    struct puzzle puzzle =
        puzzle_of(&daily_source, schedule[index].start, schedule[index].goal, &(struct rules){0});
    set_day(&puzzle, day);
    return puzzle;
}

static void add_place(const struct puzzle *puzzle, buffer *out)
{
    buffer_add(out, date_format(puzzle->day).text);
}

static bool read_place(struct puzzle *puzzle, const char *text)
{
    date day = 0;
    bool good = date_parse(text, &day);
    set_day(puzzle, day);
    return good;
}

static void add_title(const struct puzzle *puzzle, buffer *out)
{
    buffer_printf(out, "Daily %s", date_format(puzzle->day).text);
}

static void add_caption(const struct puzzle *puzzle, buffer *out)
{
    buffer_printf(out, "Daily · %s", date_short_name(puzzle->day).text);
}

static void add_introduction(const struct puzzle *puzzle, buffer *out)
{
    if (puzzle->day != moment_now().day)
        buffer_add(out, "Only today's daily adds to your streak.");
}

static void add_arguments(const struct puzzle *puzzle, buffer *out)
{
    buffer_printf(out, "daily --date %s", date_format(puzzle->day).text);
}

const struct source daily_source = {.name = "daily",
                                    .add_place = add_place,
                                    .read_place = read_place,
                                    .add_title = add_title,
                                    .add_caption = add_caption,
                                    .add_introduction = add_introduction,
                                    .add_arguments = add_arguments};

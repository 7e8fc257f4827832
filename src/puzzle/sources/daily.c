#include "config.h"

#include "puzzle/sources/daily.h"

#include "base/digest.h"
#include "base/memory.h"
#include "base/message.h"
#include "puzzle/puzzle.h"

typedef struct {
    char start[8], goal[8];
} pair;

#define ROW(day, start, goal) {start, goal},
static const pair schedule[] = {
#include "data/en/daily.inc"
};
static const pair earlier[] = {
#include "data/en/daily-earlier.inc"
};
#undef ROW

static const struct {
    pair ends;
    char line[40];
} related[] = {
#define ROW(start, goal, line) {{start, goal}, line},
#include "data/en/daily-related.inc"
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
    bool is_earlier = day < DAILY_FIRST_DAY;
    int64_t days = is_earlier ? ARRAY_LENGTH(earlier) : ARRAY_LENGTH(schedule);
    const pair *ends =
        (is_earlier ? earlier : schedule) + (((int64_t)day - DAILY_FIRST_DAY) % days + days) % days;
    struct puzzle puzzle = puzzle_of(&daily_source, ends->start, ends->goal, &(struct rules){0});
    set_day(&puzzle, day);
    for (size_t i = 0; i < ARRAY_LENGTH(related) && !puzzle.heading; i++)
        if (memcmp(&related[i].ends, ends, sizeof *ends) == 0)
            puzzle.heading = memory_copy_text(related[i].line);
    return puzzle;
}

static uint64_t identify(const struct puzzle *puzzle)
{
    date_text day = date_format(puzzle->day);
    const char *language = puzzle->rules.writing.language;
    return digest_bytes(digest_bytes(DIGEST_START, day.text, strlen(day.text)), language,
                        strlen(language));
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
    buffer_printf(out, _("Daily %s"), date_format(puzzle->day).text);
}

static void add_caption(const struct puzzle *puzzle, buffer *out)
{
    buffer_printf(out, _("Daily · %s"), date_short_name(puzzle->day).text);
}

static void add_introduction(const struct puzzle *puzzle, buffer *out)
{
    if (puzzle->day < moment_now().day - 1)
        buffer_sentence(out, _("It is too late for this daily to add to your streak."));
}

static void add_arguments(const struct puzzle *puzzle, buffer *out)
{
    buffer_printf(out, "daily --date %s", date_format(puzzle->day).text);
}

const struct source daily_source = {.name = "daily",
                                    .is_dated = true,
                                    .add_place = add_place,
                                    .read_place = read_place,
                                    .identify = identify,
                                    .add_title = add_title,
                                    .add_caption = add_caption,
                                    .add_introduction = add_introduction,
                                    .add_arguments = add_arguments};

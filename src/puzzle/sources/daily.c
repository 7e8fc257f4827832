#include "config.h"

#include "puzzle/sources/daily.h"

#include "base/digest.h"
#include "base/memory.h"
#include "base/message.h"
#include "puzzle/puzzle.h"

typedef struct {
    char start[12], goal[12];
} pair;

#define ROW(day, start, goal) {start, goal},
static const pair schedule[] = {
#include "data/en/daily.inc"
};
static const pair german[] = {
#include "data/de/daily.inc"
};
static const pair spanish[] = {
#include "data/es/daily.inc"
};
static const pair french[] = {
#include "data/fr/daily.inc"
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

static const pair *pair_of(date day, const char *language)
{
    static const struct {
        const char *language;
        const pair *pairs;
        int64_t days, first;
    } schedules[] = {{"", earlier, ARRAY_LENGTH(earlier), DAILY_FIRST_DAY},
                     {"", schedule, ARRAY_LENGTH(schedule), DAILY_FIRST_DAY},
                     {"de", german, ARRAY_LENGTH(german), DAILY_FIRST_DAY_ELSEWHERE},
                     {"es", spanish, ARRAY_LENGTH(spanish), DAILY_FIRST_DAY_ELSEWHERE},
                     {"fr", french, ARRAY_LENGTH(french), DAILY_FIRST_DAY_ELSEWHERE}};
    size_t i = day >= DAILY_FIRST_DAY;
    while (i + 1 < ARRAY_LENGTH(schedules) && strcmp(schedules[i].language, language) != 0)
        i++;
    int64_t days = schedules[i].days;
    return schedules[i].pairs + ((day - schedules[i].first) % days + days) % days;
}

struct rules daily_rules(const struct rules *players)
{
    struct rules rules = {0};
    text_copy(rules.writing.language, sizeof rules.writing.language,
              rules_builtin_language(players));
    return rules;
}

struct puzzle daily_puzzle(date day, const struct rules *players)
{
    struct rules rules = daily_rules(players);
    const pair *ends = pair_of(day, rules.writing.language);
    struct puzzle puzzle = puzzle_of(&daily_source, ends->start, ends->goal, &rules);
    set_day(&puzzle, day);
    for (size_t i = 0; i < ARRAY_LENGTH(related) && !puzzle.heading && !*rules.writing.language;
         i++)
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

#include "config.h"

#include "record/record_text.h"

#include "base/memory.h"
#include "base/number.h"
#include "diagram/picture.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/classics.h"
#include "record/record.h"

#include <limits.h>

enum { LONGEST_BAR = 22, RATING_LABEL = 6, GRAPH_WIDTH = 36, GRAPH_HEIGHT = 6 };

static void describe_chart(const struct record *record, buffer *out)
{
    uint32_t most = 0;
    for (size_t i = 0; i < RECORD_BARS; i++)
        most = NUMBER_MAX(most, record->over_par[i]);
    buffer_printf(out, "\n%s", _("Steps over par"));
    for (size_t i = 0; i < RECORD_BARS; i++) {
        buffer_printf(out, "\n%3zu%s  ", i, i + 1 == RECORD_BARS ? "+" : " ");
        picture_add_bar(out, record->over_par[i], most, LONGEST_BAR);
        buffer_printf(out, "%s%s", record->over_par[i] ? " " : "",
                      number_grouped(record->over_par[i]).text);
    }
}

/* A label, and figures in columns that end where these say. */
static void add_row(const char *label, const char *const *figures, size_t count, buffer *out)
{
    static const int ends[][3] = {{20}, {0}, {18, 26, 34}};
    int column = text_width(label);
    buffer_add(out, label);
    for (size_t i = 0; i < count; i++) {
        int gap = NUMBER_MAX(ends[count - 1][i] - column - text_width(figures[i]), 1);
        buffer_printf(out, "%*s%s", gap, "", figures[i]);
        column += gap + text_width(figures[i]);
    }
    buffer_add(out, "\n");
}

/* Each column is the rating after a game, of the latest that fit, or after every so many. */
static void draw_rating(const struct skill *skill, int width, int height, buffer *out)
{
    static const char *const eighths[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    size_t room = (size_t)(width - RATING_LABEL), count = skill->count;
    size_t columns = count > room ? room : count * NUMBER_MIN(room / count, 3);
    int least = INT_MAX, most = 0;
    for (size_t i = 0; i < columns; i++) {
        least = NUMBER_MIN(least, skill_after(skill, (i * count + count - 1) / columns + 1));
        most = NUMBER_MAX(most, skill_after(skill, (i * count + count - 1) / columns + 1));
    }
    least = (least - 1) / 100 * 100;
    most = (most + 99) / 100 * 100;
    for (int row = height - 1; row >= 0; row--) {
        if (row == 0 || row == height - 1)
            buffer_printf(out, "%4d ┤", row ? most : least);
        else
            buffer_add(out, "     │");
        for (size_t i = 0; i < columns; i++) {
            int level = skill_after(skill, (i * count + count - 1) / columns + 1) - least;
            buffer_add(out, eighths[number_clamp(
                                level * (height * 8 - 1) / (most - least) + 1 - row * 8, 0, 8)]);
        }
        buffer_add(out, "\n");
    }
}

static void describe_contests(const struct record *record, buffer *out)
{
    uint32_t best = rushes_best(&record->rushes, true, UINT64_MAX),
             best_untimed = rushes_best(&record->rushes, false, UINT64_MAX);
    if (record->skill.count > 0)
        buffer_printf(buffer_new_line(out),
                      PLURAL("Rating %s, after %s puzzle", "Rating %s, after %s puzzles",
                             record->skill.count),
                      skill_name(&record->skill).text, GROUPED(record->skill.count));
    if (best > 0)
        buffer_printf(buffer_new_line(out), _("Best rush %u"), best);
    if (best_untimed > 0)
        buffer_printf(buffer_new_line(out), _("Best rush with no clock %u"), best_untimed);
}

void record_describe(const struct record *record, buffer *out)
{
    const struct {
        const char *name;
        uint32_t value;
    } figures[] = {
        {_("Played"), record->played},       {_("Solved"), record->solved},
        {_("At par"), record->at_par},       {_("Without hints"), record->without_hints},
        {_("Daily streak"), record->streak}, {_("Best streak"), record->best_streak},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(figures); i++)
        add_row(figures[i].name, (const char *[]){GROUPED(figures[i].value)}, 1, out);
    describe_contests(record, out);
    describe_chart(record, buffer_new_line(out));
}

static number_text name_of_length(unsigned letters)
{
    return number_in(letters < RECORD_MOST_LETTERS ? PLURAL("%s letter", "%s letters", letters)
                                                   : _("longer"),
                     letters);
}

static void describe_class(const char *name, const record_class *kind, buffer *out)
{
    if (kind->played > 0)
        add_row(
            name,
            (const char *[]){GROUPED(kind->played), GROUPED(kind->solved), GROUPED(kind->at_par)},
            3, out);
}

void record_describe_by_class(const struct record *record, buffer *out)
{
    buffer_printf(out, _("Daily streak %u, best %u"), record->streak, record->best_streak);
    buffer_printf(out, "\n%s",
                  COUNTED("%s win without hints", "%s wins without hints", record->without_hints));
    describe_contests(record, out);
    buffer_add(out, "\n\n");
    if (record->skill.count > 1) {
        draw_rating(&record->skill, GRAPH_WIDTH, GRAPH_HEIGHT, out);
        buffer_add(out, "\n");
    }
    /* TRANSLATORS: Headings of columns, of at most 7 letters. */
    add_row("", (const char *[]){_("played"), _("won"), _("at par")}, 3, out);
    describe_class(_("All"), &(record_class){record->played, record->solved, record->at_par}, out);
    for (unsigned letters = 1; letters <= RECORD_MOST_LETTERS; letters++)
        describe_class(name_of_length(letters).text, &record->by_letters[letters], out);
    for (difficulty level = DIFFICULTY_EASY; level <= DIFFICULTY_HARD; level++)
        describe_class(difficulty_label(level), &record->by_level[level], out);
    if (record->clued.played > 0)
        add_row(_("clued"),
                (const char *[]){GROUPED(record->clued.played), GROUPED(record->clued.solved), "-"},
                3, out);
    describe_chart(record, out);
}

static void tell_class(const char *name, const record_class *kind, buffer *out)
{
    if (kind->played > 0)
        buffer_printf(buffer_new_line(out), _("%s: %u solved of %u."), name, kind->solved,
                      kind->played);
}

void record_describe_in_sentences(const struct record *record, buffer *out)
{
    buffer_printf(
        out,
        _("Played %u. Solved %u, with %u at par and %u without hints.\nThe daily streak is "
          "%u, and the best is %u."),
        record->played, record->solved, record->at_par, record->without_hints, record->streak,
        record->best_streak);
    describe_contests(record, out);
    for (unsigned letters = 1; letters <= RECORD_MOST_LETTERS; letters++)
        tell_class(name_of_length(letters).text, &record->by_letters[letters], out);
    for (difficulty level = DIFFICULTY_EASY; level <= DIFFICULTY_HARD; level++)
        tell_class(difficulty_label(level), &record->by_level[level], out);
    tell_class(_("clued"), &record->clued, out);
    for (unsigned over = 1; over < RECORD_BARS; over++)
        if (record->over_par[over] > 0)
            buffer_printf(buffer_new_line(out),
                          over + 1 == RECORD_BARS ? _("Games %u or more over par: %u.")
                                                  : _("Games %u over par: %u."),
                          over, record->over_par[over]);
}

void record_describe_classics(const struct record *record, buffer *out)
{
    buffer_printf(out, "%3s  %-16s %7s %4s", "", _("Puzzle"), _("Carroll"), _("You"));
    for (unsigned number = 1; number <= classics_count(); number++) {
        struct puzzle puzzle = classics_puzzle(number, &(struct rules){0});
        attempt yours = record_standing(record, puzzle_identify(&puzzle));
        bool counts = yours.league == 0 && outcome_is_solved(&yours.result);
        buffer_printf(out, "\n%3u  %-6s → %-7s %7u %4s", number, text_upper(puzzle.start).text,
                      text_upper(puzzle.goal).text, classics_steps(number),
                      counts ? number_grouped(yours.result.steps).text : "-");
        puzzle_free(&puzzle);
    }
}

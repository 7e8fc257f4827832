#include "config.h"

#include "diagram/flood/race_chart.h"

#include "base/number.h"
#include "diagram/flood/flood_chart.h"

enum { LEAST_WIDTH = 25, LEAST_HEIGHT = 7, ROOM_FOR_WORDS = 36, TAKEN_END = 19, STEPS_END = 25 };

const char *race_chart_name(size_t runner)
{
    /* TRANSLATORS: Kinds of search, in at most 13 letters. */
    static const char *const names[RACE_RUNNERS] = {N_("breadth-first"), N_("both ends"), N_("A*"),
                                                    N_("greedy"), N_("depth-first")};
    return _(names[runner]);
}

typedef struct {
    const struct runner *runner;
    uint32_t turn;
} moment_of_race;

static dot_kind kind_of(const void *search, word_id word)
{
    const moment_of_race *now = search;
    const sighting *seen = &now->runner->seen[word];
    if (!seen->is_reached || seen->joined_at > now->turn)
        return DOT_UNREACHED;
    return (seen->taken_at && seen->taken_at <= now->turn ? DOT_TAKEN : DOT_WAITING) +
           seen->is_from_goal;
}

static bool is_home(const race_chart *chart, size_t index)
{
    return chart->race->runners[index].is_over && chart->race->runners[index].taken <= chart->turn;
}

static void put_right(picture *drawn, cell place, int end, const char *text)
{
    place.column += end - text_width(text);
    picture_add(drawn, place, text);
}

static void draw_table(const race_chart *chart, int top, int left, int width, picture *drawn)
{
    int spread = number_clamp((width - STEPS_END) / 2, 0, 4);
    left += NUMBER_MAX(width - STEPS_END - 2 * spread, 0) / 2;
    cell heading = {top, left, ROLE_QUIET, .word = WORD_NONE};
    /* TRANSLATORS: Head two columns, in at most 8 and 5 letters: words taken, and the ladder's
     * steps. */
    put_right(drawn, heading, TAKEN_END + spread, _("taken"));
    put_right(drawn, heading, STEPS_END + 2 * spread, _("steps"));
    for (size_t i = 0; i < RACE_RUNNERS; i++) {
        const struct runner *runner = &chart->race->runners[i];
        cell place = {top + 1 + (int)i, left, is_home(chart, i) ? ROLE_STRONG : ROLE_PLAIN,
                      i == chart->selected, .word = (word_id)i};
        picture_add(drawn, place, race_chart_name(i));
        place.selected = false;
        put_right(drawn, place, TAKEN_END + spread,
                  GROUPED(NUMBER_MIN(runner->taken, chart->turn)));
        /* Both ends is home early, and knows par. */
        place.look = runner->ladder.count > chart->race->runners[RACE_BOTH_ENDS].ladder.count
                         ? ROLE_OWN
                         : ROLE_MARKED;
        if (is_home(chart, i))
            put_right(drawn, place, STEPS_END + 2 * spread,
                      runner->ladder.count ? GROUPED(runner->ladder.count - 1) : "-");
    }
}

static void draw_pane(const race_chart *chart, size_t index, flood_chart pane, picture *drawn)
{
    const struct runner *runner = &chart->race->runners[index];
    size_t first = drawn->count;
    buffer title = {0};
    buffer_printf(&title, "%s%s · %s", is_home(chart, index) ? "✓ " : "", race_chart_name(index),
                  GROUPED(NUMBER_MIN(runner->taken, chart->turn)));
    picture_wrap(drawn,
                 (cell){pane.top,
                        pane.left + NUMBER_MAX(pane.width - text_width(title.bytes), 0) / 2,
                        is_home(chart, index) ? ROLE_MARKED : ROLE_PLAIN, index == chart->selected,
                        .word = 0},
                 pane.width, 1, title.bytes);
    buffer_free(&title);
    pane.top++, pane.height--;
    pane.search = &(moment_of_race){runner, chart->turn};
    pane.ladder = is_home(chart, index) ? word_run_span(&runner->ladder) : (word_span){0};
    flood_chart_draw(&pane, drawn);
    for (size_t i = first; i < drawn->count; i++)
        drawn->cells[i].word = (word_id)index;
}

/* The table has the last pane. Where there is only one, it has that once the race is over. */
void race_chart_draw(const race_chart *chart, int width, int height, picture *drawn)
{
    int across = number_clamp((width + 1) / (LEAST_WIDTH + 1), 1, 3),
        down = number_clamp(height / LEAST_HEIGHT, 1, across == 3 ? 2 : 3);
    int panes = across * down, pitch = (width + 1) / across, rows = height / down;
    bool has_table = panes > 2 || race_is_over_by(chart->race, chart->turn);
    int runners = NUMBER_MIN(panes - has_table, RACE_RUNNERS);
    size_t first = runners ? NUMBER_MIN(chart->selected / (size_t)runners * (size_t)runners,
                                        (size_t)(RACE_RUNNERS - runners))
                           : 0;
    for (int i = 0; i < runners; i++)
        draw_pane(chart, first + (size_t)i,
                  (flood_chart){chart->flood, i / across * rows, i % across * pitch, pitch - 1,
                                rows, chart->has_braille, kind_of, .picked = WORD_NONE,
                                .names_all = true, .names_none = pitch < ROOM_FOR_WORDS},
                  drawn);
    if (has_table)
        draw_table(chart, runners / across * rows + NUMBER_MAX(rows - RACE_RUNNERS - 1, 0) / 2,
                   runners % across * pitch, pitch - 1, drawn);
}

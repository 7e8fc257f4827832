#include "config.h"

#include "app/ladder_browser.h"

#include "game/hunt.h"
#include "game/review.h"
#include "game/secrets.h"
#include "puzzle/explain.h"

/* The board may have dropped the set since the last call, so it is asked for each time. */
static const struct ladders *current(ladder_browser *browser)
{
    browser->chart.ladders =
        browser->kept ? browser->kept
                      : board_ladders_between(browser->board, browser->from, browser->to);
    return browser->chart.ladders;
}

static void start_chart(ladder_browser *browser)
{
    uint32_t layer = browser->chart.selected_layer;
    const struct game *game = browser->game;
    ladder_chart *chart = &browser->chart;
    *chart = ladder_chart_of(current(browser), browser->board->rules.moves);
    chart->selected = 0;
    chart->selected_layer = layer;
    if (game) {
        word_run own = {0};
        game_add_forwards(game, word_run_span(&game->reviewed), &own);
        chart->own = ladders_rank(chart->ladders, word_run_span(&own));
        free(own.words);
        chart->blanked = secrets_are_kept(game);
        chart->found = word_run_span(&game->found);
    }
}

ladder_browser *ladder_browser_new(struct board *board, const struct game *game, word_id from,
                                   word_id to)
{
    ladder_browser *browser = memory_new(1, sizeof *browser);
    browser->board = board;
    browser->game = game;
    browser->from = from;
    browser->to = to;
    start_chart(browser);
    ladder_browser_move_layer(browser, 1);
    return browser;
}

void ladder_browser_free(ladder_browser *browser)
{
    if (!browser)
        return;
    ladders_free(browser->kept);
    buffer_free(&browser->filters);
    free(browser);
}

uint64_t ladder_browser_count(ladder_browser *browser)
{
    return ladders_count(current(browser));
}

/* A ladder's words, with WORD_NONE for those that are blanked. The caller frees them. */
static word_id *words_of(ladder_browser *browser, uint64_t rank)
{
    const struct ladders *ladders = current(browser);
    uint32_t steps = ladders_steps(ladders);
    uint32_t *ladder = memory_new((size_t)steps + 1, sizeof *ladder);
    ladders_nth(ladders, rank, ladder);
    uint32_t known = ladder_chart_known(&browser->chart, ladder);
    for (uint32_t layer = 0; layer <= steps; layer++)
        ladder[layer] =
            layer < known || layer == steps ? ladders_word(ladders, ladder[layer]) : WORD_NONE;
    return ladder;
}

word_id ladder_browser_selected_word(ladder_browser *browser)
{
    word_id *ladder = words_of(browser, browser->chart.selected);
    word_id word = ladder[browser->chart.selected_layer];
    free(ladder);
    return word;
}

void ladder_browser_select(ladder_browser *browser, uint64_t rank)
{
    uint64_t last = ladder_browser_count(browser) - 1;
    browser->chart.selected = NUMBER_MIN(rank, last);
    browser->follow_fork = true;
}

void ladder_browser_move(ladder_browser *browser, int rows)
{
    uint64_t from = browser->chart.selected;
    uint64_t distance = (uint64_t)abs(rows);
    ladder_browser_select(browser, rows > 0 ? number_add(from, distance)
                                            : from - NUMBER_MIN(from, distance));
}

void ladder_browser_move_layer(ladder_browser *browser, int layers_on)
{
    int layer = (int)browser->chart.selected_layer + layers_on;
    browser->chart.selected_layer =
        (uint32_t)number_clamp(layer, 0, (int)ladders_steps(current(browser)));
}

void ladder_browser_point(ladder_browser *browser, int row, int column)
{
    ladder_chart *chart = &browser->chart;
    if (row < 0 || (uint64_t)row >= ladder_browser_count(browser) - chart->top)
        return;
    chart->selected = chart->top + (uint64_t)row;
    chart->selected_layer = ladder_chart_layer_at(chart, column);
}

bool ladder_browser_filter(ladder_browser *browser, word_id word, bool through)
{
    const struct ladders *ladders = current(browser);
    struct ladders *rest =
        through ? ladders_through(ladders, word) : ladders_avoiding(ladders, word);
    if (!rest)
        return false;
    ladders_free(browser->kept);
    browser->kept = rest;
    buffer_printf(&browser->filters, ", %s %s", through ? "through" : "avoiding",
                  board_name(browser->board, word).text);
    start_chart(browser);
    return true;
}

static void scroll_sideways(ladder_browser *browser, int width)
{
    ladder_chart *chart = &browser->chart;
    int in_sight = (int)ladder_chart_fit(chart, width);
    int first = (int)chart->first_layer;
    if (browser->follow_fork && chart->selected > 0) {
        int fork = (int)ladder_chart_fork(chart, chart->selected);
        if (fork <= first || fork >= first + in_sight) {
            chart->selected_layer = (uint32_t)fork;
            first = fork - in_sight / 2;
        }
    }
    browser->follow_fork = false;
    int selected = (int)chart->selected_layer;
    first = number_clamp(first, selected - in_sight + 1, selected);
    first = number_clamp(first, 0, (int)ladders_steps(chart->ladders) + 1 - in_sight);
    chart->first_layer = (uint32_t)first;
    chart->last_layer = (uint32_t)(first + in_sight - 1);
}

void ladder_browser_draw(ladder_browser *browser, int width, int height, picture *drawn)
{
    ladder_chart *chart = &browser->chart;
    uint64_t count = ladder_browser_count(browser);
    uint64_t rows = NUMBER_MIN((uint64_t)NUMBER_MAX(height, 1), count);
    chart->rows = (int)rows;
    chart->top = NUMBER_MIN(NUMBER_MIN(chart->top, chart->selected), count - rows);
    if (chart->selected - chart->top >= rows)
        chart->top = chart->selected - rows + 1;
    scroll_sideways(browser, width);
    ladder_chart_draw(chart, drawn);
}

void ladder_browser_title(ladder_browser *browser, buffer *out)
{
    const struct ladders *ladders = current(browser);
    if (browser->chart.blanked) {
        hunt_describe(browser->game, out);
        return;
    }
    buffer_printf(out, "%s of %s", number_of(ladders_count(ladders), "shortest ladder").text,
                  number_of(ladders_steps(ladders), "step").text);
    if (browser->from != browser->board->start)
        buffer_printf(out, " from %s", board_name(browser->board, browser->from).text);
    buffer_add(out, buffer_text(&browser->filters));
}

void ladder_browser_position(ladder_browser *browser, buffer *out)
{
    buffer_printf(out, "ladder %s of %s", number_grouped(browser->chart.selected + 1).text,
                  number_grouped(ladder_browser_count(browser)).text);
}

void ladder_browser_caption(ladder_browser *browser, buffer *out)
{
    const ladder_chart *chart = &browser->chart;
    uint32_t steps = ladders_steps(current(browser));
    if (chart->last_layer - chart->first_layer < steps)
        buffer_printf(out, "layers %u–%u of %u", chart->first_layer, chart->last_layer, steps);
    if (chart->own != NUMBER_HUGE && !chart->blanked) {
        buffer_separate(out, " · ");
        buffer_printf(out, "• yours is ladder %s", number_grouped(chart->own + 1).text);
    }
}

void ladder_browser_spell(ladder_browser *browser, uint64_t rank, int width, buffer *out)
{
    enum { ARROW_WIDTH = 3, EDGES_WIDTH = 4 };
    const ladder_chart *chart = &browser->chart;
    word_id *ladder = words_of(browser, rank);
    int size = (int)ladders_steps(chart->ladders) + 1;
    int pitch = chart->word_width + ARROW_WIDTH;
    int shown = size;
    if ((width - pitch + ARROW_WIDTH) / pitch + 1 < size)
        shown = NUMBER_MAX((width + ARROW_WIDTH - EDGES_WIDTH) / pitch, 1);
    int first = number_clamp((int)chart->selected_layer - shown / 2, 0, size - shown);
    for (int layer = first; layer < first + shown; layer++) {
        if (layer > 0)
            buffer_add(out, layer > first ? " → " : "… ");
        if (ladder[layer] == WORD_NONE)
            buffer_repeat(out, "·", (size_t)chart->word_width);
        else
            buffer_add(out, board_text(browser->board, ladder[layer]));
    }
    if (first + shown < size)
        buffer_add(out, " …");
    free(ladder);
}

void ladder_browser_needs(ladder_browser *browser, size_t limit, buffer *out)
{
    const struct ladders *ladders = current(browser);
    if (browser->chart.blanked || ladders_count(ladders) == 1)
        return;
    word_run needed = {0};
    for (uint32_t layer = 1; layer < ladders_steps(ladders); layer++)
        if (ladders_layer_start(ladders, layer + 1) - ladders_layer_start(ladders, layer) == 1)
            word_run_add(&needed, ladders_word(ladders, ladders_layer_start(ladders, layer)));
    buffer_add(out, needed.count ? "Every ladder needs " : "No word is needed by every ladder");
    explain_words(browser->board, word_run_span(&needed), limit, " and ", out);
    buffer_add(out, ".");
    free(needed.words);
}

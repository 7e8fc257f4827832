#include "config.h"

#include "app/views/ladder_browser.h"

#include "base/number.h"
#include "diagram/map/ladder_map.h"
#include "game/game.h"
#include "game/ladder/climb.h"
#include "game/secrets.h"
#include "puzzle/board.h"

const struct ladders *ladder_browser_ladders(ladder_browser *browser)
{
    return browser->chart.ladders =
               browser->kept ? browser->kept
                             : board_ladders_between(browser->board, browser->from, browser->to);
}

static void start_chart(ladder_browser *browser)
{
    uint32_t layer = browser->chart.selected_layer;
    const struct game *game = browser->game;
    ladder_chart *chart = &browser->chart;
    *chart = ladder_chart_of(ladder_browser_ladders(browser), browser->board->rules.moves);
    chart->selected = 0;
    chart->selected_layer = layer;
    chart->own = ladders_rank(chart->ladders, word_run_span(&browser->own));
    map_free(&browser->map);
    if (game) {
        chart->blanked = secrets_are_kept(game);
        chart->found = word_run_span(&browser->known);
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
    if (game)
        game->kind->add_known(game, &browser->known);
    if (game && from == board->start)
        game_add_forwards(game,
                          game_is_decided(game) ? word_run_span(&climb_of(game)->reviewed)
                                                : climb_half(game, false),
                          &browser->own);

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
    free(browser->own.words);
    free(browser->known.words);
    map_free(&browser->map);
    free(browser);
}

uint64_t ladder_browser_count(ladder_browser *browser)
{
    return ladders_count(ladder_browser_ladders(browser));
}

word_id ladder_browser_selected_word(ladder_browser *browser)
{
    ladder_browser_ladders(browser);
    word_id *ladder = ladder_chart_words(&browser->chart, browser->chart.selected);
    word_id word = ladder[browser->chart.selected_layer];
    free(ladder);
    return word;
}

void ladder_browser_select(ladder_browser *browser, uint64_t rank)
{
    uint64_t last = ladder_browser_count(browser) - 1;
    browser->chart.selected = NUMBER_MIN(rank, last);
}

/* The caller frees it. */
static rung_id *selected_ladder(ladder_browser *browser)
{
    const struct ladders *ladders = ladder_browser_ladders(browser);
    rung_id *ladder = memory_new((size_t)ladders_steps(ladders) + 1, sizeof *ladder);
    ladders_nth(ladders, browser->chart.selected, ladder);
    return ladder;
}

static void select_rung(ladder_browser *browser, rung_id rung)
{
    const struct ladders *ladders = ladder_browser_ladders(browser);
    uint32_t *ladder = selected_ladder(browser), size = ladders_steps(ladders) + 1;
    ladders_thread(ladders, rung, ladder);
    for (uint32_t layer = 0; layer < size; layer++)
        ladder[layer] = ladders_word(ladders, ladder[layer]);
    ladder_browser_select(browser, ladders_rank(ladders, (word_span){ladder, size}));
    browser->chart.selected_layer = ladders_layer_of(ladders, rung);
    free(ladder);
}

/* Selects a word, and a ladder through it. Does nothing if none has it. */
static void select_word(ladder_browser *browser, word_id word)
{
    rung_id rung = ladders_rung_of(ladder_browser_ladders(browser), word);
    if (rung != RUNG_NONE)
        select_rung(browser, rung);
}

void ladder_browser_move(ladder_browser *browser, int rows)
{
    if (browser->as_list) {
        uint64_t from = browser->chart.selected, distance = (uint64_t)abs(rows);
        ladder_browser_select(browser, rows > 0 ? number_add(from, distance)
                                                : from - NUMBER_MIN(from, distance));
        return;
    }
    rung_id *ladder = selected_ladder(browser);
    select_rung(browser, ladder_map_rung_beside(&browser->map, browser->chart.ladders,
                                                ladder[browser->chart.selected_layer], rows));
    free(ladder);
}

void ladder_browser_turn(ladder_browser *browser)
{
    browser->as_list = !browser->as_list;
}

void ladder_browser_show_all(ladder_browser *browser)
{

    ladders_free(browser->kept);
    browser->kept = NULL;
    buffer_truncate(&browser->filters, 0);
    start_chart(browser);
}

void ladder_browser_move_layer(ladder_browser *browser, int layers_on)
{
    int layer = (int)browser->chart.selected_layer + layers_on;
    browser->chart.selected_layer =
        (uint32_t)number_clamp(layer, 0, (int)ladders_steps(ladder_browser_ladders(browser)));
}

void ladder_browser_point(ladder_browser *browser, const picture *drawn, int row, int column)
{
    ladder_chart *chart = &browser->chart;
    bool on_one_row = browser->as_list && ladder_chart_fit(chart, browser->width);
    if (browser->as_list) {
        int place = row / (on_one_row ? 1 : ladder_chart_wrapped_height(chart, browser->width));
        if (place >= chart->rows)
            return;
        chart->selected = chart->top + (uint64_t)place;
    }
    const cell *piece = picture_cell_at(drawn, row, column);
    if (on_one_row)
        chart->selected_layer = ladder_chart_layer_at(chart, column);
    else if (piece)
        select_word(browser, piece->word);
}

static bool keep(ladder_browser *browser, struct ladders *rest, const char *format,
                 const char *word)
{
    if (!rest)
        return false;
    ladders_free(browser->kept);
    browser->kept = rest;
    buffer_add(&browser->filters, ", ");
    buffer_fill(&browser->filters, format, word);
    start_chart(browser);
    return true;
}

bool ladder_browser_filter(ladder_browser *browser, word_id word, bool through)
{
    return keep(
        browser,
        (through ? ladders_through : ladders_avoiding)(ladder_browser_ladders(browser), word),
        through ? _("through %s") : _("avoiding %s"), board_name(browser->board, word).text);
}

bool ladder_browser_keep_everyday(ladder_browser *browser)
{
    return keep(browser, ladders_of_everyday_words(ladder_browser_ladders(browser)),
                _("on everyday words"), "");
}

static void draw_list(ladder_browser *browser, int width, int height, picture *drawn)
{
    ladder_chart *chart = &browser->chart;
    uint64_t count = ladder_browser_count(browser);
    bool on_one_row = ladder_chart_fit(chart, width);
    int room = on_one_row ? height : (height + 1) / ladder_chart_wrapped_height(chart, width);
    uint64_t rows = NUMBER_MIN((uint64_t)NUMBER_MAX(room, 1), count);
    chart->rows = (int)rows;
    chart->top = NUMBER_MIN(NUMBER_MIN(chart->top, chart->selected), count - rows);
    if (chart->selected - chart->top >= rows)
        chart->top = chart->selected - rows + 1;
    if (on_one_row)
        ladder_chart_draw(chart, drawn);
    else
        ladder_chart_draw_wrapped(chart, width, height, drawn);
}

/* A filter could part the player's ladder from the map, so it is drawn only without one. */
static ladder_map_request request_for(ladder_browser *browser)
{
    return (ladder_map_request){ladder_browser_ladders(browser),
                                .own =
                                    browser->kept ? (word_span){0} : word_run_span(&browser->own),
                                .blanked = browser->chart.blanked, .found = browser->chart.found};
}

static void draw_map(ladder_browser *browser, int width, int height, picture *drawn)
{
    ladder_map_request request = request_for(browser);
    rung_id *ladder = selected_ladder(browser);
    request.selected = ladder;
    request.selected_layer = browser->chart.selected_layer;
    if (!ladder_map_has_selection(&browser->map, &request))
        ladder_map_fit(&browser->map, &request, width, height);
    ladder_map_draw(&browser->map, &request, height, drawn);
    free(ladder);
}

void ladder_browser_draw(ladder_browser *browser, int width, int height, picture *drawn)
{
    if (width != browser->width || height != browser->height)
        map_free(&browser->map);
    browser->width = width;
    browser->height = height;
    if (browser->as_list)
        draw_list(browser, width, height, drawn);
    else
        draw_map(browser, width, height, drawn);
}

uint32_t ladder_browser_draw_own(ladder_browser *browser, bool blanked, int width, int height,
                                 picture *drawn)
{
    ladder_map_request request = request_for(browser);
    request.blanked = blanked;
    struct map map = {0};
    ladder_map_fit(&map, &request, width, height);
    if (map.height <= height)
        ladder_map_draw(&map, &request, height, drawn);
    uint32_t more = map_first_more(&map);
    map_free(&map);
    return more;
}

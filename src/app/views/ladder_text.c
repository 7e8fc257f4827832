#include "config.h"

#include "app/views/ladder_text.h"

#include "base/number.h"
#include "puzzle/explain.h"

void ladder_text_title(ladder_browser *browser, buffer *out)
{
    const struct ladders *ladders = ladder_browser_ladders(browser);
    if (browser->chart.blanked && game_is_in_sequel(browser->game)) {
        game_say(browser->game, &(struct seat){0}, TOPIC_SCORE, out);
        return;
    }
    buffer_printf(
        out,
        PLURAL("%s shortest ladder of %s", "%s shortest ladders of %s", ladders_count(ladders)),
        GROUPED(ladders_count(ladders)), COUNTED("%s step", "%s steps", ladders_steps(ladders)));
    if (browser->from != browser->board->start)
        buffer_sentence(out, _("from %s"), board_name(browser->board, browser->from).text);
    buffer_add(out, buffer_text(&browser->filters));
}

void ladder_text_position(ladder_browser *browser, buffer *out)
{
    buffer_printf(out, _("ladder %s of %s"), number_grouped(browser->chart.selected + 1).text,
                  number_grouped(ladder_browser_count(browser)).text);
}

void ladder_text_caption(ladder_browser *browser, buffer *out)
{
    const ladder_chart *chart = &browser->chart;

    if (chart->own != NUMBER_HUGE && !chart->blanked) {

        buffer_printf(out, _("• yours is ladder %s"), number_grouped(chart->own + 1).text);
    } else if (!browser->as_list && browser->own.count > 1 && !chart->blanked) {

        buffer_add(out, _("• your ladder  ✗ it left par"));
    }
}

void ladder_text_spell(ladder_browser *browser, uint64_t rank, int width, buffer *out)
{
    enum { ARROW_WIDTH = 3, EDGES_WIDTH = 4 };
    const ladder_chart *chart = &browser->chart;
    ladder_browser_ladders(browser);
    word_id *ladder = ladder_chart_words(&browser->chart, rank);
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

void ladder_text_needs(ladder_browser *browser, size_t limit, buffer *out)
{
    const struct ladders *ladders = ladder_browser_ladders(browser);
    if (browser->chart.blanked || ladders_count(ladders) == 1)
        return;
    word_run needed = {0};
    for (uint32_t layer = 1; layer < ladders_steps(ladders); layer++)
        if (ladders_layer_size(ladders, layer) == 1)
            word_run_add(&needed, ladders_word(ladders, ladders_layer_start(ladders, layer)));
    buffer names = {0};
    explain_words(browser->board, word_run_span(&needed), limit, EXPLAIN_AND, &names);
    if (needed.count > 0)
        buffer_printf(out, _("Every ladder needs %s."), names.bytes);
    else
        buffer_add(out, _("No word is needed by every ladder."));
    buffer_free(&names);
    free(needed.words);
}

void ladder_text_share(ladder_browser *browser, buffer *out)
{
    const struct ladders *ladders = ladder_browser_ladders(browser);
    word_id word = ladder_browser_selected_word(browser);
    if (word == WORD_NONE)
        return;
    uint64_t through = ladders_count_through(ladders, ladders_rung_of(ladders, word));
    text_word name = board_name(browser->board, word);
    if (through == ladders_count(ladders))
        buffer_printf(out,
                      through == 1 ? _("%s is on the one ladder.") : _("%s is on every ladder."),
                      name.text);
    else
        buffer_printf(out, _("%s is on %s of %s ladders."), name.text, GROUPED(through),
                      GROUPED(ladders_count(ladders)));
}

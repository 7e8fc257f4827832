#include "config.h"

#include "diagram/trace_chart.h"

#include "base/number.h"
#include "solver/steps/graph.h"

enum { WIDE_PANEL = 60, WIDE_LABEL = 20, NARROW_LABEL = 10, ROOM_FOR_COUNT = 7, MOST_QUEUED = 160 };

typedef struct {
    const dictionary *words;
    picture *drawn;
    int left, width;
} panel;

static void drop(word_run *run, word_id word)
{
    size_t kept = 0;
    for (size_t i = 0; i < run->count; i++)
        if (run->words[i] != word)
            run->words[kept++] = run->words[i];
    run->count = kept;
}

void trace_chart_neighbours(const trace_chart *chart, fate which, word_run *out)
{
    trace_neighbours(chart->trace, chart->turn, out);
    for (size_t i = 0; i < out->count; i++)
        if (trace_fate(chart->trace, chart->turn, out->words[i]) != which)
            out->words[i] = chart->hidden;
    drop(out, chart->hidden);
}

/* Fills some rows with words, and says how many of `total` there was no room for. */
static void draw_words(const panel *area, cell at, int rows, const word_run *words, size_t total)
{
    at.column = area->left;
    size_t shown = 0;
    for (int last = at.row + rows - 1; shown < words->count; shown++) {
        text_word label = picture_label(area->words, at.word = words->words[shown]);
        int kept = at.row == last && shown + 1 < total ? ROOM_FOR_COUNT : 0;
        if (at.column + text_width(label.text) + kept > area->width) {
            if (at.row == last)
                break;
            at.row++;
            at.column = area->left;
        }
        at.column = picture_add(area->drawn, at, label.text) + 1;
    }
    if (shown < total)
        picture_put(area->drawn, at.row,
                    picture_put(area->drawn, at.row, at.column, ROLE_QUIET, "+"), ROLE_QUIET,
                    number_grouped(total - shown).text);
    else if (total == 0)
        picture_put(area->drawn, at.row, at.column, ROLE_LINE, "none");
}

static void draw_hand(const trace_chart *chart, const panel *area, int row)
{
    const layer_node *taken = trace_taken(chart->trace, chart->turn);
    const struct layers *layers = chart->trace->layers;
    picture_put(area->drawn, row, 1, ROLE_STRONG, "in hand");
    int end =
        picture_add(area->drawn, (cell){row, area->left, ROLE_MARKED, true, .word = taken->word},
                    picture_label(area->words, taken->word).text);
    buffer place = {0};
    buffer_printf(&place, "%s of %s in layer %u",
                  number_grouped(chart->turn - layers_start(layers, taken->layer) + 1).text,
                  number_grouped(layers_size(layers, taken->layer)).text, taken->layer);
    picture_wrap(area->drawn, (cell){row, end + 2, ROLE_QUIET, .word = WORD_NONE},
                 area->width - end - 2, 1, place.bytes);
    buffer_free(&place);
}

void trace_chart_draw(const trace_chart *chart, int top, int width, int rows, picture *drawn)
{
    static const struct {
        const char *labels[2]; /* for a narrow panel, and a wide one */
        role look;
    } fates[FATE_COUNT] = {[FATE_NEW] = {{"├ new", "├─ new"}, ROLE_MARKED},
                           [FATE_ANOTHER_PARENT] = {{"├ again", "├─ another parent"}, ROLE_OWN},
                           [FATE_PASSED] = {{"└ passed", "└─ passed over"}, ROLE_QUIET}};
    bool wide = width >= WIDE_PANEL;
    panel area = {graph_dictionary(chart->trace->graph), drawn, wide ? WIDE_LABEL : NARROW_LABEL,
                  width};
    draw_hand(chart, &area, top);
    word_run words = {0};
    for (fate which = 0; which < FATE_COUNT; which++) {
        cell at = {top + 1 + (int)which, .look = fates[which].look};
        picture_put(drawn, at.row, 1, at.look, fates[which].labels[wide]);
        trace_chart_neighbours(chart, which, &words);
        draw_words(&area, at, 1, &words, words.count);
    }
    size_t waiting = trace_reached(chart->trace, chart->turn) - chart->turn - 1;
    trace_queue(chart->trace, chart->turn, MOST_QUEUED, &words);
    size_t listed = words.count;
    drop(&words, chart->hidden);
    picture_put(drawn, top + 1 + FATE_COUNT, 1, ROLE_STRONG, "queue");
    draw_words(&area, (cell){top + 1 + FATE_COUNT, .look = ROLE_PLAIN}, rows - 1 - FATE_COUNT,
               &words, waiting - (listed - words.count));
    free(words.words);
}

#include "config.h"

#include "diagram/meeting_chart.h"

#include "base/number.h"

enum { HEADING_ROWS = 2, LEAST_PITCH = 9, MOST_PITCH = 16 };

typedef struct {
    const meeting_chart *chart;
    picture *drawn;
    uint32_t columns;
    uint32_t depths[2];
    bool met;
    uint32_t largest; /* of the layers */
    int rows;         /* under the heading */
} drawing;

meeting_chart meeting_chart_of(const struct meeting *meeting, const struct graph *graph)
{
    meeting_chart chart = {.meeting = meeting, .words = graph_dictionary(graph)};
    /* Where every word is as wide as the ends, there is no need to measure tens of thousands. */
    bool all_alike =
        chart.words->table->letters.count == 0 && !(graph_moves(graph) & MOVES_ADD_DROP);
    for (size_t side = 0; side < 2; side++) {
        const struct layers *cone = meeting->sides[side];
        node_id end = all_alike ? 1 : layers_count(cone);
        for (node_id node = 0; node < end; node++) {
            int width = dictionary_width(chart.words, layers_nodes(cone)[node].word);
            chart.word_width = NUMBER_MAX(chart.word_width, width);
        }
    }
    return chart;
}

uint32_t meeting_chart_columns(const struct meeting *meeting)
{
    /* Sides that meet share a column. Sides that do not have an empty one between them. */
    return (uint32_t)meeting->turns.count + (meeting->met ? 1 : 3);
}

/* Rows in step with the square root of the size, so that small layers still differ. */
static uint32_t rows_for(const drawing *work, uint32_t size)
{
    uint64_t most = (uint64_t)work->rows;
    uint64_t rows = NUMBER_MIN(2, most);
    while (rows < most && rows * rows * work->largest < most * most * size)
        rows++;
    return NUMBER_MIN((uint32_t)rows, size);
}

/* The words to show of a layer: those on shortest ladders, then everyday ones, then others. */
static size_t choose_words(const drawing *work, const struct layers *side, uint32_t layer,
                           uint32_t column, uint32_t room, word_run *chosen)
{
    const meeting_chart *chart = work->chart;
    if (work->met)
        for (rung_id rung = ladders_layer_start(chart->ladders, column);
             rung < ladders_layer_start(chart->ladders, column + 1) && chosen->count < room; rung++)
            word_run_add(chosen, ladders_word(chart->ladders, rung));
    size_t marked = chosen->count;
    for (int everyday = 1; everyday >= 0; everyday--) {
        for (node_id node = layers_start(side, layer);
             node < layers_start(side, layer + 1) && chosen->count < room; node++) {
            word_id word = layers_nodes(side)[node].word;
            if (dictionary_is_everyday(chart->words, word) == everyday &&
                !word_span_has((word_span){chosen->words, marked}, word) &&
                (layer == 0 || !dictionary_is_flagged(chart->words, word)))
                word_run_add(chosen, word);
        }
    }
    return marked;
}

static void draw_words(const drawing *work, size_t side, uint32_t layer, uint32_t column, int x)
{
    const struct layers *cone = work->chart->meeting->sides[side];
    uint32_t size = layers_size(cone, layer);
    uint32_t rows = rows_for(work, size);
    word_run chosen = {0};
    size_t marked = choose_words(work, cone, layer, column, rows - (rows < size), &chosen);
    int middle = HEADING_ROWS + (work->rows - 1) / 2;
    int top = middle - (int)(rows - 1) / 2;
    int above =
        NUMBER_MIN(middle - top - (int)(marked - !!marked) / 2, (int)(chosen.count - marked));
    for (size_t i = 0; i < chosen.count; i++) {
        int row = (int)i;
        if (i < marked + (size_t)above)
            row += i < marked ? above : -(int)marked;
        word_id word = chosen.words[i];
        role look = dictionary_is_everyday(work->chart->words, word) ? ROLE_PLAIN : ROLE_QUIET;
        if (i < marked)
            picture_put(work->drawn, top + row, x, look = ROLE_MARKED, "*");
        picture_add(work->drawn, (cell){top + row, x + 1, look, .word = word},
                    picture_label(work->chart->words, word).text);
    }
    if (chosen.count < size) {
        int row = top + (int)chosen.count;
        picture_put(work->drawn, row, picture_put(work->drawn, row, x + 1, ROLE_QUIET, "+"),
                    ROLE_QUIET, number_grouped(size - chosen.count).text);
    }
    free(chosen.words);
}

static void draw_column(const drawing *work, uint32_t column, int x)
{
    uint32_t layer[2] = {column, work->columns - 1 - column};
    bool grown[2] = {layer[0] <= work->depths[0], layer[1] <= work->depths[1]};
    if (!grown[FROM_START] && !grown[FROM_GOAL]) {
        picture_put(work->drawn, HEADING_ROWS + (work->rows - 1) / 2, x + 1, ROLE_QUIET, "· ·");
        return;
    }
    size_t side = grown[FROM_START] ? FROM_START : FROM_GOAL;
    buffer title = {0};
    if (grown[FROM_START] && grown[FROM_GOAL])
        buffer_add(&title, "→ meet ←");
    else
        buffer_printf(&title, side == FROM_START ? "%u →" : "← %u", layer[side]);
    role look = side == FROM_START ? ROLE_ACCENT : ROLE_OWN;
    picture_put(work->drawn, 0, x + 1, grown[0] && grown[1] ? ROLE_MARKED : look,
                buffer_text(&title));
    uint32_t size = layers_size(work->chart->meeting->sides[side], layer[side]);
    buffer_truncate(&title, 0);
    if (grown[FROM_START] && grown[FROM_GOAL])
        buffer_printf(&title, "%u+%u", size,
                      layers_size(work->chart->meeting->sides[FROM_GOAL], layer[FROM_GOAL]));
    else
        buffer_add(&title, number_grouped(size).text);
    picture_put(work->drawn, 1, x + 1, ROLE_QUIET, buffer_text(&title));
    draw_words(work, side, layer[side], column, x);
    buffer_free(&title);
}

void meeting_chart_draw(meeting_chart *chart, int width, int height, picture *drawn)
{
    const struct meeting *meeting = chart->meeting;
    drawing work = {chart, drawn, meeting_chart_columns(meeting),
                    .rows = NUMBER_MAX(height - HEADING_ROWS, 1)};
    work.met = meeting->met && chart->ladders && chart->rounds == meeting->turns.count;
    int pitch = NUMBER_MAX(chart->word_width + 3, LEAST_PITCH);
    for (size_t side = 0; side < 2; side++) {
        const struct layers *cone = meeting->sides[side];
        work.depths[side] = meeting_depth(meeting, side, chart->rounds);
        for (uint32_t layer = 0; layer <= layers_depth(cone); layer++)
            work.largest = NUMBER_MAX(work.largest, layers_size(cone, layer));
    }
    int columns = (int)work.columns;
    int shown = number_clamp((width + 1) / pitch, 1, columns);
    pitch = number_clamp(width / shown, pitch, MOST_PITCH);
    int first = number_clamp((int)chart->focus - shown / 2, 0, columns - shown);
    chart->first_column = (uint32_t)first;
    chart->last_column = (uint32_t)(first + shown - 1);
    int margin = NUMBER_MAX(width - shown * pitch, 0) / 2;
    for (int i = 0; i < shown; i++)
        draw_column(&work, (uint32_t)(first + i), margin + i * pitch);
}

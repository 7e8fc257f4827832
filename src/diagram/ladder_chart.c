#include "config.h"

#include "diagram/ladder_chart.h"

#include "base/number.h"
#include "diagram/strip.h"

#include <stdio.h>

enum {
    JOINT_WIDTH = 3, /* "─┬─", with a space on each side where there is room */
    ROOMY_WIDTH = 60,

    MILLION = 1000000, /* a row's number from here on shows only its last six digits */
    CUT_WIDTH = 8,     /* "…234,567" */
};

ladder_chart ladder_chart_of(const struct ladders *ladders, move_set moves)
{
    ladder_chart chart = {.ladders = ladders,
                          .moves = moves,

                          .selected = NUMBER_HUGE,
                          .own = NUMBER_HUGE};
    for (rung_id rung = 0; rung < ladders_layer_start(ladders, ladders_steps(ladders) + 1);
         rung++) {
        int width = dictionary_width(ladders_dictionary(ladders), ladders_word(ladders, rung));
        chart.word_width = NUMBER_MAX(chart.word_width, width);
    }
    return chart;
}

static int number_width(const ladder_chart *chart)
{
    uint64_t count = ladders_count(chart->ladders);
    return count >= MILLION ? CUT_WIDTH
                            : snprintf(NULL, 0, "%u", (unsigned)count) + (count >= 1000);
}

static int pitch_of(const ladder_chart *chart)
{
    return chart->word_width + JOINT_WIDTH + 2 * !chart->tight;
}

static int column_of(const ladder_chart *chart, uint32_t layer)
{
    return 2 + number_width(chart) + 2 + (int)layer * pitch_of(chart);
}

bool ladder_chart_fit(ladder_chart *chart, int width)
{
    for (int tight = width < ROOMY_WIDTH; tight <= 1; tight++) {
        chart->tight = tight;
        if (column_of(chart, ladders_steps(chart->ladders)) + chart->word_width <= width)
            return true;
    }
    return false;
}

uint32_t ladder_chart_layer_at(const ladder_chart *chart, int column)
{
    return (uint32_t)number_clamp((column - column_of(chart, 0)) / pitch_of(chart), 0,
                                  (int)ladders_steps(chart->ladders));
}

static rung_id *nth(const ladder_chart *chart, uint64_t rank)
{
    rung_id *ladder = memory_new((size_t)ladders_steps(chart->ladders) + 1, sizeof *ladder);
    ladders_nth(chart->ladders, rank, ladder);
    return ladder;
}

static bool is_first_choice(const ladder_chart *chart, const rung_id *ladder, uint32_t layer)
{
    return ladders_next(chart->ladders, ladder[layer - 1]).rungs[0] == ladder[layer];
}

static bool is_last_choice(const ladder_chart *chart, const rung_id *ladder, uint32_t layer)
{
    rung_span choices = ladders_next(chart->ladders, ladder[layer - 1]);
    return choices.rungs[choices.count - 1] == ladder[layer];
}

/* After a ladder forks from the one before, it takes the first choice all the way. */
static uint32_t fork_of(const ladder_chart *chart, const rung_id *ladder)
{
    uint32_t layer = ladders_steps(chart->ladders);
    while (layer > 0 && is_first_choice(chart, ladder, layer))
        layer--;
    return layer;
}

/* How many of a ladder's first words may be shown; the goal always may. */
static uint32_t count_known(const ladder_chart *chart, const rung_id *ladder)
{
    uint32_t size = ladders_steps(chart->ladders) + 1, known = chart->blanked ? 1 : size;
    while (known < size && word_span_has(chart->found, ladders_word(chart->ladders, ladder[known])))
        known++;
    return known;
}

word_id *ladder_chart_words(const ladder_chart *chart, uint64_t rank)
{
    uint32_t steps = ladders_steps(chart->ladders), *ladder = nth(chart, rank);
    uint32_t known = count_known(chart, ladder);
    for (uint32_t layer = 0; layer <= steps; layer++)
        ladder[layer] = layer < known || layer == steps
                            ? ladders_word(chart->ladders, ladder[layer])
                            : WORD_NONE;
    return ladder;
}

/* One row, as it is being drawn. */
typedef struct {
    const ladder_chart *chart;
    picture *drawn;
    int row;
    uint64_t rank;
    const rung_id *ladder;
    uint32_t fork;   /* the first layer whose word this row draws */
    uint32_t known;  /* words that are not blanked */
    uint32_t chosen; /* words shared with the selected ladder */
} chart_row;

static void draw_number(const chart_row *line)
{
    const ladder_chart *chart = line->chart;
    bool selected = line->rank == chart->selected;
    if (selected)
        picture_put(line->drawn, line->row, 0, ROLE_ACCENT, ">");
    if (chart->blanked ? line->known > ladders_steps(chart->ladders) : line->rank == chart->own)
        picture_put(line->drawn, line->row, 1, ROLE_OWN, chart->blanked ? "✓" : "•");
    uint64_t number = NUMBER_MIN(line->rank + 1, NUMBER_HUGE - 1);
    unsigned end = (unsigned)(number % MILLION);
    buffer text = {0};
    if (number >= MILLION)
        picture_put(line->drawn, line->row, 2, ROLE_QUIET, "…");
    if (number >= 1000)
        buffer_printf(&text, "%0*u%s", number >= MILLION ? 3 : 1, end / 1000,
                      chart->is_printed ? "," : _(","));
    buffer_printf(&text, "%0*u", number >= 1000 ? 3 : 1, end % 1000);
    picture_put(line->drawn, line->row, 2 + number_width(chart) - text_width(text.bytes),
                selected ? ROLE_STRONG : ROLE_QUIET, text.bytes);
    buffer_free(&text);
}

/* Draws a word in three cells, so that the letter its step changed can be underlined. */
static int draw_letters(const chart_row *line, uint32_t layer, cell piece)
{
    const dictionary *words = ladders_dictionary(line->chart->ladders);
    text_word label = picture_label(words, piece.word);
    spelling before, after;
    dictionary_spell(words, ladders_word(line->chart->ladders, line->ladder[layer - !!layer]),
                     &before);
    dictionary_spell(words, piece.word, &after);
    step_move step = moves_between(line->chart->moves, &before, &after);
    if ((step.kind != MOVE_CHANGE && step.kind != MOVE_ADD) || layer >= line->known)
        return picture_add(line->drawn, piece, label.text);

    const char *text = dictionary_text(words, piece.word);
    bool in_capitals = strcmp(label.text, text) != 0;
    word_form word = word_split(text);
    int cuts[] = {0, word.starts[step.position], word.starts[step.position + 1],
                  word.starts[word.length]};
    for (size_t i = 0; i < 3; i++) {
        snprintf(label.text, sizeof label.text, "%.*s", cuts[i + 1] - cuts[i], text + cuts[i]);
        piece.underlined = i == 1;
        piece.column =
            picture_add(line->drawn, piece, in_capitals ? text_upper(label.text).text : label.text);
    }
    return piece.column;
}

static int draw_word(const chart_row *line, uint32_t layer)
{
    const ladder_chart *chart = line->chart;
    const dictionary *words = ladders_dictionary(chart->ladders);
    cell piece = {.row = line->row,
                  .column = column_of(chart, layer),
                  .word = ladders_word(chart->ladders, line->ladder[layer]),
                  .selected = layer < line->chosen && layer == chart->selected_layer};
    if (layer >= line->known && layer < ladders_steps(chart->ladders)) {
        piece.look = layer < line->chosen ? ROLE_MARKED : ROLE_QUIET;
        piece.word = WORD_NONE;
        for (int i = 0; i < chart->word_width; i++)
            piece.column = picture_add(line->drawn, piece, "·");
        return piece.column;
    }
    if (layer < line->chosen)
        piece.look = ROLE_MARKED;
    else
        piece.look = dictionary_is_everyday(words, piece.word) ? ROLE_PLAIN : ROLE_QUIET;
    return draw_letters(line, layer, piece);
}

/* What stands between a layer and the one before. */
static const char *joint(const chart_row *line, uint32_t layer)
{
    bool last = is_last_choice(line->chart, line->ladder, layer);
    if (layer < line->fork)
        return last ? NULL : "│";
    if (layer == line->fork)
        return last ? "└─" : "├─";
    if (is_first_choice(line->chart, line->ladder, layer))
        return last ? "──" : "┬─";
    return last ? "┴─" : "┼─";
}

static void draw_row(const chart_row *line)
{
    const ladder_chart *chart = line->chart;
    draw_number(line);
    int end = 0;
    for (uint32_t layer = 0; layer <= ladders_steps(chart->ladders); layer++) {
        int at = column_of(chart, layer) - 2 - !chart->tight;
        const char *between = layer > 0 ? joint(line, layer) : NULL;
        if (between && layer > line->fork)
            picture_line(line->drawn, line->row, end + !chart->tight, at);
        if (between)
            picture_put(line->drawn, line->row, at, ROLE_LINE, between);
        if (layer >= line->fork)
            end = draw_word(line, layer);
    }
}

void ladder_chart_draw(const ladder_chart *chart, picture *drawn)
{
    uint32_t size = ladders_steps(chart->ladders) + 1;
    uint64_t rows = NUMBER_MIN((uint64_t)chart->rows, ladders_count(chart->ladders) - chart->top);
    rung_id *selected = chart->selected == NUMBER_HUGE ? NULL : nth(chart, chart->selected);
    for (int row = 0; row < (int)rows; row++) {
        uint64_t rank = chart->top + (uint64_t)row;
        rung_id *ladder = nth(chart, rank);
        chart_row line = {chart, drawn, row, rank, ladder, .known = count_known(chart, ladder)};
        if (row > 0 || chart->continued)
            line.fork = fork_of(chart, ladder);
        while (selected && line.chosen < size && selected[line.chosen] == ladder[line.chosen])
            line.chosen++;
        draw_row(&line);
        free(ladder);
    }
    free(selected);
}

static strip strip_for(const ladder_chart *chart, const word_id *words, int width)
{
    return (strip){ladders_dictionary(chart->ladders),
                   {words, (size_t)ladders_steps(chart->ladders) + 1},
                   chart->word_width,
                   column_of(chart, 0),
                   width,
                   .selected = SIZE_MAX};
}

int ladder_chart_wrapped_height(const ladder_chart *chart, int width)
{
    strip line = strip_for(chart, NULL, width);
    return strip_height(&line) + 1;
}

void ladder_chart_draw_wrapped(const ladder_chart *chart, int width, int height, picture *drawn)
{
    for (int i = 0; i < chart->rows; i++) {
        uint64_t rank = chart->top + (uint64_t)i;
        int top = i * ladder_chart_wrapped_height(chart, width);
        rung_id *ladder = nth(chart, rank);
        word_id *words = ladder_chart_words(chart, rank);
        strip line = strip_for(chart, words, width);
        if (rank == chart->selected) {
            line.look = ROLE_MARKED;
            line.selected = chart->selected_layer;
        } else {
            line.quiet = fork_of(chart, ladder);
        }
        draw_number(
            &(chart_row){chart, drawn, top, rank, ladder, .known = count_known(chart, ladder)});
        strip_draw(&line, top, height - top, drawn);
        free(words);
        free(ladder);
    }
}

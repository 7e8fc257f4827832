#include "config.h"

#include "diagram/trace_chart.h"

#include "base/number.h"
#include "solver/steps/graph.h"

enum { ROOM_FOR_DOTS = 2, MOST_QUEUED = 160, USUAL_ROWS = 3, MOST_PATTERNS = 8, QUEUE_ROWS = 2 };

/* Text that flows from row to row, until there is no room. */
typedef struct {
    const dictionary *words;
    picture *drawn;
    int row, column, left, last_row, width;
    bool is_full;
} flow;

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

static void add(flow *text, cell look, const char *piece)
{
    bool fits =
        text->column + text_width(piece) + (text->row == text->last_row ? ROOM_FOR_DOTS : 0) <=
        text->width;
    if (!fits && text->row < text->last_row) {
        text->row++;
        text->column = text->left;
    } else if (!fits || text->is_full) {
        text->is_full = true;
        return;
    }
    look.row = text->row, look.column = text->column;
    text->column = picture_add(text->drawn, look, piece) + 1;
}

static void finish(flow *text)
{
    if (text->is_full)
        picture_put(text->drawn, text->row, text->column, ROLE_QUIET, "…");
}

/* A pattern for each letter that can change, and then one for each other kind of move. */
static size_t pattern_of(const trace_chart *chart, word_id from, size_t letters, word_id to)
{
    step_move move = graph_move(chart->trace->graph, from, to);
    return move.kind == MOVE_CHANGE ? move.position : letters + move.kind - MOVE_ADD;
}

static void name_pattern(const word_form *word, size_t pattern, buffer *out)
{
    /* TRANSLATORS: Short labels for the neighbours with a letter more, a letter less, or the same
     * letters. */
    static const char *const others[] = {N_("add"), N_("drop"), N_("anagram")};
    for (size_t i = 0; i < word->length && pattern < word->length; i++)
        buffer_add(out, i == pattern ? "_" : word_letter(word, i).text);
    if (pattern >= word->length)
        buffer_add(out, _(others[pattern - word->length]));
}

static void draw_patterns(const trace_chart *chart, flow *text, bool a_row_each)
{
    static const struct {
        const char *form;
        role look;
    } fates[] = {[FATE_NEW] = {"%s", ROLE_MARKED},
                 [FATE_ANOTHER_PARENT] = {"+%s", ROLE_OWN},
                 [FATE_PASSED] = {"(%s)", ROLE_QUIET}};
    word_id taken = trace_taken(chart->trace, chart->turn)->word;
    word_form word = word_split(dictionary_text(text->words, taken));
    word_run near = {0};
    buffer piece = {0};
    trace_neighbours(chart->trace, chart->turn, &near);
    drop(&near, chart->hidden);
    for (size_t pattern = 0; pattern < word.length + 3 && !text->is_full; pattern++) {
        size_t found = 0;
        for (size_t i = 0; i <= near.count && !text->is_full; i++) {
            bool is_empty = i == near.count && found == 0 && pattern < word.length;
            if (!is_empty && (i == near.count ||
                              pattern_of(chart, taken, word.length, near.words[i]) != pattern))
                continue;
            if (found++ == 0) {
                buffer_truncate(&piece, 0);
                name_pattern(&word, pattern, &piece);
                text->column = pattern == 0                               ? text->column
                               : a_row_each && text->row < text->last_row ? text->width
                                                                          : text->column + 1;
                add(text, (cell){.look = ROLE_ACCENT, .word = WORD_NONE}, piece.bytes);
            }
            fate end =
                is_empty ? FATE_PASSED : trace_fate(chart->trace, chart->turn, near.words[i]);
            buffer_truncate(&piece, 0);
            buffer_fill(&piece, is_empty ? "–" : fates[end].form,
                        is_empty ? "" : picture_label(text->words, near.words[i]).text);
            add(text, (cell){.look = fates[end].look, .word = is_empty ? WORD_NONE : near.words[i]},
                piece.bytes);
        }
    }
    finish(text);
    buffer_free(&piece);
    free(near.words);
}

int trace_chart_rows(const trace_chart *chart, bool is_roomy)
{
    size_t letters = dictionary_length(graph_dictionary(chart->trace->graph),
                                       trace_taken(chart->trace, 0)->word);
    return is_roomy && letters <= MOST_PATTERNS ? (int)letters + 1 + QUEUE_ROWS : USUAL_ROWS;
}

void trace_chart_draw(const trace_chart *chart, int top, int width, int rows, picture *drawn)
{
    const dictionary *words = graph_dictionary(chart->trace->graph);
    int queue_top = top + rows - (rows > USUAL_ROWS ? QUEUE_ROWS : 1);
    draw_patterns(chart, &(flow){words, drawn, top, 1, 1, queue_top - 1, width, 0},
                  rows > USUAL_ROWS);

    buffer label = {0};
    word_run queue = {0};
    trace_queue(chart->trace, chart->turn, MOST_QUEUED, &queue);
    size_t waiting = trace_reached(chart->trace, chart->turn) - chart->turn - 1,
           listed = queue.count;
    drop(&queue, chart->hidden);
    buffer_printf(&label, _("queue of %s:"), GROUPED(waiting - (listed - queue.count)));
    flow text = {words, drawn, queue_top, 1, 1, top + rows - 1, width, 0};
    add(&text, (cell){.look = ROLE_STRONG, .word = WORD_NONE}, label.bytes);
    for (size_t i = 0; i < queue.count; i++)
        add(&text, (cell){.look = ROLE_PLAIN, .word = queue.words[i]},
            picture_label(words, queue.words[i]).text);
    finish(&text);
    buffer_free(&label);
    free(queue.words);
}

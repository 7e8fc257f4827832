#include "config.h"

#include "diagram/tree_chart.h"

#include "base/number.h"

enum { ROOMY_HEIGHT = 12 };

typedef struct {
    const tree *view;
    const layer_node *search;
    const dictionary *words;
    const ladders *set;
    picture *drawn;
    int heading_rows;
    int column; /* of the mark before each word of the layer being drawn */
    buffer text;
} drawing;

static const char *text_of(drawing *work, const char *before, const char *text)
{
    buffer_truncate(&work->text, 0);
    buffer_printf(&work->text, "%s%s", before, text);
    return buffer_text(&work->text);
}

static void draw_heading(drawing *work, uint32_t layer, uint32_t largest)
{
    const tree *view = work->view;
    uint32_t size = layers_size(view->search, layer);
    int column = work->column + 1;
    picture_put(work->drawn, 0, column, layer == view->depth ? ROLE_STRONG : ROLE_QUIET,
                text_of(work, "layer ", number_grouped(layer).text));
    number_text count = size < 10000 ? number_of(size, "word") : number_grouped(size);
    picture_put(work->drawn, 1, column, layer == view->depth ? ROLE_STRONG : ROLE_PLAIN,
                count.text);
    if (work->heading_rows > 2) {
        buffer_truncate(&work->text, 0);
        picture_add_bar(&work->text, size, largest, tree_least_pitch(view) - 2);
        picture_put(work->drawn, 2, column, ROLE_ACCENT, buffer_text(&work->text));
    }
}

static bool in_sight(const tree *view, uint32_t row)
{
    return row >= view->top && row - view->top < (uint32_t)view->rows;
}

static int row_of(const drawing *work, uint32_t row)
{
    return work->heading_rows + (int)(row - work->view->top);
}

static uint32_t children_with(const drawing *work, node_id node, unsigned flag)
{
    const layer_node *parent = &work->search[node];
    uint32_t count = 0;
    for (uint32_t i = 0; i < parent->child_count; i++)
        count += (work->view->nodes[parent->first_child + i].flags & flag) != 0;
    return count;
}

/* The line that hangs a word from its parent, on each of its rows that is in sight. */
static void draw_joint(drawing *work, node_id node)
{
    const tree *view = work->view;
    const fold_node *state = &view->nodes[node];
    const fold_node *parent = &view->nodes[work->search[node].parent];
    bool first = state->row == parent->row;
    bool last = state->row + state->rows >= parent->row + parent->rows;
    const char *own = first ? (last ? "──" : "┬─") : (last ? "└─" : "├─");
    uint32_t end = state->row + (last ? 1 : state->rows);
    for (uint32_t row = NUMBER_MAX(state->row, view->top); row < end && in_sight(view, row); row++)
        picture_put(work->drawn, row_of(work, row), work->column - 2, ROLE_LINE,
                    row == state->row ? own : "│");
}

static int draw_word(drawing *work, node_id node, int row)
{
    static const char *const marks[] = {"", "*", "•", "◆"};
    unsigned flags = work->view->nodes[node].flags;
    bool marked = flags & NODE_MARKED, own = flags & NODE_OWN;
    word_id word = work->search[node].word;
    role look = dictionary_is_everyday(work->words, word) ? ROLE_PLAIN : ROLE_QUIET;
    if (own || marked)
        look = own ? ROLE_OWN : ROLE_MARKED;
    if (own || marked)
        picture_put(work->drawn, row, work->column, look, marks[marked + 2 * own]);
    cell piece = {row, work->column + 1, look, node == work->view->selected, .word = word};
    return picture_add(work->drawn, piece, picture_label(work->words, word).text);
}

static void draw_join(drawing *work, node_id node, int row, int column)
{
    rung_span next = ladders_next(work->set, ladders_rung_of(work->set, work->search[node].word));
    text_word label = picture_label(work->words, ladders_word(work->set, next.rungs[0]));
    const char *long_form = text_of(work, "→ joins ", label.text);
    bool fits = column + 2 + text_width(long_form) <= work->view->width;
    picture_put(work->drawn, row, column + 1 + fits, ROLE_QUIET,
                fits ? long_form : text_of(work, "→ ", label.text));
}

static void draw_node(drawing *work, node_id node)
{
    const tree *view = work->view;
    const layer_node *place = &work->search[node];
    const fold_node *state = &view->nodes[node];
    int row = row_of(work, state->row);
    if (place->layer == view->first_layer && place->layer > 0)
        picture_put(work->drawn, row, 0, ROLE_QUIET, "…");
    int end = draw_word(work, node, row);

    uint32_t shown = children_with(work, node, NODE_SHOWN);
    uint32_t hidden = place->layer < view->depth
                          ? place->child_count - shown - children_with(work, node, NODE_SECRET)
                          : 0;
    if (hidden > 0)
        end = picture_add(work->drawn, (cell){row, end + 1, ROLE_QUIET, .word = place->word},
                          text_of(work, "+", number_grouped(hidden).text));
    if (shown > 0)
        picture_line(work->drawn, row, end + 1, work->column + tree_pitch(view, place->layer) - 2);
    else if (view->marked && place->word == view->goal)
        picture_put(work->drawn, row, end + 2, ROLE_MARKED, "goal");
    else if ((state->flags & NODE_JOINS) && place->layer < view->last_layer)
        draw_join(work, node, row, end);
}

void tree_chart_draw(tree *view, const ladders *set, int width, int height, picture *drawn)
{
    drawing work = {view, .words = graph_dictionary(view->steps), .set = set, .drawn = drawn};
    work.heading_rows = height >= ROOMY_HEIGHT ? 3 : 2;
    tree_fit(view, width, height - work.heading_rows);
    work.search = layers_nodes(view->search);
    work.column = view->first_layer > 0;

    uint32_t largest = 0;
    for (uint32_t layer = 0; layer <= view->depth; layer++)
        largest = NUMBER_MAX(largest, layers_size(view->search, layer));
    size_t next = 0;
    for (uint32_t layer = view->first_layer; layer <= view->last_layer; layer++) {
        draw_heading(&work, layer, largest);
        for (; next < view->shown.count && work.search[view->shown.words[next]].layer == layer;
             next++) {
            node_id node = view->shown.words[next];
            const fold_node *state = &view->nodes[node];
            if (layer > view->first_layer)
                draw_joint(&work, node);
            if (in_sight(view, state->row))
                draw_node(&work, node);
            else if (state->row < view->top && state->row + state->rows > view->top)
                draw_word(&work, node, work.heading_rows); /* so that its children have a parent */
        }
        work.column += tree_pitch(view, layer);
    }
    buffer_free(&work.text);
}

uint32_t tree_chart_words_in_sight(const tree *view)
{
    uint32_t count = 0;
    for (size_t i = 0; i < view->shown.count; i++) {
        node_id node = view->shown.words[i];
        count += layers_nodes(view->search)[node].layer == view->last_layer &&
                 in_sight(view, view->nodes[node].row);
    }
    return count;
}

#include "config.h"

#include "diagram/tree_chart.h"

#include "base/number.h"
#include "solver/steps/graph.h"

enum { ROOMY_HEIGHT = 12, HEADING_WIDTH = 11 };

typedef struct {
    const struct tree *tree;
    const layer_node *search;
    const dictionary *words;
    const struct ladders *ladders;
    picture *drawn;
    int heading_rows;
    int column; /* where the mark before each word goes, in the layer being drawn */
    buffer text;
} drawing;

static const char *text_of(drawing *work, const char *format, const char *text)
{
    buffer_truncate(&work->text, 0);
    buffer_fill(&work->text, format, text);
    return buffer_text(&work->text);
}

static void draw_heading(drawing *work, uint32_t layer, uint32_t largest)
{
    const struct tree *tree = work->tree;
    uint32_t size = NUMBER_MIN(layers_size(tree->layers, layer),
                               tree->pending - layers_start(tree->layers, layer));
    int column = work->column + 1;
    picture_put(work->drawn, 0, column, layer == tree->depth ? ROLE_STRONG : ROLE_QUIET,

                /* TRANSLATORS: Heads a column that is 11 wide. */
                text_of(work, _("layer %s"), GROUPED(layer)));
    const char *count = text_of(work, PLURAL("%s word", "%s words", size), GROUPED(size));
    picture_put(work->drawn, 1, column, layer == tree->depth ? ROLE_STRONG : ROLE_PLAIN,
                text_width(count) <= HEADING_WIDTH ? count : GROUPED(size));
    if (work->heading_rows > 2) {
        buffer_truncate(&work->text, 0);
        picture_add_bar(&work->text, size, largest, tree_least_pitch(tree) - 2);
        picture_put(work->drawn, 2, column, ROLE_ACCENT, buffer_text(&work->text));
    }
}

static bool in_sight(const struct tree *tree, uint32_t row)
{
    return row >= tree->top && row - tree->top < (uint32_t)tree->rows;
}

static int row_of(const drawing *work, uint32_t row)
{
    return work->heading_rows + (int)(row - work->tree->top);
}

static uint32_t children_with(const drawing *work, node_id node, unsigned flag)
{
    const layer_node *parent = &work->search[node];
    uint32_t count = 0;
    for (uint32_t i = 0; i < parent->child_count; i++)
        count += (work->tree->nodes[parent->first_child + i].flags & flag) != 0;
    return count;
}

/* The line that hangs a word from its parent, on each of its rows that is in sight. */
static void draw_joint(drawing *work, node_id node)
{
    const struct tree *tree = work->tree;
    const fold_node *state = &tree->nodes[node];
    const fold_node *parent = &tree->nodes[work->search[node].parent];
    bool first = state->row == parent->row;
    bool last = state->row + state->rows >= parent->row + parent->rows;
    const char *own = first ? (last ? "─" : "┬") : (last ? "└" : "├");
    int column = work->column - 2 - tree_lane(tree, work->search[node].layer);
    uint32_t end = state->row + (last ? 1 : state->rows);
    for (uint32_t row = NUMBER_MAX(state->row, tree->top); row < end && in_sight(tree, row); row++)
        picture_put(work->drawn, row_of(work, row), column, ROLE_LINE,
                    row == state->row ? own : "│");
    if (in_sight(tree, state->row))
        picture_line(work->drawn, row_of(work, state->row), column + 1, work->column);
}

/* The selected word's forebear in a layer. */
static node_id forebear_in(const drawing *work, uint32_t layer)
{
    node_id node = work->tree->selected;
    while (work->search[node].layer > layer)
        node = work->search[node].parent;
    return node;
}

static bool is_on_branch(const drawing *work, node_id node)
{
    return forebear_in(work, work->search[node].layer) == node;
}

static int draw_word(drawing *work, node_id node, int row)
{
    static const char *const marks[] = {"", "*", "•", "◆"};
    unsigned flags = work->tree->nodes[node].flags;
    bool marked = flags & NODE_MARKED, own = flags & NODE_OWN;
    word_id word = work->search[node].word;
    role look = dictionary_is_everyday(work->words, word) ? ROLE_PLAIN : ROLE_QUIET;
    bool is_turn = work->tree->pending != NODE_NONE;
    if (is_turn && (work->search[node].parent == work->tree->selected || is_on_branch(work, node)))
        look = is_on_branch(work, node) ? ROLE_STRONG : ROLE_MARKED;
    else if (is_turn && word_span_has(word_run_span(&work->tree->second), node))
        look = ROLE_OWN;
    else if (own || marked)
        look = own ? ROLE_OWN : ROLE_MARKED;
    if (own || marked)
        picture_put(work->drawn, row, work->column, look, marks[marked + 2 * own]);
    cell piece = {row, work->column + 1, look, node == work->tree->selected, .word = word};
    return picture_add(work->drawn, piece, picture_label(work->words, word).text);
}

static void draw_join(drawing *work, node_id node, int row, int column)
{
    rung_span next =
        ladders_next(work->ladders, ladders_rung_in(work->ladders, work->search[node].layer,
                                                    work->search[node].word));
    text_word label = picture_label(work->words, ladders_word(work->ladders, next.rungs[0]));
    /* TRANSLATORS: After a word whose ladder goes on through the word %s, drawn elsewhere. */
    const char *long_form = text_of(work, _("→ joins %s"), label.text);
    bool fits = column + 2 + text_width(long_form) <= work->tree->width;
    picture_put(work->drawn, row, column + 1 + fits, ROLE_QUIET,
                fits ? long_form : text_of(work, "→ %s", label.text));
}

static void draw_node(drawing *work, node_id node)
{
    const struct tree *tree = work->tree;
    const layer_node *place = &work->search[node];
    const fold_node *state = &tree->nodes[node];
    int row = row_of(work, state->row);
    if (place->layer == tree->first_layer && place->layer > 0)
        picture_put(work->drawn, row, work->column - 1, ROLE_LINE,
                    is_on_branch(work, node) && tree_stack_width(tree) ? "─" : "…");
    int end = draw_word(work, node, row);

    if (place->layer < tree->depth && tree->pending != NODE_NONE && node > tree->selected)
        return;
    uint32_t shown = children_with(work, node, NODE_SHOWN);
    uint32_t hidden = place->layer < tree->depth
                          ? place->child_count - shown - children_with(work, node, NODE_SECRET)
                          : 0;
    if (hidden > 0)
        end = picture_add(work->drawn, (cell){row, end + 1, ROLE_QUIET, .word = place->word},
                          text_of(work, "+%s", GROUPED(hidden)));
    if (shown > 0)
        picture_line(work->drawn, row, end + 1,
                     work->column + tree_pitch(tree, place->layer) - 2 -
                         tree_lane(tree, place->layer + 1));
    else if (node == tree->selected && tree->second.count > 0 && place->layer < tree->last_layer)
        picture_line(work->drawn, row, end + 1, work->column + tree_pitch(tree, place->layer) - 1);
    else if (tree->marked && place->word == tree->goal)
        picture_put(work->drawn, row, end + 2, ROLE_MARKED, _("goal"));
    else if ((state->flags & NODE_JOINS) && place->layer < tree->last_layer)
        draw_join(work, node, row, end);
}

/* The layers that have gone, as the ladder from the root to the selected word's branch. */
static void draw_stack(drawing *work, int height)
{
    const struct tree *tree = work->tree;
    int count = (int)tree->first_layer, rows = NUMBER_MIN(count, height), lane = work->column - 2;
    int top = number_clamp(work->heading_rows, 0, height - rows), end = 0;
    for (int i = 0; i < rows; i++) {
        word_id word =
            work->search[forebear_in(work, (uint32_t)(i == 0 ? 0 : count - rows + i))].word;
        end = picture_add(work->drawn,
                          (cell){top + i, 1, i == 0 ? ROLE_STRONG : ROLE_PLAIN, .word = word},
                          i == 1 && rows < count ? "…" : picture_label(work->words, word).text);
    }
    uint32_t branch = tree->nodes[forebear_in(work, tree->first_layer)].row;
    int from = top + rows - 1, to = row_of(work, NUMBER_MAX(branch, tree->top));
    picture_line(work->drawn, from, end + 1, lane);
    for (int row = NUMBER_MIN(from, to); row <= NUMBER_MAX(from, to); row++)
        picture_put(work->drawn, row, lane, ROLE_LINE,
                    from == to    ? "─"
                    : row == from ? (from < to ? "┐" : "┘")
                    : row == to   ? (from < to ? "└" : "┌")
                                  : "│");
}

/* A line from the word in hand to each word that had a parent already, in a lane of its own. */
static void draw_second_lines(drawing *work, int lane)
{
    const struct tree *tree = work->tree;
    uint32_t from = tree->nodes[tree->selected].row, first = from;
    for (size_t i = 0; i < tree->second.count; i++)
        if (tree->nodes[tree->second.words[i]].flags & NODE_SHOWN)
            first = NUMBER_MIN(first, tree->nodes[tree->second.words[i]].row);
    for (uint32_t row = first; row <= from && first < from && in_sight(tree, row); row++) {
        bool is_target = false;
        for (size_t i = 0; i < tree->second.count; i++) {
            const fold_node *other = &tree->nodes[tree->second.words[i]];
            is_target = is_target || ((other->flags & NODE_SHOWN) && other->row == row);
        }
        picture_overlay(work->drawn, row_of(work, row), lane, ROLE_OWN,
                        row == from ? (children_with(work, tree->selected, NODE_SHOWN) ? "┴" : "┘")
                        : row == first ? "┬"
                        : is_target    ? "┼"
                                       : "│");
        if (is_target)
            picture_overlay(work->drawn, row_of(work, row), lane + 1, ROLE_OWN, "─");
    }
}

void tree_chart_draw(struct tree *tree, const struct ladders *ladders, int width, int height,
                     picture *drawn)
{
    drawing work = {tree, .words = graph_dictionary(tree->graph), .ladders = ladders,
                    .drawn = drawn};
    work.heading_rows = height >= ROOMY_HEIGHT ? 3 : 2;
    tree_fit(tree, width, height - work.heading_rows);
    work.search = layers_nodes(tree->layers);
    work.column = tree->first_layer > 0 ? 1 + tree_stack_width(tree) : 0;
    if (work.column > 1)
        draw_stack(&work, height);

    uint32_t largest = 0;
    for (uint32_t layer = 0; layer <= tree->depth; layer++)
        largest = NUMBER_MAX(largest, layers_size(tree->layers, layer));
    size_t next = 0;
    for (uint32_t layer = tree->first_layer; layer <= tree->last_layer; layer++) {
        draw_heading(&work, layer, largest);
        for (; next < tree->shown.count && work.search[tree->shown.words[next]].layer == layer;
             next++) {
            node_id node = tree->shown.words[next];
            const fold_node *state = &tree->nodes[node];
            if (layer > tree->first_layer)
                draw_joint(&work, node);
            if (in_sight(tree, state->row))
                draw_node(&work, node);
            else if (state->row < tree->top && state->row + state->rows > tree->top)
                draw_word(&work, node, work.heading_rows); /* keeps a parent above its children */
        }
        if (tree_lane(tree, layer) && layer > tree->first_layer)
            draw_second_lines(&work, work.column - 2);
        work.column += tree_pitch(tree, layer);
    }
    buffer_free(&work.text);
}

uint32_t tree_chart_words_in_sight(const struct tree *tree)
{
    uint32_t count = 0;
    for (size_t i = 0; i < tree->shown.count; i++) {
        node_id node = tree->shown.words[i];
        count += layers_nodes(tree->layers)[node].layer == tree->last_layer &&
                 in_sight(tree, tree->nodes[node].row);
    }
    return count;
}

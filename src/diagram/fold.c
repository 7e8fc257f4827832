#include "config.h"

#include "diagram/fold.h"

#include "base/number.h"
#include "solver/id_sort.h"

enum { FEWEST_BRANCHES = 2, MOST_BRANCHES = 4 };

typedef struct {
    const fold_request *request;
    const layer_node *tree;
    fold_node *nodes;
    word_run choices;
    word_run *shown;
} folding;

static bool must_show(const folding *work, node_id node)
{
    const layer_node *place = &work->tree[node];
    unsigned flags = work->nodes[node].flags;
    if (node == work->request->selected || node == 0 || (flags & NODE_NEEDED))
        return true;
    if (work->request->only_marked)
        return flags & NODE_MARKED;
    return (flags & NODE_OPENED) || (place->layer > work->request->first_layer &&
                                     (work->nodes[place->parent].flags & NODE_OPENED));
}

/* The most pressing need that a node meets by itself; NEED_COUNT for none. */
static need own_need(const folding *work, node_id node)
{
    unsigned flags = work->nodes[node].flags;
    if (must_show(work, node))
        return NEED_MUST;
    if (flags & NODE_OWN)
        return NEED_OWN;
    if (flags & NODE_MARKED)
        return NEED_MARKED;
    return work->tree[node].layer == work->request->last_layer ? NEED_LAST_LAYER : NEED_ANY;
}

/* Caps a node's rows: it asks for none to meet a need that is less pressing than `last`. */
static void want_no_more(fold_node *state, need last)
{
    for (need later = last + 1; later < NEED_COUNT; later++)
        state->wants[later] = state->wants[last];
}

static void weigh(folding *work, node_id node)
{
    const layer_node *place = &work->tree[node];
    fold_node *state = &work->nodes[node];
    memset(state->wants, 0, sizeof state->wants);
    if ((state->flags & NODE_SECRET) || node >= work->request->pending)
        return;
    for (uint32_t i = 0; place->layer < work->request->last_layer && i < place->child_count; i++)
        for (need each = 0; each < NEED_COUNT; each++)
            state->wants[each] += work->nodes[place->first_child + i].wants[each];
    /* The row of a word that joins another branch is kept for saying so. */
    if (state->flags & NODE_JOINS)
        want_no_more(state, NEED_OWN);
    for (need each = own_need(work, node); each < NEED_COUNT; each++)
        state->wants[each] = NUMBER_MAX(state->wants[each], 1);
    if (work->request->only_marked)
        want_no_more(state, NEED_MUST);
}

static bool is_preferred(const void *context, node_id a, node_id b)
{
    const folding *work = context;
    const fold_node *first = &work->nodes[a], *second = &work->nodes[b];
    if (!first->rows != !second->rows)
        return first->rows;
    if ((first->flags ^ second->flags) & NODE_SHOWN)
        return first->flags & NODE_SHOWN;
    if (work->request->pending != NODE_NONE)
        return a < b;
    bool everyday = dictionary_is_everyday(work->request->words, work->tree[a].word);
    if (everyday != dictionary_is_everyday(work->request->words, work->tree[b].word))
        return everyday;
    return first->descendants != second->descendants ? first->descendants > second->descendants
                                                     : a < b;
}

/* How many branches to take at each fork, so that the rows last until the last layer. */
static uint32_t branches_for(uint32_t rows, uint32_t layers_left)
{
    uint32_t branches = FEWEST_BRANCHES;
    for (; branches < MOST_BRANCHES; branches++) {
        uint64_t leaves = 1;
        for (uint32_t i = 0; i < layers_left && leaves < rows; i++)
            leaves *= branches;
        if (leaves >= rows)
            break;
    }
    return branches;
}

/* Deals spare rows round the first `branches` choices that have this need, taking on another
 * whenever those can use no more. Returns the rows left. */
static uint32_t deal(folding *work, need pressing, uint32_t spare, uint32_t branches)
{
    while (spare > 0) {
        uint32_t before = spare, taken = 0;
        size_t i = 0;
        for (; i < work->choices.count && taken < branches && spare > 0; i++) {
            fold_node *choice = &work->nodes[work->choices.words[i]];
            taken += choice->wants[pressing] > 0;
            if (choice->rows < choice->wants[pressing]) {
                choice->rows++;
                spare--;
            }
        }
        if (spare == before && i == work->choices.count)
            break;
        branches += spare == before;
    }
    return spare;
}

/* Gives the siblings their rows, marked ones at the top. Returns the row after them. */
static uint32_t place(folding *work, node_id first, node_id end, uint32_t row)
{
    for (int marked = 1; marked >= 0; marked--) {
        for (node_id node = first; node < end; node++) {
            fold_node *state = &work->nodes[node];
            if (state->rows > 0 && (state->flags & NODE_MARKED) == marked) {
                state->row = row;
                row += state->rows;
                word_run_add(work->shown, node);
            }
        }
    }
    return row;
}

static uint32_t share(folding *work, node_id first, node_id end, uint32_t row, uint32_t rows,
                      need last_need)
{
    work->choices.count = 0;
    uint32_t spare = rows;
    for (node_id node = first; node < end; node++) {
        fold_node *state = &work->nodes[node];
        state->rows = state->wants[NEED_MUST];
        spare -= NUMBER_MIN(spare, state->rows);
        if (state->wants[NEED_ANY] > 0)
            word_run_add(&work->choices, node);
    }
    if (spare > 0 && first < end) {
        id_sort(work->choices.words, work->choices.count, is_preferred, work);
        uint32_t layers_left = work->request->last_layer + 1 - work->tree[first].layer;
        for (need each = NEED_OWN; each <= last_need; each++)
            spare = deal(work, each, spare,
                         each <= NEED_MARKED ? UINT32_MAX : branches_for(rows, layers_left));
    }
    return place(work, first, end, row);
}

/* When the window has moved left, the ancestors of what was shown count as shown. */
static void remember(folding *work, word_run *before)
{
    for (size_t i = 0; i < before->count; i++) {
        node_id parent = work->tree[before->words[i]].parent;
        if (parent != NODE_NONE && work->tree[parent].layer >= work->request->first_layer &&
            !(work->nodes[parent].flags & NODE_SHOWN)) {
            work->nodes[parent].flags |= NODE_SHOWN;
            word_run_add(before, parent);
        }
    }
}

/* Children have higher ids than their parents, so going down the ids weighs each node after its
 * children: it wants the sum of what they want, and at least one row for a need that it meets
 * itself. Rows are then handed out from the left. A node always gets its wants[NEED_MUST], which
 * covers its children's, and shares out no more rows than it got. So all that must be shown is
 * shown, with its ancestors in the window, and siblings take separate runs of rows inside their
 * parent's, so no branches cross. Only the first layer can take more rows than were asked for. */
uint32_t fold_tree(const fold_request *request, word_run *shown)
{
    word_run before = *shown;
    *shown = (word_run){0};
    folding work = {request, layers_nodes(request->layers), request->nodes, {0}, shown};
    remember(&work, &before);

    node_id first = layers_start(request->layers, request->first_layer);
    for (node_id node = layers_start(request->layers, request->last_layer + 1); node-- > first;)
        weigh(&work, node);
    uint32_t rows = share(&work, first, layers_start(request->layers, request->first_layer + 1), 0,
                          request->rows, NEED_ANY);
    for (size_t i = 0; i < shown->count; i++) {
        const layer_node *parent = &work.tree[shown->words[i]];
        const fold_node *state = &work.nodes[shown->words[i]];
        if (parent->layer < request->last_layer)
            share(&work, parent->first_child, parent->first_child + parent->child_count, state->row,
                  state->rows, state->flags & NODE_JOINS ? NEED_OWN : NEED_ANY);
    }

    for (size_t i = 0; i < before.count; i++)
        work.nodes[before.words[i]].flags &= (uint8_t)~NODE_SHOWN;
    for (size_t i = 0; i < shown->count; i++)
        work.nodes[shown->words[i]].flags |= NODE_SHOWN;
    free(before.words);
    free(work.choices.words);
    return rows;
}

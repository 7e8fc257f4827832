#include "config.h"

#include "puzzle/explain.h"

#include "base/message.h"
#include "base/number.h"
#include "solver/id_sort.h"
#include "solver/layers.h"
#include "solver/steps/moves.h"

enum { ISLAND_WORDS_SHOWN = 12 };

void explain_rule(const struct board *board, word_id target, buffer *out)
{
    move_set moves = board->rules.moves;
    buffer_printf(out, "%s one letter%s to make a new word. Reach %s.",
                  moves & MOVES_ADD_DROP ? "Change, add or drop" : "Change",
                  moves & MOVES_ANAGRAM ? ", or rearrange them all," : "",
                  board_name(board, target).text);
}

static void explain_absence(const struct board *board, word_id unlisted, buffer *out)
{
    const char *text = board_text(board, unlisted);
    word_form word = word_split(text);
    buffer_printf(out, "%s is ", board_name(board, unlisted).text);
    dictionary_explain_absence(board->words, &word, out);
}

void explain_unlisted_ends(const struct board *board, buffer *out)
{
    bool start = dictionary_is_guest(board->words, board->start);
    bool goal = board->goal != WORD_NONE && board->goal != board->start && !board->goal_barred &&
                dictionary_is_guest(board->words, board->goal);
    if (start)
        explain_absence(board, board->start, out);
    if (start && goal)
        buffer_add(out, " and ");
    if (goal)
        explain_absence(board, board->goal, out);
    if (start || goal)
        buffer_printf(out, ", but may be %s", start && goal ? "the ends" : "an end");
}

/* Grows whichever end has reached fewer words, so that the larger island is never walked. */
static struct layers *smaller_island(struct board *board)
{
    struct layers *islands[] = {layers_new(board->graph, board->start),
                                layers_new(board->graph, board->goal)};
    size_t side;
    do
        side = layers_count(islands[1]) < layers_count(islands[0]);
    while (layers_grow(islands[side]));
    layers_free(islands[!side]);
    return islands[side];
}

static void explain_island(struct board *board, buffer *out)
{
    struct layers *island = smaller_island(board);
    const layer_node *nodes = layers_nodes(island);
    uint32_t size = layers_count(island);
    word_id nearest[ISLAND_WORDS_SHOWN];
    uint32_t shown = NUMBER_MIN(size, ISLAND_WORDS_SHOWN);
    for (uint32_t i = 0; i < shown; i++)
        nearest[i] = nodes[i].word;
    id_sort(nearest, shown, dictionary_comes_first, board->words);

    buffer_printf(out, "%s is on an island of %s", board_name(board, nodes[0].word).text,
                  number_of(size, "word").text);
    if (!board->rules.dict || !board->rules.has_private_files) {
        for (uint32_t i = 0; i < shown; i++)
            buffer_printf(out, "%s%s", i ? ", " : " (", board_text(board, nearest[i]));
        if (shown < size)
            buffer_printf(out, " and %s more", number_grouped(size - shown).text);
        buffer_add(out, ")");
    }
    layers_free(island);
}

static void explain_larger_lists(const struct board *board, buffer *out)
{
    static const list_size larger[] = {LIST_STANDARD, LIST_LARGE};
    for (size_t i = board->rules.size == LIST_STANDARD; i < ARRAY_LENGTH(larger); i++) {
        uint32_t par = board_par_on(board, larger[i]);
        if (par != STEPS_NONE) {
            const char *name = list_size_name(larger[i]);
            buffer_printf(out, "\nThe %s list joins them in %s (--words %s).", name,
                          number_of(par, "step").text, name);
            return;
        }
    }
    buffer_add(out, "\nNo larger built-in list joins them.");
}

void explain_no_ladder(struct board *board, buffer *out)
{
    buffer_add(out, "no ladder: ");
    if (board->goal_barred) {
        buffer_printf(out, _("the list lacks the goal, %s, and here the goal must be listed"),
                      board_name(board, board->goal).text);
    } else {
        explain_island(board, out);
    }
    if (!board->rules.dict && board->rules.size != LIST_LARGE)
        explain_larger_lists(board, out);
}

void explain_words(const struct board *board, word_span words, size_t limit, const char *last,
                   buffer *out)
{
    size_t items = NUMBER_MIN(words.count, limit + 1);
    for (size_t i = 0; i < items; i++) {
        buffer_join(out, i, items, last);
        if (i == limit && words.count > items)
            buffer_printf(out, "%s more", number_grouped(words.count - limit).text);
        else
            buffer_add(out, board_name(board, words.words[i]).text);
    }
}

void explain_ladder(const struct board *board, word_span ladder, buffer *out)
{
    for (size_t i = 0; i < ladder.count; i++)
        buffer_printf(out, "%s%s", i ? " → " : "", board_text(board, ladder.words[i]));
}

#include "config.h"

#include "puzzle/explain.h"

#include "base/message.h"
#include "base/number.h"
#include "puzzle/verdict.h"
#include "solver/id_sort.h"
#include "solver/layers.h"
#include "solver/steps/moves.h"

#include <stdio.h>

enum { ISLAND_WORDS_SHOWN = 12 };

void explain_rule(const struct board *board, word_id target, buffer *out)
{
    static const char *const rules[] = {
        [MOVES_CHANGE_ONLY] = N_("Change one letter to make a new word."),
        [MOVES_ADD_DROP] = N_("Change, add or drop one letter to make a new word."),
        [MOVES_ANAGRAM] = N_("Change one letter, or rearrange them all, to make a new word."),
        [MOVES_ADD_DROP | MOVES_ANAGRAM] =
            N_("Change, add or drop one letter, or rearrange them all, to make a new word."),
    };
    buffer_add(out, _(rules[board->rules.moves]));
    buffer_sentence(out, _("Reach %s."), board_name(board, target).text);
}

static void explain_absence(const struct board *board, word_id unlisted, buffer *out)
{
    word_form word = word_split(board_text(board, unlisted));
    buffer reason = {0};
    verdict_describe(board, verdict_of_absence(board->words, &word), &reason);
    buffer_separate(out, "; ");
    /* TRANSLATORS: A word, and a reason such as "not in the dictionary". */
    buffer_printf(out, _("%s is %s, but may be an end"), board_name(board, unlisted).text,
                  reason.bytes);
    buffer_free(&reason);
}

void explain_unlisted_ends(const struct board *board, buffer *out)
{
    bool start = dictionary_is_guest(board->words, board->start);
    bool goal = board->goal != WORD_NONE && board->goal != board->start && !board->goal_barred &&
                dictionary_is_guest(board->words, board->goal);
    if (start)
        explain_absence(board, board->start, out);
    if (goal)
        explain_absence(board, board->goal, out);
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

    buffer_printf(out,
                  PLURAL("no ladder: %s is on an island of %s word",
                         "no ladder: %s is on an island of %s words", size),
                  board_name(board, nodes[0].word).text, GROUPED(size));
    if (!board->rules.dict || !board->rules.has_private_files) {
        for (uint32_t i = 0; i < shown; i++)
            buffer_printf(out, "%s%s", i ? ", " : " (", board_text(board, nearest[i]));
        if (shown < size)
            buffer_sentence(out, _("and %s more"), GROUPED(size - shown));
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
            buffer_printf(buffer_new_line(out),
                          PLURAL("The %s list joins them in %u step (--words %s).",
                                 "The %s list joins them in %u steps (--words %s).", par),
                          _(name), par, name);
            return;
        }
    }
    buffer_add(buffer_new_line(out), _("No larger built-in list joins them."));
}

void explain_no_ladder(struct board *board, buffer *out)
{
    if (board->goal_barred) {
        buffer_printf(out,
                      _("no ladder: the list lacks the goal, %s, and here the goal must be listed"),
                      board_name(board, board->goal).text);
    } else {
        explain_island(board, out);
    }
    if (explain_has_larger_list(board))
        explain_larger_lists(board, out);
}

void explain_words(const struct board *board, word_span words, size_t limit, explain_joint last,
                   buffer *out)
{
    size_t items = NUMBER_MIN(words.count, limit + 1);
    if (items == 0)
        return;
    buffer list = {0};
    for (size_t i = 0; i + 1 < items; i++)
        buffer_printf(&list, "%s%s", i ? ", " : "", board_name(board, words.words[i]).text);
    text_word final = board_name(board, words.words[items - 1]);
    if (words.count > items)
        snprintf(final.text, sizeof final.text, _("%s more"), GROUPED(words.count - limit));
    if (items == 1)
        buffer_add(out, final.text);
    else
        buffer_printf(out,
                      last == EXPLAIN_AND  ? _("%s and %s")
                      : last == EXPLAIN_OR ? _("%s or %s")
                                           : "%s, %s",
                      list.bytes, final.text);
    buffer_free(&list);
}

void explain_ladder(const struct board *board, word_span ladder, buffer *out)
{
    for (size_t i = 0; i < ladder.count; i++)
        buffer_printf(out, "%s%s", i ? " → " : "",
                      dictionary_accented(board->words, board_text(board, ladder.words[i])));
}

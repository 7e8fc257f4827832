#include "config.h"

#include "puzzle/board.h"

#include "base/number.h"
#include "puzzle/loading.h"
#include "solver/layers.h"
#include "solver/steps/graph.h"
#include "words/accents.h"

struct board *board_new(const word_table *table, const struct rules *rules)
{
    struct board *made = memory_new(1, sizeof *made);
    made->rules = rules_copy(rules);
    made->words = loading_dictionary(rules, table);
    made->graph = graph_new(made->words, rules->moves);
    made->search = search_new(made->graph);
    made->start = made->goal = WORD_NONE;
    return made;
}

void board_clear(struct board *board)
{
    for (size_t i = 0; i < 2; i++) {
        layers_free(board->around[i]);
        ladders_free(board->kept[i].ladders);
        board->around[i] = NULL;
        board->kept[i].ladders = NULL;
    }
    dictionary_dismiss_guests(board->words);
    board->start = board->goal = WORD_NONE;
}

static void free_one(struct board *board)
{
    if (!board)
        return;
    board_clear(board);
    search_free(board->search);
    graph_free(board->graph);
    dictionary_free(board->words);
    rules_free(&board->rules);
    free(board);
}

void board_free(struct board *board)
{
    free_one(board ? board->everyday : NULL);
    free_one(board);
}

static bool read_end(const struct board *board, const char *text, word_form *end, failure *why)
{
    if (!dictionary_read(board->words, text, end, why))
        return false;
    word_id id = word_table_find(board->words->table, end);
    bool is_taken_out = id != WORD_NONE && board->words->avoided && board->words->avoided[id];
    if (is_taken_out || avoided_has(board->rules.avoid, end->text))
        return FAIL(why, "%.200s is an end of the ladder, so it cannot be avoided",
                    dictionary_upper(board->words, end->text).text);
    return true;
}

bool board_set_ends(struct board *board, const char *start, const char *goal, failure *why)
{
    word_form first, last;
    if (!read_end(board, start, &first, why) || (goal && !read_end(board, goal, &last, why)))
        return false;
    if (goal && first.length != last.length && !(board->rules.moves & MOVES_ADD_DROP))
        return FAIL(why,
                    "%.200s has %s and %.200s has %zu: the ends must be the same length, "
                    "unless --moves add-drop is given",
                    dictionary_upper(board->words, first.text).text,
                    number_of(first.length, "letter").text,
                    dictionary_upper(board->words, last.text).text, last.length);
    board_clear(board);
    board->start = dictionary_admit(board->words, &first);
    board->goal = goal ? dictionary_admit(board->words, &last) : WORD_NONE;
    board->goal_barred =
        goal && board->rules.strict && dictionary_is_guest(board->words, board->goal);
    return true;
}

const char *board_text(const struct board *board, word_id word)
{
    return dictionary_text(board->words, word);
}

text_word board_name(const struct board *board, word_id word)
{
    return dictionary_upper(board->words, board_text(board, word));
}

bool board_is_fit(const struct board *board, word_id word)
{
    return !board->rules.family || !dictionary_is_unfit(board->words, word);
}

static bool has_goal(const struct board *board)
{
    return board->goal != WORD_NONE && !board->goal_barred;
}

uint32_t board_par(struct board *board)
{
    return has_goal(board) ? search_steps(board->search, board->start, board->goal) : STEPS_NONE;
}

bool board_search_ahead(struct board *board, const progress *watcher)
{
    graph_watch(board->graph, watcher);
    if (watcher && graph_goes_on(board->graph, (word_span){&board->start, 1}))
        board_par(board);
    return graph_unwatch(board->graph);
}

static struct layers *layers_around(struct board *board, word_id end)
{
    struct layers **kept = &board->around[end == board->goal];
    if (!*kept)
        *kept = layers_new(board->graph, end);
    return *kept;
}

uint32_t board_steps_to(struct board *board, word_id from, word_id end)
{
    return has_goal(board) ? layers_reach(layers_around(board, end), from) : STEPS_NONE;
}

void board_nearer_words(struct board *board, word_id from, word_id end, word_run *out)
{
    layers_parents(layers_around(board, end), from, out);
}

static size_t slot_for(const struct board *board, word_id from, word_id to)
{
    return from != board->start || to != board->goal;
}

const struct ladders *board_ladders_between(struct board *board, word_id from, word_id to)
{
    if (to == WORD_NONE || (to == board->goal && board->goal_barred))
        return NULL;
    size_t slot = slot_for(board, from, to);
    if (!board->kept[slot].ladders || board->kept[slot].from != from ||
        board->kept[slot].to != to) {
        ladders_free(board->kept[slot].ladders);

        board->kept[slot].from = from;
        board->kept[slot].to = to;
        const struct ladders *whole = slot && to == board->goal ? board->kept[0].ladders : NULL;
        struct ladders *part = whole ? ladders_onward(whole, from) : NULL;
        board->kept[slot].ladders =
            part ? part : ladders_find(board->search, from, to, LADDERS_BY_FAMILIARITY);
    }
    return board->kept[slot].ladders;
}

const struct ladders *board_ladders(struct board *board)
{
    return board_ladders_between(board, board->start, board->goal);
}

static struct board *resized(const struct board *board, list_size size)
{
    struct rules rules = board->rules;
    rules.size = size;
    /* On a smaller list the question is about the way, not about whether the goal is listed. */
    rules.strict = rules.strict && size != LIST_EVERYDAY;
    return board_new(board->words->table, &rules);
}

static bool has_ends(const struct board *board, const char *start, const char *goal)
{
    return board->start != WORD_NONE && strcmp(board_text(board, board->start), start) == 0 &&
           strcmp(board_text(board, board->goal), goal) == 0;
}

const struct ladders *board_everyday_ladders(struct board *board, word_id from, word_id to)
{
    if (!board->words->table->grades)
        return board_ladders_between(board, from, to);
    if (!board->everyday) {
        board->everyday = resized(board, LIST_EVERYDAY);
        dictionary_bar_unfit(board->everyday->words);
    }
    const char *start = board_text(board, from), *goal = board_text(board, to);
    failure why;
    return has_ends(board->everyday, start, goal) ||
                   board_set_ends(board->everyday, start, goal, &why)
               ? board_ladders(board->everyday)
               : NULL;
}

struct ladders *board_find_ladders(struct board *board, ladder_order order)
{
    return has_goal(board) ? ladders_find(board->search, board->start, board->goal, order) : NULL;
}

uint32_t board_par_on(const struct board *board, list_size size)
{
    struct board *other = resized(board, size);
    failure why;
    bool set = board_set_ends(other, board_text(board, board->start),
                              board_text(board, board->goal), &why);
    uint32_t par = set ? board_par(other) : STEPS_NONE;
    board_free(other);
    return par;
}

static void explain_non_step(move_set moves, const spelling *from, const spelling *to,
                             buffer *reason)
{
    size_t length = from->length;
    if (to->length == length && moves_differences(from, to) == 0)
        buffer_add(reason, "same word");
    else if (to->length == length)
        buffer_printf(reason, "changes %zu letters%s", moves_differences(from, to),
                      moves & MOVES_ANAGRAM ? " and is not an anagram" : "");
    else if (!(moves & MOVES_ADD_DROP))
        buffer_printf(reason, "needs %s", number_of(length, "letter").text);
    else if (to->length == length + 1 || to->length + 1 == length)
        buffer_printf(reason, "%s a letter and changes others",
                      to->length > length ? "adds" : "drops");
    else
        buffer_printf(reason, "needs %zu to %zu letters", NUMBER_MAX(length - 1, 1), length + 1);
}

static word_id judge_word(struct board *board, word_id from, const word_form *word, buffer *reason)
{
    spelling before, after = {.length = WORD_MAX_LETTERS + 2};
    dictionary_spell(board->words, from, &before);
    if (word)
        dictionary_spell_form(board->words, word, &after);
    if (!word || moves_between(board->rules.moves, &before, &after).kind == MOVE_NONE) {
        explain_non_step(board->rules.moves, &before, &after, reason);
        if (word && word->length == before.length &&
            dictionary_find(board->words, word) == WORD_NONE)
            accents_suggest(board->words, word, reason);
        return WORD_NONE;
    }
    word_id found = dictionary_find(board->words, word);
    if (found != WORD_NONE && !(found == board->goal && board->goal_barred))
        return found;
    dictionary_explain_absence(board->words, word, reason);
    return WORD_NONE;
}

word_id board_judge(struct board *board, word_id from, const char *text, buffer *reason)
{
    word_form word, other;
    word_verdict verdict = dictionary_parse(board->words, text, &word);
    if (verdict == WORD_NOT_LETTERS) {
        buffer_add(reason, "needs letters only");
        return WORD_NONE;
    }
    size_t size = reason->size;
    word_id found = judge_word(board, from, verdict == WORD_OK ? &word : NULL, reason);
    /* MASSE is a word, but after MADE it can only mean MAßE. */
    buffer unsaid = {0};
    for (unsigned i = 0; verdict == WORD_OK && found == WORD_NONE &&
                         orthography_reading(&board->words->table->writing, &word, i, &other);
         i++)
        found = judge_word(board, from, &other, &unsaid);
    if (found != WORD_NONE)
        buffer_truncate(reason, size);
    buffer_free(&unsaid);
    return found;
}

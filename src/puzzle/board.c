#include "config.h"

#include "puzzle/board.h"

#include "puzzle/loading.h"
#include "solver/layers.h"
#include "solver/steps/graph.h"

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
        return FAIL(why, _("%.200s is an end of the ladder, so it cannot be avoided"),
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
                    PLURAL("%.200s has %zu letter and %.200s has %zu: the ends must be the same "
                           "length, unless --moves add-drop is given",
                           "%.200s has %zu letters and %.200s has %zu: the ends must be the same "
                           "length, unless --moves add-drop is given",
                           first.length),
                    dictionary_upper(board->words, first.text).text, first.length,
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

text_word board_letter(const struct board *board, word_id word, size_t place)
{
    word_form form = word_split(board_text(board, word));
    return dictionary_upper(board->words, word_letter(&form, place).text);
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

static bool set_everyday_ends(struct board *board, word_id from, word_id to)
{
    if (!board->everyday) {
        board->everyday = resized(board, LIST_EVERYDAY);
        dictionary_bar_unfit(board->everyday->words);
    }
    const char *start = board_text(board, from), *goal = board_text(board, to);
    return has_ends(board->everyday, start, goal) ||
           board_set_ends(board->everyday, start, goal, &(failure){0});
}

const struct ladders *board_everyday_ladders(struct board *board, word_id from, word_id to)
{
    if (!board->words->table->grades)
        return board_ladders_between(board, from, to);
    return set_everyday_ends(board, from, to) ? board_ladders(board->everyday) : NULL;
}

uint32_t board_everyday_steps(struct board *board, word_id from, word_id to)
{
    if (!board->words->table->grades)
        return to == board->start || to == board->goal ? board_steps_to(board, from, to)
                                                       : search_steps(board->search, from, to);
    return set_everyday_ends(board, from, to) ? board_par(board->everyday) : STEPS_NONE;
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

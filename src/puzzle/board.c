#include "config.h"

#include "puzzle/board.h"

#include "base/number.h"

board *board_new(const word_table *table, const rules *set)
{
    board *made = memory_new(1, sizeof *made);
    made->rules = rules_copy(set);
    made->words = rules_dictionary(set, table);
    made->steps = graph_new(made->words, set->moves);
    made->finder = search_new(made->steps);
    made->start = made->goal = WORD_NONE;
    return made;
}

static void forget_answers(board *puzzle)
{
    layers_free(puzzle->to_goal);
    puzzle->to_goal = NULL;
    for (size_t i = 0; i < ARRAY_LENGTH(puzzle->kept); i++) {
        ladders_free(puzzle->kept[i].set);
        puzzle->kept[i].set = NULL;
    }
}

void board_free(board *puzzle)
{
    if (!puzzle)
        return;
    forget_answers(puzzle);
    search_free(puzzle->finder);
    graph_free(puzzle->steps);
    dictionary_free(puzzle->words);
    rules_free(&puzzle->rules);
    free(puzzle);
}

static bool read_end(const board *puzzle, const char *text, word_form *end, failure *why)
{
    if (!word_read(text, end, why))
        return false;
    if (rules_avoid(&puzzle->rules, end))
        return FAIL(why, "%.200s is an end of the ladder, so it cannot be avoided",
                    text_upper(end->text).text);
    return true;
}

bool board_set_ends(board *puzzle, const char *start, const char *goal, failure *why)
{
    word_form first, last;
    if (!read_end(puzzle, start, &first, why) || (goal && !read_end(puzzle, goal, &last, why)))
        return false;
    if (goal && first.length != last.length && !(puzzle->rules.moves & MOVES_ADD_DROP))
        return FAIL(why,
                    "%.200s has %s and %.200s has %zu: the ends must be the same length, "
                    "unless --moves add-drop is given",
                    text_upper(first.text).text, number_of(first.length, "letter").text,
                    text_upper(last.text).text, last.length);
    forget_answers(puzzle);
    dictionary_dismiss_guests(puzzle->words);
    puzzle->start = dictionary_admit(puzzle->words, &first);
    puzzle->goal = goal ? dictionary_admit(puzzle->words, &last) : WORD_NONE;
    puzzle->goal_barred =
        goal && puzzle->rules.strict && dictionary_is_guest(puzzle->words, puzzle->goal);
    return true;
}

void board_flip(board *puzzle)
{
    forget_answers(puzzle);
    word_id start = puzzle->start;
    puzzle->start = puzzle->goal;
    puzzle->goal = start;
}

text_word board_name(const board *puzzle, word_id word)
{
    return text_upper(dictionary_text(puzzle->words, word));
}

static bool has_goal(const board *puzzle)
{
    return puzzle->goal != WORD_NONE && !puzzle->goal_barred;
}

uint32_t board_par(board *puzzle)
{
    return has_goal(puzzle) ? search_steps(puzzle->finder, puzzle->start, puzzle->goal)
                            : STEPS_NONE;
}

uint32_t board_steps_to_goal(board *puzzle, word_id from)
{
    if (!has_goal(puzzle))
        return STEPS_NONE;
    if (!puzzle->to_goal)
        puzzle->to_goal = layers_new(puzzle->steps, puzzle->goal);
    return layers_reach(puzzle->to_goal, from);
}

void board_nearer_words(board *puzzle, word_id from, word_run *out)
{
    out->count = 0;
    if (board_steps_to_goal(puzzle, from) != STEPS_NONE)
        layers_parents(puzzle->to_goal, from, out);
}

const ladders *board_ladders(board *puzzle, word_id from)
{
    size_t slot = from != puzzle->start;
    if (has_goal(puzzle) && (!puzzle->kept[slot].set || puzzle->kept[slot].from != from)) {
        ladders_free(puzzle->kept[slot].set);
        puzzle->kept[slot].from = from;
        puzzle->kept[slot].set =
            ladders_find(puzzle->finder, from, puzzle->goal, LADDERS_BY_FAMILIARITY);
    }
    return puzzle->kept[slot].set;
}

ladders *board_find_ladders(board *puzzle, ladder_order order)
{
    return has_goal(puzzle) ? ladders_find(puzzle->finder, puzzle->start, puzzle->goal, order)
                            : NULL;
}

uint32_t board_par_on(const board *puzzle, list_size size)
{
    rules resized = puzzle->rules;
    resized.size = size;
    /* On a smaller list the question is about the way, not about whether the goal is listed. */
    resized.strict = resized.strict && size != LIST_EVERYDAY;
    board *other = board_new(puzzle->words->table, &resized);
    failure why;
    bool set = board_set_ends(other, dictionary_text(puzzle->words, puzzle->start),
                              dictionary_text(puzzle->words, puzzle->goal), &why);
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

word_id board_judge(board *puzzle, word_id from, const char *text, buffer *reason)
{
    word_form word;
    word_verdict verdict = word_parse(text, strlen(text), &word);
    if (verdict == WORD_NOT_LETTERS) {
        buffer_add(reason, "needs letters only");
        return WORD_NONE;
    }
    spelling before, after = {.length = WORD_MAX_LETTERS + 2};
    dictionary_spell(puzzle->words, from, &before);
    if (verdict == WORD_OK)
        dictionary_spell_form(puzzle->words, &word, &after);
    if (verdict != WORD_OK ||
        moves_between(puzzle->rules.moves, &before, &after).kind == MOVE_NONE) {
        explain_non_step(puzzle->rules.moves, &before, &after, reason);
        return WORD_NONE;
    }
    word_id found = dictionary_find(puzzle->words, &word);
    if (found != WORD_NONE && !(found == puzzle->goal && puzzle->goal_barred))
        return found;
    dictionary_explain_absence(puzzle->words, &word, reason);
    return WORD_NONE;
}

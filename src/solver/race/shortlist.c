#include "config.h"

#include "solver/race/shortlist.h"

#include "base/number.h"

static bool is_before(const shortlist_place *a, const shortlist_place *b)
{
    return a->cost != b->cost ? a->cost < b->cost
           : a->tie != b->tie ? a->tie < b->tie
                              : a->order < b->order;
}

/* It is a binary heap. */
void shortlist_add(shortlist *list, word_id word, uint32_t cost, uint32_t tie)
{
    shortlist_place added = {cost, tie, list->added++, word};
    MEMORY_RESERVE(list->places, list->capacity, list->count + 1);
    size_t at = list->count++;
    for (; at > 0 && is_before(&added, &list->places[(at - 1) / 2]); at = (at - 1) / 2)
        list->places[at] = list->places[(at - 1) / 2];
    list->places[at] = added;
}

word_id shortlist_take(shortlist *list)
{
    if (list->count == 0)
        return WORD_NONE;
    shortlist_place *places = list->places, last = places[--list->count];
    word_id word = places[0].word;
    size_t at = 0;
    for (size_t child = 1; child < list->count; at = child, child = 2 * at + 1) {
        child += child + 1 < list->count && is_before(&places[child + 1], &places[child]);
        if (!is_before(&places[child], &last))
            break;
        places[at] = places[child];
    }
    places[at] = last;
    return word;
}

/* The fewest changes, additions and drops, if every string were a word. */
static size_t edits_between(const spelling *a, const spelling *b)
{
    size_t row[WORD_MAX_LETTERS + 1];
    for (size_t k = 0; k <= WORD_MAX_LETTERS; k++)
        row[k] = k;
    for (size_t i = 0; i < a->length; i++) {
        size_t diagonal = row[0]++;
        for (size_t k = 0; k < b->length; k++) {
            size_t changed = diagonal + (a->letters[i] != b->letters[k]);
            diagonal = row[k + 1];
            row[k + 1] = NUMBER_MIN(changed, NUMBER_MIN(row[k], row[k + 1]) + 1);
        }
    }
    return row[b->length];
}

/* Where one step can rearrange them all, only which letters there are can be counted on. */
static size_t letters_lacking(spelling *a, spelling *b)
{
    moves_sort_letters(a);
    moves_sort_letters(b);
    size_t shared = 0;
    for (size_t i = 0, k = 0; i < a->length && k < b->length;) {
        letter_id one = a->letters[i], other = b->letters[k];
        shared += one == other;
        i += one <= other;
        k += other <= one;
    }
    return NUMBER_MAX(a->length, b->length) - shared;
}

uint32_t shortlist_guess(const struct graph *graph, word_id from, word_id to)
{
    spelling a, b;
    dictionary_spell(graph_dictionary(graph), from, &a);
    dictionary_spell(graph_dictionary(graph), to, &b);
    size_t guess = graph_moves(graph) & MOVES_ANAGRAM    ? letters_lacking(&a, &b)
                   : graph_moves(graph) & MOVES_ADD_DROP ? edits_between(&a, &b)
                                                         : moves_differences(&a, &b);
    return (uint32_t)NUMBER_MAX(guess, from != to);
}

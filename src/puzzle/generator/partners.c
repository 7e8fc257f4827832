#include "config.h"

#include "puzzle/generator/partners.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "words/dictionary.h"

/* 0 for a puzzle of a pleasant length, and more for one that is short, long or hard. */
static uint32_t distaste(const puzzle_request *request, uint32_t par, difficulty level)
{
    enum { LEAST = 4, MOST = 6 };
    if (request->par || request->least_par)
        return 0;
    uint32_t hardness = request->level == DIFFICULTY_ANY && level == DIFFICULTY_HARD ? 2 : 0;
    return hardness + (par < LEAST ? 2 * (LEAST - par) - 1 : par > MOST ? par - MOST : 0);
}

/* A word of the list need not be everyday, and would spoil the appraisal of others if it were
 * appraised here. */
static bool consider(const partner_search *search, word_id word, partner *found)
{
    const puzzle_request *request = search->request;
    bool is_listed = search->listed[word], is_everyday = dictionary_is_fair(search->words, word);
    if (!is_listed && (search->only_listed || !is_everyday))
        return false;
    appraisal ways = {
        .par = approach_par(search->approach, word), .ladders = 1, .everyday_ladders = 1};
    if (is_everyday)
        ways = approach_appraise(search->approach, word);
    if (!ways.everyday_ladders || (request->unique && ways.ladders > 1))
        return false;
    difficulty level = difficulty_of(ways.par, ways.detour, ways.everyday_ladders);
    if (!is_listed && !search->are_goals && request->level != DIFFICULTY_ANY &&
        level != request->level)
        return false;
    *found = (partner){word, distaste(request, ways.par, level), 0};
    if (!is_listed)
        found->tier +=
            dictionary_is_good_end(search->words, word) ? TIER_OFF_THE_LIST : TIER_POOR_END;
    /* The draw depends on the word alone, not on the order in which the search met it. */
    found->draw = (uint32_t)random_next(&(random_source){search->seed + word});
    return true;
}

static int best_last(const void *left, const void *right)
{
    const partner *a = left, *b = right;
    if (a->tier != b->tier)
        return a->tier < b->tier ? 1 : -1;
    if (a->draw != b->draw)
        return a->draw < b->draw ? 1 : -1;
    return (a->word < b->word) - (a->word > b->word);
}

partner *partners_find(const partner_search *search, word_id word, size_t *count)
{
    const puzzle_request *request = search->request;
    uint32_t least = request->par ? request->par : NUMBER_MAX(request->least_par, 2);
    uint32_t most = request->par        ? request->par
                    : request->most_par ? request->most_par
                                        : UINT32_MAX;
    word_span around = approach_search(search->approach, word, least, most);
    partner *found = memory_new(around.count, sizeof *found);
    *count = 0;
    for (size_t i = 0; i < around.count; i++)
        *count += consider(search, around.words[i], &found[*count]);
    qsort(found, *count, sizeof *found, best_last);
    return found;
}

#include "config.h"

#include "solver/survey/survey.h"

#include "base/number.h"
#include "solver/survey/diameter.h"

static links link_words(const dictionary *words, move_set moves, size_t length, size_t count,
                        const progress *watcher)
{
    const shelf *shelves = words->table->shelves;
    /* Adding or dropping a letter would lead off a single shelf. */
    links stored = length ? links_new(words, moves & MOVES_ANAGRAM, shelves[length].first, count)
                          : links_new(words, moves, 0, count);
    for (size_t each = 1; each <= WORD_MAX_LETTERS; each++) {
        if (shelves[each].count && (each == length || length == 0)) {
            progress_report(watcher, _("finding steps"), shelves[each].first - stored.first, count);
            links_add_shelf(&stored, each);
        }
    }
    return stored;
}

static uint32_t degree_of(const links *stored, word_id word)
{
    size_t degree = links_words(stored, word).count;
    word_span crowds = links_crowds(stored, word);
    for (size_t i = 0; i < crowds.count; i++)
        degree += buckets_at(&stored->crowds, crowds.words[i]).count - 1;
    return (uint32_t)degree;
}

static void count_steps(survey *found, const links *stored, size_t count)
{
    for (word_id word = stored->first; word < stored->first + count; word++) {
        uint32_t degree = degree_of(stored, word);
        bool listed = dictionary_lists(stored->words, word);
        found->words += listed;
        found->isolated += listed && degree == 0;
        found->edges += degree;
        if (degree > found->max_degree) {
            found->max_degree = degree;
            found->best_connected_count = 0;
        }
        if (degree == found->max_degree && degree > 0 &&
            found->best_connected_count < SURVEY_BEST_CONNECTED)
            found->best_connected[found->best_connected_count++] = word;
    }
    found->edges /= 2;
    found->components = found->isolated;
    found->largest = found->words > 0;
}

static void measure_island(survey *found, island *land, far_pair *best, const progress *watcher)
{
    found->components++;
    found->largest = NUMBER_MAX(found->largest, (uint32_t)land->words.count);
    diameter_widen(land, best, watcher);
}

static void measure_islands(survey *found, const links *stored, size_t count,
                            const progress *watcher)
{
    island land = island_new(stored, count);
    far_pair best = {0};
    /* The best-connected word is likely to be on the widest island, which rules out most others. */
    island_visit(&land, found->best_connected[0]);
    measure_island(found, &land, &best, watcher);
    for (word_id word = stored->first; word < stored->first + count; word++)
        if (degree_of(stored, word) > 0 && island_visit(&land, word))
            measure_island(found, &land, &best, watcher);
    island_free(&land);

    bool reversed = dictionary_compare(stored->words, best.ends[0], best.ends[1]) > 0;
    found->diameter = best.steps;
    found->hardest[0] = best.ends[reversed];
    found->hardest[1] = best.ends[!reversed];
}

/* Each step is seen once from each end: two words share at most one bucket, and words of different
 * lengths share none. So a degree is a plain sum, and the degrees add up to twice the edges. A
 * listed word with no step is an island by itself; every other island is counted by the one call of
 * island_visit() that finds it new. One furthest pair is carried from island to island and only
 * ever widened, so it ends as the widest of all, and a small island is dismissed unmeasured. */
survey survey_take(const dictionary *words, move_set moves, size_t length, const progress *watcher)
{
    size_t count = length ? words->table->shelves[length].count : words->table->count;
    links stored = link_words(words, moves, length, count, watcher);
    survey found = {.hardest = {WORD_NONE, WORD_NONE}};
    count_steps(&found, &stored, count);
    if (found.edges > 0)
        measure_islands(&found, &stored, count, watcher);
    links_free(&stored);
    return found;
}

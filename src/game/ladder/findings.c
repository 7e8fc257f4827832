#include "config.h"

#include "game/ladder/findings.h"

#include "puzzle/difficulty.h"

enum {
    MOST_RUNGS = 4000, /* past this, no finding is worth a walk over every step */
    MOST_WAYS_IN = 5,
};

/* A set of ladders, with its ends spelled. */
typedef struct {
    const struct ladders *ladders;
    rung_id count;
    spelling from, to;
} survey_of_ladders;

static spelling spelling_at(const struct ladders *ladders, rung_id rung)
{
    spelling letters;
    dictionary_spell(ladders_dictionary(ladders), ladders_word(ladders, rung), &letters);
    return letters;
}

/* Whether some ladder has, at that place, no letter but the ends' own. */
static bool can_keep_to_ends(const survey_of_ladders *set, size_t place)
{
    bool *is_reached = memory_new(set->count, sizeof *is_reached);
    is_reached[0] = true;
    for (rung_id rung = 0; rung + 1 < set->count; rung++) {
        letter_id letter = spelling_at(set->ladders, rung).letters[place];
        if (!is_reached[rung] ||
            (letter != set->from.letters[place] && letter != set->to.letters[place]))
            continue;
        rung_span next = ladders_next(set->ladders, rung);
        for (size_t i = 0; i < next.count; i++)
            is_reached[next.rungs[i]] = true;
    }
    bool can = is_reached[set->count - 1];
    free(is_reached);
    return can;
}

static void find_places(const survey_of_ladders *set, findings *found)
{
    found->kept_places = UINT64_MAX;
    for (rung_id rung = 1; rung < set->count; rung++) {
        spelling word = spelling_at(set->ladders, rung);
        for (size_t place = 0; place < word.length; place++) {
            uint64_t changed = (uint64_t)(word.letters[place] != set->from.letters[place]) << place;
            found->kept_places &= ~changed;
            found->first_places |= rung < ladders_layer_start(set->ladders, 2) ? changed : 0;
        }
    }
    for (size_t place = set->from.length; place-- > 0;) {
        bool is_right = set->from.letters[place] == set->to.letters[place];
        if (!can_keep_to_ends(set, place))
            found->of[is_right ? FINDING_GIVE_UP : FINDING_STEPPING_STONE] =
                (finding){true, .place = place};
    }
}

/* A bit for each vowel. A y may be either, so a word that has one is not judged, and gives none. */
static uint64_t vowels_of(const char *text)
{
    word_form word = word_split(text);
    uint64_t vowels = 0;
    for (size_t i = 0; i < word.length && !strchr(text, 'y'); i++) {
        word_form letter = word_split(word_letter(&word, i).text);
        vowels |= (uint64_t)(strchr("aeiou", *orthography_fold(&letter).text) != NULL) << i;
    }
    return vowels;
}

static finding find_vowel(const survey_of_ladders *set)
{
    const dictionary *words = ladders_dictionary(set->ladders);
    uint64_t here = vowels_of(dictionary_text(words, ladders_word(set->ladders, 0)));
    uint64_t there = vowels_of(dictionary_text(words, ladders_word(set->ladders, set->count - 1)));
    if (!(here & ~there) || !(there & ~here))
        return (finding){0};
    finding found = {true, (size_t)__builtin_ctzll(here & ~there),
                     (size_t)__builtin_ctzll(there & ~here), .word = WORD_NONE};
    uint64_t both = UINT64_C(1) << found.place | UINT64_C(1) << found.other_place;
    for (rung_id rung = 1; rung + 1 < set->count && found.word == WORD_NONE; rung++)
        if ((vowels_of(dictionary_text(words, ladders_word(set->ladders, rung))) & both) == both)
            found.word = ladders_word(set->ladders, rung);
    return found;
}

bool findings_matches_more(const struct board *board, word_id word, word_id other, word_id to)
{
    spelling one, two, target;
    dictionary_spell(board->words, word, &one);
    dictionary_spell(board->words, other, &two);
    dictionary_spell(board->words, to, &target);
    return difficulty_gap(&one, &target) < difficulty_gap(&two, &target);
}

/* With `to`, only those that match more of it. */
static size_t count_fair_neighbours(struct board *board, word_id word, word_id to)
{
    word_span near = graph_neighbours(board->graph, word);
    size_t count = 0;
    for (size_t i = 0; i < near.count; i++)
        count += !dictionary_is_guest(board->words, near.words[i]) &&
                 dictionary_is_fair(board->words, near.words[i]) &&
                 (to == WORD_NONE || findings_matches_more(board, near.words[i], word, to));
    return count;
}

static bool begins_by_matching(const survey_of_ladders *set)
{
    for (rung_id rung = 1; rung < ladders_layer_start(set->ladders, 2); rung++) {
        spelling word = spelling_at(set->ladders, rung);
        if (moves_differences(&word, &set->to) < moves_differences(&set->from, &set->to))
            return true;
    }
    return false;
}

findings findings_of(struct board *board, const struct ladders *ladders, word_id from, word_id to)
{
    uint32_t steps = ladders_steps(ladders);
    survey_of_ladders set = {ladders, ladders_layer_start(ladders, steps + 1),
                             .from = spelling_at(ladders, 0)};
    set.to = spelling_at(ladders, set.count - 1);
    findings found = {0};
    size_t ways_in = count_fair_neighbours(board, to, WORD_NONE);
    found.of[FINDING_NARROW_END] =
        (finding){steps > 2 && ways_in > 0 && ways_in <= MOST_WAYS_IN &&
                      2 * ways_in <= count_fair_neighbours(board, from, WORD_NONE),
                  .count = ways_in};
    for (uint32_t layer = steps - 1; layer > 0 && ladders_count(ladders) > 1; layer--)
        if (ladders_layer_size(ladders, layer) == 1)
            found.of[FINDING_NEEDED_WORD] =
                (finding){true, .count = layer,
                          .word = ladders_word(ladders, ladders_layer_start(ladders, layer))};
    /* Under other moves, letters have no fixed places. */
    if (board->rules.moves != MOVES_CHANGE_ONLY || steps < 2)
        return found;
    found.of[FINDING_DIRECT].holds = moves_differences(&set.from, &set.to) == steps;
    if (set.count <= MOST_RUNGS) {
        found.of[FINDING_TRAP].holds =
            !begins_by_matching(&set) && count_fair_neighbours(board, from, to) > 0;
        found.of[FINDING_VOWEL] = find_vowel(&set);
        find_places(&set, &found);
    }
    return found;
}

finding_kind findings_best(const findings *found)
{
    finding_kind best = 0;
    while (best < FINDING_KINDS && !found->of[best].holds)
        best++;
    return best;
}

bool findings_is_dead_end(struct board *board, word_id word, word_id before, word_id to)
{
    word_run nearer = {0};
    board_nearer_words(board, word, to, &nearer);
    bool is_dead_end = nearer.count == 1 && nearer.words[0] == before;
    free(nearer.words);
    return is_dead_end;
}

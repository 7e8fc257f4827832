/* Plays generated puzzles as a person might, to see whether the levels of difficulty differ.
 *
 * The player knows only everyday words and does not think of them all. It steps to the new word
 * that looks most like the goal, goes back when it is stuck, and in the end gives up. It knows
 * nothing of par or of the generator's appraisal.
 * usage: simulate [PUZZLES-PER-ROW] */
#include "config.h"

#include "base/number.h"
#include "base/random.h"
#include "puzzle/generator/generator.h"
#include "solver/layers.h"
#include "solver/steps/graph.h"
#include "words/builtin.h"

#include <stdio.h>

enum {
    MOST_MOVES = 30, /* going back is a move too */
    GAMES_PER_PUZZLE = 20,
    RECALL_WELL_KNOWN = 90, /* the chance, in percent, of thinking of a word */
    RECALL_EVERYDAY = 60,
};

typedef struct {
    struct graph *graph;
    random_source random;
    word_run tried, ladder, choices;
} player;

typedef struct {
    unsigned puzzles, pars, games, solved, at_par, moves;
} tally;

static bool thinks_of(player *me, word_id word)
{
    const dictionary *words = graph_dictionary(me->graph);
    unsigned recall = dictionary_rarity(words, word) <= 20 ? RECALL_WELL_KNOWN : RECALL_EVERYDAY;
    return dictionary_is_everyday(words, word) && random_below(&me->random, 100) < recall;
}

static size_t letters_wrong(const dictionary *words, word_id word, word_id goal)
{
    spelling have, want;
    dictionary_spell(words, word, &have);
    dictionary_spell(words, goal, &want);
    return moves_differences(&have, &want);
}

/* WORD_NONE when nothing new comes to mind. */
static word_id choose(player *me, word_id from, word_id goal)
{
    word_span near = graph_neighbours(me->graph, from);
    if (word_span_has(near, goal))
        return goal;
    me->choices.count = 0;
    for (size_t i = 0; i < near.count; i++)
        if (!word_span_has(word_run_span(&me->tried), near.words[i]))
            word_run_add(&me->choices, near.words[i]);
    layers_sort(me->graph, &me->choices);

    word_id best = WORD_NONE;
    size_t least = SIZE_MAX, ties = 0;
    for (size_t i = 0; i < me->choices.count; i++) {
        word_id word = me->choices.words[i];
        size_t wrong = letters_wrong(graph_dictionary(me->graph), word, goal);
        if (wrong > least || !thinks_of(me, word))
            continue;
        ties = wrong < least ? 1 : ties + 1;
        least = wrong;
        if (random_below(&me->random, ties) == 0)
            best = word;
    }
    return best;
}

static void play(player *me, const dealt_puzzle *puzzle, tally *sum)
{
    me->tried.count = me->ladder.count = 0;
    word_run_add(&me->tried, puzzle->start);
    word_run_add(&me->ladder, puzzle->start);
    sum->games++;
    for (int moves = 0; moves < MOST_MOVES; moves++) {
        sum->moves++;
        word_id next = choose(me, me->ladder.words[me->ladder.count - 1], puzzle->goal);
        if (next == puzzle->goal) {
            sum->solved++;
            sum->at_par += me->ladder.count == puzzle->par;
            return;
        }
        if (next != WORD_NONE) {
            word_run_add(&me->tried, next);
            word_run_add(&me->ladder, next);
        } else if (me->ladder.count > 1) {
            me->ladder.count--;
        }
    }
}

static void print_row(player *me, puzzle_request request, uint64_t puzzles)
{
    struct generator *generator = generator_new(me->graph, &request, "simulate");
    tally sum = {0};
    dealt_puzzle puzzle;
    failure why;
    for (; sum.puzzles < puzzles && generator_next(generator, &puzzle, &why); sum.puzzles++) {
        sum.pars += puzzle.par;
        for (int game = 0; game < GAMES_PER_PUZZLE; game++)
            play(me, &puzzle, &sum);
    }
    generator_free(generator);
    if (sum.puzzles == 0)
        return;
    printf("| %zu | %.*f | %s | %u | %.0f%% | %.0f%% | %.1f |\n", request.letters, !request.par,
           (double)sum.pars / sum.puzzles, difficulty_name(request.level), sum.puzzles,
           100.0 * sum.solved / sum.games, 100.0 * sum.at_par / sum.games,
           (double)sum.moves / sum.games);
}

int main(int argc, char **argv)
{
    uint64_t puzzles = 500;
    if (argc > 2 || (argc == 2 && !number_parse(argv[1], 1, 100000, &puzzles))) {
        fputs("usage: simulate [PUZZLES-PER-ROW]\n", stderr);
        return 2;
    }
    static const puzzle_request kinds[] = {
        {.letters = 3},           {.letters = 4},           {.letters = 5},
        {.letters = 6},           {.letters = 7},           {.letters = 4, .par = 5},
        {.letters = 4, .par = 6}, {.letters = 5, .par = 6},
    };
    word_table *table = builtin_table();
    dictionary *words = dictionary_new(table, LIST_STANDARD);
    player me = {.graph = graph_new(words, MOVES_CHANGE_ONLY), .random = random_from_text("play")};
    puts("| Letters | Par | Level | Puzzles | Solved | At par | Moves |");
    puts("|---|---|---|---|---|---|---|");
    for (size_t i = 0; i < ARRAY_LENGTH(kinds); i++) {
        puzzle_request request = kinds[i];
        for (request.level = DIFFICULTY_EASY; request.level <= DIFFICULTY_HARD; request.level++)
            print_row(&me, request, puzzles);
    }
    free(me.tried.words);
    free(me.ladder.words);
    free(me.choices.words);
    graph_free(me.graph);
    dictionary_free(words);
    word_table_free(table);
    return 0;
}

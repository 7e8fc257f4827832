/* Plays generated puzzles as a person might, to see whether the levels of difficulty differ.
 *
 * The player knows only everyday words and does not think of them all. It steps to the new word
 * that looks most like the goal, goes back when it is stuck, and in the end gives up. It knows
 * nothing of par or of the generator's appraisal.
 *
 * A second table has players of three strengths take rated puzzles. A stronger one thinks of more
 * words, and sees a way to the goal from further off.
 * usage: simulate [PUZZLES-PER-ROW] */
#include "config.h"

#include "base/number.h"
#include "base/random.h"
#include "puzzle/generator/generator.h"
#include "puzzle/rating.h"
#include "record/skill.h"
#include "solver/layers.h"
#include "solver/steps/graph.h"
#include "words/builtin.h"

#include <inttypes.h>
#include <math.h>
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
    int memory;            /* added to those chances */
    uint32_t sight;        /* from within so many steps, it knows which words lead on */
    struct layers *around; /* the search from the goal, where it has sight */
} player;

typedef struct {
    unsigned puzzles, pars, games, solved, at_par, moves, steps;
} tally;

static bool thinks_of(player *me, word_id word)
{
    const dictionary *words = graph_dictionary(me->graph);
    unsigned recall = dictionary_rarity(words, word) <= 20 ? RECALL_WELL_KNOWN : RECALL_EVERYDAY;
    return dictionary_is_everyday(words, word) &&
           (int)random_below(&me->random, 100) < (int)recall + me->memory;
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
        uint32_t to_go = me->sight ? layers_reach(me->around, word) : STEPS_NONE;
        wrong = to_go < me->sight ? to_go : wrong + me->sight;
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
            sum->steps = (unsigned)me->ladder.count;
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

/* Deals a puzzle as --rated does, and adds the result. */
static void play_rated(player *me, struct board *board, struct skill *skill)
{
    char seed[32];
    snprintf(seed, sizeof seed, "%" PRIu64, random_next(&me->random));
    struct generator *generator =
        generator_new(me->graph, &(puzzle_request){.rating = skill_next_opponent(skill)}, seed);
    dealt_puzzle puzzle;
    failure why;
    tally sum = {0};
    generator_next(generator, &puzzle, &why);
    generator_free(generator);
    board_set_ends(board, board_text(board, puzzle.start), board_text(board, puzzle.goal), &why);
    me->around = layers_new(me->graph, puzzle.goal);
    play(me, &puzzle, &sum);
    layers_free(me->around);
    skill_add(skill,
              &(attempt){.ended.microseconds = skill->count,
                         .rating = (uint16_t)rating_of(board),
                         .result = {.reached = sum.solved, .steps = sum.steps, .par = puzzle.par}},
              false);
    skill_settle(skill);
}

static void print_strength(player *me, struct board *board, const char *name)
{
    enum { PLAYERS = 40, SETTLING = 30, GAMES = 100 };
    double settled = 0, squares = 0, last = 0, score = 0;
    for (int i = 0; i < PLAYERS; i++) {
        struct skill skill = {0};
        while (skill.count < GAMES)
            play_rated(me, board, &skill);
        settled += (double)skill_after(&skill, SETTLING) / PLAYERS;
        squares += pow(skill_after(&skill, SETTLING), 2) / PLAYERS;
        last += (double)skill_after(&skill, GAMES) / PLAYERS;
        for (size_t game = SETTLING; game < GAMES; game++)
            score += 100 * skill.games[game].score / (GAMES - SETTLING) / PLAYERS;
        free(skill.games);
    }
    printf("| %s | %.0f ± %.0f | %.0f | %.0f%% |\n", name, settled,
           sqrt(squares - settled * settled), last, score);
}

static void print_strengths(player *me, const word_table *table)
{
    static const struct {
        const char *name;
        int memory;
        uint32_t sight;
    } strengths[] = {{"weak", -15, 0}, {"middling", 12, 3}, {"strong", 32, 6}};
    struct board *board = board_new(table, &(struct rules){0});
    puts("\n| Player | After 30 puzzles | After 100 | Score in those 70 |\n|---|---|---|---|");
    for (size_t i = 0; i < ARRAY_LENGTH(strengths); i++) {
        me->memory = strengths[i].memory;
        me->sight = strengths[i].sight;
        print_strength(me, board, strengths[i].name);
    }
    board_free(board);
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
    print_strengths(&me, table);
    free(me.tried.words);
    free(me.ladder.words);
    free(me.choices.words);
    graph_free(me.graph);
    dictionary_free(words);
    word_table_free(table);
    return 0;
}

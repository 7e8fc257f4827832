#include "config.h"

#include "puzzle/sources/clued.h"

#include "base/number.h"
#include "lists/pack_file.h"
#include "meanings/clues.h"
#include "meanings/meanings.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/source.h"
#include "puzzle/stretch.h"

enum { LADDERS_TRIED = 64 };

static const char *text_at(const struct ladders *ladders, rung_id rung)
{
    return dictionary_text(ladders_dictionary(ladders), ladders_word(ladders, rung));
}

static bool has_own_clues(const struct ladders *ladders, const rung_id *ladder)
{
    for (uint32_t layer = 1; layer < ladders_steps(ladders); layer++)
        if (!clues_find(text_at(ladders, ladder[layer])))
            return false;
    return true;
}

/* The most familiar ladder that has the game's own clues throughout, or else the most familiar. */
static void choose_rungs(struct puzzle *puzzle, struct board *board, uint32_t most_steps,
                         bool is_english)
{
    const struct ladders *ladders = board_everyday_ladders(board, board->start, board->goal);
    if (!ladders || ladders_steps(ladders) > most_steps)
        ladders = board_ladders(board);
    ladder_walk walk = ladders_walk(ladders);
    for (int tried = 1; is_english && !has_own_clues(ladders, walk.rungs); tried++) {
        if (tried == LADDERS_TRIED || !ladders_walk_on(ladders, &walk)) {
            ladders_nth(ladders, 0, walk.rungs);
            break;
        }
    }
    for (uint32_t layer = 0; layer <= ladders_steps(ladders); layer++)
        puzzle_add_rung(puzzle, text_at(ladders, walk.rungs[layer]), "");
    ladders_walk_free(&walk);
}

void clued_take_shortest(struct puzzle *puzzle, struct board *board, bool is_english)
{
    choose_rungs(puzzle, board, board_par(board), is_english);
}

bool clued_take_length(struct puzzle *puzzle, struct board *board, uint32_t steps, bool is_english,
                       failure *why)
{
    uint32_t least = board_everyday_steps(board, board->start, board->goal);
    text_word start = board_name(board, board->start), goal = board_name(board, board->goal);
    if (steps >= PACK_RUNGS)
        return FAIL(why, _("a clued ladder has 3 to %d words, and this would have %zu"), PACK_RUNGS,
                    (size_t)steps + 1);
    if (steps == NUMBER_MIN(least, steps == board_par(board) ? steps : STEPS_NONE)) {
        choose_rungs(puzzle, board, steps, is_english);
        return true;
    }
    word_run ladder = {0};
    bool found = steps > least && stretch_find(board, steps, is_english, &ladder);
    for (size_t i = 0; i < ladder.count; i++)
        puzzle_add_rung(puzzle, board_text(board, ladder.words[i]), "");
    free(ladder.words);
    if (!found && least == STEPS_NONE)
        return FAIL(why, _("no ladder of everyday words joins %s and %s"), start.text, goal.text);
    return found || FAIL(why,
                         _("found no ladder from %s to %s whose steps are just %u: the least on "
                           "everyday words is %u"),
                         start.text, goal.text, steps, least);
}

size_t clued_complete(struct puzzle *puzzle, struct board *board, const struct meanings *meanings)
{
    if (!puzzle_is_clued(puzzle))
        choose_rungs(puzzle, board, STEPS_NONE, meanings->is_english);
    size_t missing = 0;
    for (size_t i = 1; i + !puzzle->is_jumbled < puzzle->rung_count; i++) {
        clued_rung *rung = &puzzle->rungs[i];
        if (*rung->clue)
            continue;
        buffer clue = {0};
        missing += !meanings_add_clue(meanings, rung->word, &clue);
        free(rung->clue);
        rung->clue = buffer_take(&clue);
    }
    return missing;
}

/* A pack's own ladder is played as it was set, but one that the game chooses must be clued whole.
 */
bool clued_prepare(struct puzzle *puzzle, struct board *board, const struct meanings *meanings,
                   failure *why)
{
    bool is_set = puzzle_is_clued(puzzle);
    if (!is_set && !puzzle->source->wants_clues)
        return true;
    if (!is_set && puzzle->number &&
        !clued_take_length(puzzle, board, puzzle->number, meanings->is_english, why))
        return false;
    size_t missing = clued_complete(puzzle, board, meanings);
    if (puzzle->rung_count < 3 || puzzle->rung_count > PACK_RUNGS)
        return FAIL(why, _("a clued ladder has 3 to %d words, and this would have %zu"), PACK_RUNGS,
                    puzzle->rung_count);
    return missing == 0 || is_set ||
           FAIL(why,
                PLURAL("there is no clue for %zu rung of that ladder; a pack can give its own",
                       "there is no clue for %zu rungs of that ladder; a pack can give its own",
                       missing),
                missing);
}

static void add_title(const struct puzzle *puzzle, buffer *out)
{
    (void)puzzle;
    buffer_add(out, _("Clued ladder"));
}

static void add_arguments(const struct puzzle *puzzle, buffer *out)
{
    source_add_pair(puzzle, out);
    buffer_printf(out, " --clued --par %zu%s", puzzle->rung_count - 1,
                  puzzle->is_jumbled ? " --difficulty hard" : "");
}

const struct source clued_source = {
    .name = "clued", .wants_clues = true, .add_title = add_title, .add_arguments = add_arguments};

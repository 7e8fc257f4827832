#include "config.h"

#include "print/apart.h"

#include "meanings/clues.h"

enum { LADDERS_TRIED = 256 };

static bool is_an_end(const char *word, const struct puzzle *puzzles, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(word, puzzles[i].start) == 0 || strcmp(word, puzzles[i].goal) == 0)
            return true;
    return false;
}

bool apart_gives_away(const struct puzzle *one, const struct puzzle *other)
{
    for (size_t i = 1; i + 1 < other->rung_count; i++)
        if (is_an_end(other->rungs[i].word, one, 1))
            return true;
    return false;
}

void apart_choose_rungs(struct puzzle *puzzle, struct board *board, const struct puzzle *puzzles,
                        size_t count, bool needs_clues)
{
    const struct ladders *ladders =
        puzzle_is_clued(puzzle) ? NULL : board_everyday_ladders(board, board->start, board->goal);
    if (!ladders)
        return;
    const dictionary *words = ladders_dictionary(ladders);
    uint32_t steps = ladders_steps(ladders);
    ladder_walk walk = ladders_walk(ladders);
    bool suits = false;
    for (int tried = 0; !suits && tried < LADDERS_TRIED; tried++) {
        if (tried > 0 && !ladders_walk_on(ladders, &walk))
            break;
        suits = true;
        for (uint32_t layer = 1; suits && layer < steps; layer++) {
            const char *word = dictionary_text(words, ladders_word(ladders, walk.rungs[layer]));
            suits = !is_an_end(word, puzzles, count) && (!needs_clues || clues_find(word));
        }
    }
    for (uint32_t layer = 0; suits && layer <= steps; layer++)
        puzzle_add_rung(puzzle, dictionary_text(words, ladders_word(ladders, walk.rungs[layer])),
                        "");
    ladders_walk_free(&walk);
}

void apart_list_clashes(const struct puzzle *puzzles, size_t count, buffer *out)
{
    avoided *clashes = NULL;
    for (const struct puzzle *each = puzzles; each < puzzles + count; each++)
        for (size_t i = 1; i + 1 < each->rung_count; i++)
            if (is_an_end(each->rungs[i].word, puzzles, count))
                avoided_add(&clashes, AVOIDED_TYPED, each->rungs[i].word);
    avoided_list(clashes, AVOIDED_TYPED, out);
    avoided_free(clashes);
}

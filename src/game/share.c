#include "config.h"

#include "game/share.h"

#include "base/number.h"
#include "game/review.h"

enum { SHARED_STEPS = 40 };

/* A square for each step of the deciding ladder: full for nearer, half for sideways. */
static void add_squares(const struct game *game, buffer *out)
{
    static const char *const by_cost[] = {"■", "▣", "□"};
    const word_id *words = game->deciding.words;
    word_id target = game_other_end(game, words[0]);
    for (size_t i = 1; i < game->deciding.count && i <= SHARED_STEPS; i++)
        buffer_add(out, by_cost[board_steps_to(game->board, words[i], target) + 1 -
                                board_steps_to(game->board, words[i - 1], target)]);
    if (game->deciding.count > 1)
        buffer_add(out, game->deciding.count - 1 > SHARED_STEPS ? "… " : " ");
}

void share_describe(const struct game *game, buffer *out)
{
    const outcome *result = &game->result;
    buffer_add(out, PACKAGE " ");
    size_t untitled = out->size;
    puzzle_add_title(&game->puzzle, out);
    buffer_add(out, out->size > untitled ? ": " : "");
    puzzle_add_ends(&game->puzzle, out);
    buffer_add(out, "\n");
    add_squares(game, out);
    buffer_printf(out, "%s%s, par %s, ", result->reached ? "" : "gave up after ",
                  number_of(result->steps, "step").text, number_grouped(result->par).text);
    review_describe_help(game, out);
    buffer_add(out, "\n");
    puzzle_add_command(&game->puzzle, out);
}

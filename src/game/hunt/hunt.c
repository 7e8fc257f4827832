#include "config.h"

#include "game/hunt/hunt.h"

#include "base/number.h"
#include "game/game.h"
#include "puzzle/board.h"

word_span hunt_found(const struct game *game, size_t index)
{
    size_t size = (size_t)game->par + 1;
    return (word_span){game->found.words + index * size, size};
}

static bool is_everyday(const struct game *game, word_span ladder)
{
    for (size_t i = 1; i + 1 < ladder.count; i++)
        if (!dictionary_is_fair(game->board->words, ladder.words[i]))
            return false;
    return true;
}

hunt_score hunt_score_of(const struct game *game)
{
    struct board *board = game->board;
    const struct ladders *everyday = board_everyday_ladders(board, board->start, board->goal);
    hunt_score score = {.all = ladders_count(board_ladders(board)),
                        .found = game_found_count(game)};
    if (everyday && ladders_steps(everyday) == game->par)
        score.everyday = ladders_count(everyday);
    for (size_t i = 0; i < score.found; i++)
        score.everyday_found += is_everyday(game, hunt_found(game, i));
    return score;
}

static bool was_found(const struct game *game, word_span ladder)
{
    word_run forwards = {0};
    game_add_forwards(game, ladder, &forwards);
    bool found = false;
    for (size_t i = 0; i < game_found_count(game) && !found; i++)
        found = memcmp(hunt_found(game, i).words, forwards.words,
                       forwards.count * sizeof *forwards.words) == 0;
    free(forwards.words);
    return found;
}

/* Each ladder that is passed over was found, or was added in the turn before, so the walk is short
 * however many ladders there are. */
static size_t add_from(const struct game *game, word_span played, const struct ladders *ways_on,
                       bool skip_everyday, size_t limit, word_run *out)
{
    if (!ways_on || played.count - 1 + ladders_steps(ways_on) != game->par)
        return 0;
    size_t added = 0;
    ladder_walk walk = ladders_walk(ways_on);
    for (bool more = true; more && added < limit; more = ladders_walk_on(ways_on, &walk)) {
        size_t first = out->count;
        for (size_t i = 0; i < played.count; i++)
            word_run_add(out, played.words[i]);
        for (uint32_t layer = 1; layer < ladders_steps(ways_on); layer++)
            word_run_add(out, ladders_word(ways_on, walk.rungs[layer]));
        word_run_add(out, game_other_end(game, played.words[0]));

        word_span ladder = {out->words + first, out->count - first};
        word_span rest = {ladder.words + played.count - 1, ladder.count - played.count + 1};
        if (was_found(game, ladder) || (skip_everyday && is_everyday(game, rest)))
            out->count = first;
        else
            added++;
    }
    ladders_walk_free(&walk);
    return added;
}

size_t hunt_add_missing(const struct game *game, word_span played, size_t limit, word_run *out)
{
    word_id from = played.words[played.count - 1], to = game_other_end(game, played.words[0]);
    size_t added =
        add_from(game, played, board_everyday_ladders(game->board, from, to), false, limit, out);
    return added + add_from(game, played, board_ladders_between(game->board, from, to), true,
                            limit - added, out);
}

bool hunt_has_succeeded(const struct game *game)
{
    if (!game->ended_in_hunt || game->phase != PHASE_WON || !game->found_is_news)
        return false;
    hunt_score score = hunt_score_of(game);
    return score.found == score.all ||
           (score.everyday_found == score.everyday &&
            is_everyday(game, hunt_found(game, (size_t)score.found - 1)));
}

void hunt_describe(const struct game *game, buffer *out)
{
    buffer_printf(out, "%s of %s found", number_grouped(game_found_count(game)).text,
                  number_grouped(ladders_count(board_ladders(game->board))).text);
}

void hunt_describe_rare(const struct game *game, buffer *out)
{
    hunt_score score = hunt_score_of(game);
    uint64_t left = score.all - score.found;
    uint64_t rare = left - (score.everyday - score.everyday_found);
    if (rare == 0)
        return;
    if (rare == left)
        buffer_add(out, left == 1 ? "The other" : "The others");
    else
        buffer_printf(out, "%s of the others", number_grouped(rare).text);
    buffer_printf(out, " need%s a rare word.", rare == 1 ? "s" : "");
}

void hunt_describe_ending(const struct game *game, buffer *out)
{
    hunt_score score = hunt_score_of(game);
    if (score.found == score.all)
        buffer_add(out, "You found them all! ");
    else if (score.everyday > 0 && score.everyday_found == score.everyday)
        buffer_add(out, "You found all the everyday ladders! ");
    else
        buffer_add(out, "The hunt is over: ");
    hunt_describe(game, out);
    buffer_add(out, score.found == score.all ? "." : ". ");
    hunt_describe_rare(game, out);
    if (out->bytes[out->size - 1] == ' ')
        buffer_truncate(out, out->size - 1);
}

#include "config.h"

#include "game/hint.h"

#include "base/number.h"

hint_level hint_told(const struct game *game)
{
    return (hint_level)NUMBER_MIN(game->told[game->flipped][game_current(game)], HINT_WORD);
}

static const struct ladders *ways_on(struct game *game)
{
    return board_ladders_between(game->board, game_current(game), game_target(game));
}

static word_id next_word(struct game *game)
{
    const struct ladders *ladders = ways_on(game);
    return ladders_word(ladders, ladders_next(ladders, 0).rungs[0]);
}

step_move hint_move(struct game *game)
{
    return graph_move(game->board->graph, game_current(game), next_word(game));
}

static bool is_fair(struct board *board)
{
    /* The most familiar ladder has the fewest words that are not everyday, flagged ones aside. */
    const struct ladders *ladders = board_ladders(board);
    rung_id rung = 0;
    for (uint32_t layer = 1; layer < ladders_steps(ladders); layer++) {
        rung = ladders_next(ladders, rung).rungs[0];
        if (!dictionary_is_everyday(board->words, ladders_word(ladders, rung)))
            return false;
    }
    return true;
}

void hint_describe_par(struct game *game, buffer *out)
{
    buffer_printf(out, "Par %s", number_grouped(game->par).text);
    if (is_fair(game->board))
        return;
    const struct ladders *everyday =
        board_everyday_ladders(game->board, game->board->start, game->board->goal);
    if (!everyday)
        buffer_add(out, " (no ladder on everyday words)");
    else
        buffer_printf(out, " (%s on everyday words)", number_grouped(ladders_steps(everyday)).text);
}

/* Names the fewest undos that lead to the shortest finish, if that beats going on. */
static void describe_undoing(struct game *game, uint32_t to_go, buffer *out)
{
    word_span ladder = game_ladder(game);
    uint32_t steps = game_steps(game);
    uint32_t loss = steps + to_go - game->par;
    if (loss == 0)
        return;
    uint32_t kept = steps - 1;
    while (kept + board_steps_to(game->board, ladder.words[kept], game_target(game)) > game->par)
        kept--;
    buffer_printf(out, " (Undoing to %s would save %s.)",
                  board_name(game->board, ladder.words[kept]).text, number_of(loss, "step").text);
}

static void describe_distance(struct game *game, buffer *out)
{
    const struct ladders *ladders = ways_on(game);
    hint_describe_par(game, out);
    buffer_printf(out, ". From %s: %s to go, by %s.",
                  board_name(game->board, game_current(game)).text,
                  number_of(ladders_steps(ladders), "step").text,
                  number_of(ladders_count(ladders), "shortest ladder").text);
    describe_undoing(game, ladders_steps(ladders), out);
}

static void describe_letter(struct game *game, buffer *out)
{
    step_move next = hint_move(game);
    const char *text = board_text(game->board, game_current(game));
    word_form word = word_split(text);
    if (next.kind == MOVE_ANAGRAM) {
        buffer_add(out, "Rearrange the letters.");
    } else if (next.position == word.length) {
        buffer_add(out, "Add a letter at the end.");
    } else {
        const char *verb = next.kind == MOVE_ADD ? "Add a letter before" : "Change";
        word.text[word.starts[next.position + 1]] = '\0';
        buffer_printf(out, "%s letter %zu, the %s.", next.kind == MOVE_DROP ? "Drop" : verb,
                      next.position + 1, text_upper(word.text + word.starts[next.position]).text);
    }
}

static bool describe_clue(struct game *game, definitions *meanings, buffer *out)
{
    size_t size = out->size;
    buffer_add(out, "Clue: ");
    const char *word = board_text(game->board, next_word(game));
    if (meanings && definitions_clue(meanings, word, out))
        return true;
    buffer_truncate(out, size);
    return false;
}

void hint_describe(struct game *game, hint_level level, definitions *meanings, buffer *out)
{
    if (level == HINT_DISTANCE)
        describe_distance(game, out);
    else if (level == HINT_LETTER)
        describe_letter(game, out);
    else if (level == HINT_CLUE)
        describe_clue(game, meanings, out);
    else if (level == HINT_WORD)
        buffer_printf(out, "Try %s.", board_name(game->board, next_word(game)).text);
}

hint_level hint_next(struct game *game, definitions *meanings)
{
    hint_level level = NUMBER_MIN(hint_told(game) + 1, HINT_WORD);
    buffer clue = {0};
    if (level == HINT_CLUE && !describe_clue(game, meanings, &clue))
        level = HINT_WORD;
    buffer_free(&clue);
    return level;
}

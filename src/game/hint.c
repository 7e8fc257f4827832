#include "config.h"

#include "game/hint.h"

#include "base/number.h"

hint_level hint_told(const game *play)
{
    return (hint_level)NUMBER_MIN(play->told[play->flipped][game_current(play)], HINT_WORD);
}

static const ladders *ways_on(game *play)
{
    return board_ladders(play->puzzle, game_current(play));
}

static word_id next_word(game *play)
{
    const ladders *set = ways_on(play);
    return ladders_word(set, ladders_next(set, 0).rungs[0]);
}

step_move hint_move(game *play)
{
    return graph_move(play->puzzle->steps, game_current(play), next_word(play));
}

static bool is_fair(board *puzzle)
{
    /* The most familiar ladder has the fewest words that are not everyday, flagged ones aside. */
    const ladders *set = board_ladders(puzzle, puzzle->start);
    rung_id rung = 0;
    for (uint32_t layer = 1; layer < ladders_steps(set); layer++) {
        rung = ladders_next(set, rung).rungs[0];
        if (!dictionary_is_everyday(puzzle->words, ladders_word(set, rung)))
            return false;
    }
    return true;
}

void hint_describe_par(game *play, buffer *out)
{
    buffer_printf(out, "Par %s", number_grouped(play->result.par).text);
    if (is_fair(play->puzzle))
        return;
    uint32_t everyday = board_par_on(play->puzzle, LIST_EVERYDAY);
    if (everyday == STEPS_NONE)
        buffer_add(out, " (no ladder on everyday words)");
    else
        buffer_printf(out, " (%s on everyday words)", number_grouped(everyday).text);
}

/* Names the fewest undos that lead to the shortest finish, if that beats going on. */
static void describe_undoing(game *play, uint32_t to_go, buffer *out)
{
    word_span ladder = game_ladder(play);
    uint32_t steps = game_steps(play);
    uint32_t loss = steps + to_go - play->result.par;
    if (loss == 0)
        return;
    uint32_t kept = steps - 1;
    while (kept + board_steps_to_goal(play->puzzle, ladder.words[kept]) > play->result.par)
        kept--;
    buffer_printf(out, " (Undoing to %s would save %s.)",
                  board_name(play->puzzle, ladder.words[kept]).text, number_of(loss, "step").text);
}

static void describe_distance(game *play, buffer *out)
{
    const ladders *set = ways_on(play);
    hint_describe_par(play, out);
    buffer_printf(out, ". From %s: %s to go, by %s.",
                  board_name(play->puzzle, game_current(play)).text,
                  number_of(ladders_steps(set), "step").text,
                  number_of(ladders_count(set), "shortest ladder").text);
    describe_undoing(play, ladders_steps(set), out);
}

static void describe_letter(game *play, buffer *out)
{
    step_move next = hint_move(play);
    const char *text = dictionary_text(play->puzzle->words, game_current(play));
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

static bool describe_clue(game *play, definitions *meanings, buffer *out)
{
    size_t size = out->size;
    buffer_add(out, "Clue: ");
    const char *word = dictionary_text(play->puzzle->words, next_word(play));
    if (meanings && definitions_clue(meanings, word, out))
        return true;
    buffer_truncate(out, size);
    return false;
}

void hint_describe(game *play, hint_level level, definitions *meanings, buffer *out)
{
    if (level == HINT_DISTANCE)
        describe_distance(play, out);
    else if (level == HINT_LETTER)
        describe_letter(play, out);
    else if (level == HINT_CLUE)
        describe_clue(play, meanings, out);
    else if (level == HINT_WORD)
        buffer_printf(out, "Try %s.", board_name(play->puzzle, next_word(play)).text);
}

bool hint_take(game *play, definitions *meanings)
{
    if (play->phase != PHASE_PLAYING || hint_told(play) == HINT_WORD)
        return false;
    hint_level level = hint_told(play) + 1;
    buffer clue = {0};
    if (level == HINT_CLUE && !describe_clue(play, meanings, &clue))
        level = HINT_WORD;
    buffer_free(&clue);
    return game_apply(play, (event){.kind = EVENT_HINT, .number = level});
}

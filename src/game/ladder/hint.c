#include "config.h"

#include "game/ladder/hint.h"

#include "base/number.h"
#include "game/ladder/advice.h"
#include "game/ladder/climb.h"

hint_level hint_told(const struct game *game)
{
    const climb *state = climb_of(game);
    return (hint_level)NUMBER_MIN(state->told[state->flipped][climb_current(game)], HINT_WORD);
}

void hint_describe_par(const struct game *game, buffer *out)
{
    uint32_t everyday = board_everyday_steps(game->board, game->board->start, game->board->goal);
    if (everyday == STEPS_NONE)
        buffer_printf(out, _("Par %u (no ladder on everyday words)."), game->par);
    else if (everyday > game->par)
        buffer_printf(out, _("Par %u (%u on everyday words)."), game->par, everyday);
    else
        buffer_printf(out, _("Par %u."), game->par);
}

static text_word letter_at(const struct game *game, size_t place)
{
    return board_letter(game->board, climb_current(game), place);
}

static void describe_finding(const struct game *game, const findings *found, buffer *out)
{
    finding_kind best = findings_best(found);
    const finding *it = &found->of[best % FINDING_KINDS];
    text_word target = board_name(game->board, climb_target(game));
    if (best == FINDING_GIVE_UP)
        buffer_sentence(out,
                        _("Letter %zu, the %s, is right, but you must give it up for a while."),
                        it->place + 1, letter_at(game, it->place).text);
    else if (best == FINDING_TRAP)
        buffer_sentence(out, _("Taking a letter of %s now is a trap: step aside first."),
                        target.text);
    else if (best == FINDING_VOWEL && it->word != WORD_NONE)
        buffer_sentence(out,
                        _("A vowel must move from letter %zu to letter %zu: head for a word with "
                          "one in both places."),
                        it->place + 1, it->other_place + 1);
    else if (best == FINDING_VOWEL)
        buffer_sentence(out, _("A vowel must move from letter %zu to letter %zu."), it->place + 1,
                        it->other_place + 1);
    else if (best == FINDING_NARROW_END)
        buffer_sentence(
            out,
            PLURAL(
                "The way in to %s is narrow, with %zu everyday word: try working from that end.",
                "The way in to %s is narrow, with %zu everyday words: try working from that end.",
                it->count),
            target.text, it->count);
    else if (best == FINDING_DIRECT)
        buffer_sentence(out, _("Each step can take a letter of %s: find the right order."),
                        target.text);
    else if (best == FINDING_STEPPING_STONE)
        buffer_sentence(
            out,
            _("Letter %zu cannot go straight from %s to %s: it needs another letter on the way."),
            it->place + 1, letter_at(game, it->place).text,
            board_letter(game->board, climb_target(game), it->place).text);
    else if (best == FINDING_NEEDED_WORD)
        buffer_sentence(out,
                        PLURAL("All the best ways meet at one word, %zu step on.",
                               "All the best ways meet at one word, %zu steps on.", it->count),
                        it->count);
}

static void describe_strategy(const struct game *game, const advice *plan, buffer *out)
{
    uint32_t to_go = plan->to_go;
    if (plan->has_lost_ground)
        buffer_printf(out,
                      PLURAL("Your last %u step lost ground, so go back.",
                             "Your last %u steps lost ground, so go back.", plan->undos),
                      plan->undos);
    else if (plan->undos > 0)
        buffer_add(out, _("The best way on is back the way you came."));
    if (plan->undos > 0)
        buffer_sentence(
            out, PLURAL("From there it is %u step.", "From there it is %u steps.", to_go), to_go);
    else if (!plan->is_everyday)
        buffer_printf(out,
                      PLURAL("%u step to go, and every way needs a rare word.",
                             "%u steps to go, and every way needs a rare word.", to_go),
                      to_go);
    else if (to_go > board_steps_to(game->board, climb_current(game), climb_target(game)))
        buffer_printf(
            out,
            PLURAL("%u step to go on everyday words.", "%u steps to go on everyday words.", to_go),
            to_go);
    else
        buffer_printf(out, PLURAL("%u step to go.", "%u steps to go.", to_go), to_go);
    if (plan->undos == 0 && plan->meets != WORD_NONE)
        buffer_sentence(out, _("You can meet your other half at %s."),
                        board_name(game->board, plan->meets).text);
    else if (plan->undos == 0)
        describe_finding(game, &plan->found, out);
}

static int describe_letter(const struct game *game, word_id next, buffer *out)
{
    step_move move = graph_move(game->board->graph, climb_current(game), next);
    if (move.kind == MOVE_ANAGRAM)
        buffer_add(out, _("Rearrange the letters."));
    else if (move.position == dictionary_length(game->board->words, climb_current(game)))
        buffer_add(out, _("Add a letter at the end."));
    else
        buffer_printf(out,
                      move.kind == MOVE_ADD    ? _("Add a letter before letter %zu, the %s.")
                      : move.kind == MOVE_DROP ? _("Drop letter %zu, the %s.")
                                               : _("Change letter %zu, the %s."),
                      move.position + 1, letter_at(game, move.position).text);
    return move.kind == MOVE_ANAGRAM ? -1 : (int)move.position;
}

/* A level that has nothing to say adds nothing. */
static int describe_level(const struct game *game, const advice *plan, hint_level level,
                          const struct meanings *meanings, buffer *out)
{
    text_word next = board_name(game->board, plan->next);
    buffer clue = {0};
    if (level == HINT_STRATEGY)
        describe_strategy(game, plan, buffer_new_line(out));
    else if (level == HINT_WORD && plan->undos > 0)
        buffer_printf(buffer_new_line(out), _("Undo to %s."), next.text);
    else if (level == HINT_WORD)
        buffer_printf(buffer_new_line(out),
                      plan->next == climb_target(game) ||
                              dictionary_is_everyday(game->board->words, plan->next)
                          ? _("Try %s.")
                          : _("Try %s, a rare word."),
                      next.text);
    else if (plan->undos == 0 && level == HINT_LETTER)
        return describe_letter(game, plan->next, buffer_new_line(out));
    else if (plan->undos == 0 && meanings &&
             meanings_add_clue(meanings, board_text(game->board, plan->next), &clue))
        buffer_printf(buffer_new_line(out), _("Clue: %s"), clue.bytes);
    buffer_free(&clue);
    return -1;
}

int hint_describe(const struct game *game, hint_level first, hint_level last,
                  const struct meanings *meanings, buffer *out)
{
    advice plan = advice_for(game);
    int named = -1;
    for (hint_level level = first; level <= last; level++) {
        int place = describe_level(game, &plan, level, meanings, out);
        named = NUMBER_MAX(named, place);
    }
    return named;
}

hint_level hint_next(const struct game *game, const struct meanings *meanings)
{
    hint_level level = NUMBER_MIN(hint_told(game) + 1, HINT_WORD);
    if (level == HINT_STRATEGY || level == HINT_WORD)
        return level;
    advice plan = advice_for(game);
    buffer said = {0};
    for (; describe_level(game, &plan, level, meanings, &said), said.size == 0; level++)
        continue;
    buffer_free(&said);
    return level;
}

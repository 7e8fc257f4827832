#include "config.h"

#include "game/ladder/ladder.h"

#include "game/ladder/climb.h"
#include "game/ladder/halves.h"
#include "game/ladder/hint.h"
#include "game/ladder/telling.h"
#include "game/rows.h"

static bool suits(const struct puzzle *puzzle)
{
    (void)puzzle;
    return true;
}

static void settle(const struct game *game, struct seat *seat, bool afresh)
{
    if (afresh)
        entry_start(&seat->row, game->board->words->table,
                    board_text(game->board, climb_current(game)),
                    game->board->rules.moves & MOVES_ADD_DROP);
    if (game->phase == PHASE_PLAYING && hint_told(game) != HINT_NONE)
        seat->hinted_tile =
            hint_describe(game, HINT_STRATEGY, hint_told(game), &seat->meanings, &seat->hint);
}

static bool is_one_step_away(const struct game *game)
{
    return graph_move(game->board->graph, climb_current(game), climb_target(game)).kind !=
           MOVE_NONE;
}

/* With one step to go, there is nothing left to type. */
static bool read_row(const struct game *game, const struct seat *seat, buffer *word, buffer *said)
{
    if (!entry_is_untouched(&seat->row))
        entry_judge(&seat->row, game->board, climb_current(game), word, &(int){0});
    else if (is_one_step_away(game))
        buffer_add(word, board_text(game->board, climb_target(game)));
    else
        buffer_printf(said, _("Type the next word first: %s with one letter changed."),
                      board_name(game->board, climb_current(game)).text);
    return said->size == 0;
}

void ladder_describe_move(const struct game *game, const struct seat *seat, event_kind move,
                          buffer *out)
{
    const struct board *board = game->board;
    uint32_t steps = climb_steps(game), joined = climb_joined_steps(game);
    if (move == EVENT_FLIP)
        buffer_sentence(out, _("Flipped, and the other half is kept."));
    else if (move == EVENT_PRACTISE)
        buffer_sentence(out, _("Practice, which leaves your result as it is."));
    buffer_sentence(out,
                    move == EVENT_UNDO || move == EVENT_RESTART
                        ? PLURAL("Back at %s, after %u step.", "Back at %s, after %u steps.", steps)
                    : move == EVENT_REDO
                        ? PLURAL("On to %s, after %u step.", "On to %s, after %u steps.", steps)
                        : PLURAL("At %s, after %u step.", "At %s, after %u steps.", steps),
                    board_name(board, climb_current(game)).text, steps);
    if (joined > 0 && !seat->has_keys)
        buffer_sentence(out,
                        PLURAL("The halves meet: :join finishes in %u step.",
                               "The halves meet: :join finishes in %u steps.", joined),
                        joined);
    else if (!joined && is_one_step_away(game))
        buffer_sentence(
            out, seat->has_keys ? _("One more: Enter steps to %s.") : _("One more: type %s."),
            board_name(board, climb_target(game)).text);
    if (move == EVENT_FLIP || !move)
        buffer_sentence(out, _("Reach %s."), board_name(board, climb_target(game)).text);
}

static bool try_word(struct game *game, struct seat *seat, const char *text, buffer *said)
{
    verdict found = verdict_of_step(game->board, climb_current(game), text);
    if (found.reason == VERDICT_TOO_RARE)
        buffer_printf(said,
                      _("%s: not in the dictionary. It is too rare for this puzzle, so try another "
                        "word. (New puzzle, Word list, %s allows it in new puzzles.)"),
                      dictionary_upper(game->board->words, text).text,
                      _(list_size_name((list_size)found.count)));
    else if (found.reason != VERDICT_STEP)
        verdict_refuse(game->board, text, found, said);
    else if (game_play(game, seat, (event){EVENT_STEP, .word = found.word}))
        ladder_describe_move(game, seat, EVENT_STEP, said);
    return found.reason == VERDICT_STEP;
}

static bool hint(struct game *game, struct seat *seat, buffer *said)
{
    if (climb_joined_steps(game) > 0 &&
        climb_joined_steps(game) ==
            climb_steps(game) +
                board_steps_to(game->board, climb_current(game), climb_target(game))) {
        buffer_add(said,
                   _("No hint is needed. The halves meet, and nothing is shorter from here."));
        return false;
    }
    hint_level level = hint_next(game, &seat->meanings);
    bool is_new = game_play(game, seat, (event){EVENT_HINT, .number = level});
    hint_describe(game, level, level, &seat->meanings, said);
    if (!is_new)
        buffer_sentence(said, _("That is the last hint. Giving up (:giveup) shows the answer."));
    entry_restore(&seat->row);
    if (hint_told(game) >= HINT_LETTER && hint_told(game) < HINT_WORD)
        entry_move_to(&seat->row, seat->hinted_tile);
    return is_new;
}

static void add_known(const struct game *game, word_run *out)
{
    word_run_add_all(out, word_run_span(&climb_of(game)->won));
}

static bool can_resize(const struct game *game, const struct seat *seat)
{
    return game && seat->row.resizable;
}

static bool can_step(const struct game *game, const struct seat *seat)
{
    return game && !entry_is_untouched(&seat->row);
}

static bool can_join(const struct game *game, const struct seat *seat)
{
    return !can_step(game, seat) && climb_joined_steps(game) > 0;
}

static bool can_undo(const struct game *game, const struct seat *seat)
{
    return seat && climb_steps(game) > 0;
}

static bool hides_par(const struct game *game, const struct seat *seat)
{
    return !seat->shows_par && !game->par_known;
}

static bool has_more_hints(const struct game *game, const struct seat *seat)
{
    return seat->hint.size > 0 && hint_told(game) < HINT_WORD;
}

static bool offers_a_hint(const struct game *game, const struct seat *seat)
{
    return !has_more_hints(game, seat);
}

static bool has_every_hint(const struct game *game, const struct seat *seat)
{
    return seat->hint.size > 0 && hint_told(game) == HINT_WORD;
}

static const key_offer keys[] = {
    {0, "a-z", NULL, N_("type the whole word, or just the new letter on its tile"), NULL, NULL},
    {0, "← →", NULL, N_("choose a tile"), NULL, NULL},
    {PRESS_ENTER, N_("Enter"), N_("step"), NULL, NULL, can_step},
    {PRESS_ENTER, N_("Enter"), N_("join"), NULL, "join", can_join},
    {0, N_("Enter"), NULL, N_("step to that word; join the halves when they meet"), NULL, NULL},
    {'?', "?", N_("hint"), NULL, "hint", offers_a_hint},
    {'?', "?", N_("more"), NULL, "hint", has_more_hints},
    {'?', "?", NULL, N_("a hint; each tells more, and any costs a star"), "hint", NULL},
    {'!', "!", N_("give up"), NULL, "giveup", has_every_hint},
    {'"', "\"", N_("accent"), N_("put an accent on the letter: a\" is ä, s\" is ß, n\" is ñ"), NULL,
     rows_take_accents},
    {'+', "+ -", N_("add, drop"), N_("open a tile, or drop one; Space ends the word"), NULL,
     can_resize},
    {PRESS_UP, "↑", N_("undo"), NULL, "undo", can_undo},
    {PRESS_UP, "↑ ↓", NULL, N_("undo and redo, which are free"), "undo", NULL},
    {PRESS_DOWN, "↓", NULL, NULL, "redo", NULL},
    {'/', "/", N_("other end"), N_("work from the other end"), "flip", NULL},
    {'=', "=", N_("par"), NULL, "par", hides_par},
    {'=', "=", NULL, N_("show par, which is free"), "par", NULL},
    {'!', "!", NULL, N_("give up, and see the answer"), "giveup", NULL},
    {0, N_("Bksp"), NULL, N_("restore a tile; Esc restores the row"), NULL, NULL},
    {0},
};

static void say(const struct game *game, const struct seat *seat, topic about, buffer *out)
{
    if (about == TOPIC_WHERE)
        ladder_describe_move(game, seat, NULL, out);
    telling_say(game, seat, about, out);
}

const struct game_kind ladder_kind = {climb_events,
                                      keys,
                                      .has_search = true,
                                      .status_lines = 2,
                                      .suits = suits,
                                      .begin = climb_begin,
                                      .end = climb_end,
                                      .apply = climb_apply,
                                      .settle = settle,
                                      .read_row = read_row,
                                      .try_word = try_word,
                                      .hint = hint,
                                      .add_rows = halves_add_rows,
                                      .say = say,
                                      .add_known = add_known};

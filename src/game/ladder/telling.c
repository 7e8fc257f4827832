#include "config.h"

#include "game/ladder/telling.h"

#include "base/number.h"
#include "game/entry.h"
#include "game/ladder/climb.h"
#include "game/ladder/review.h"
#include "game/secrets.h"
#include "puzzle/explain.h"

static void tell_turn(const struct game *game, const struct seat *seat, buffer *out)
{
    uint32_t joined = climb_joined_steps(game);
    buffer word = {0};
    verdict found = entry_judge(&seat->row, game->board, climb_current(game), &word, &(int){0});
    if (found.reason == VERDICT_STEP)
        buffer_printf(out, _("Enter steps to %s."), board_name(game->board, found.word).text);
    else if (!entry_is_untouched(&seat->row))
        verdict_refuse(game->board, buffer_text(&word), found, out);
    else if (joined > 0)
        buffer_printf(out,
                      PLURAL("The halves meet. Enter joins them, in %u step.",
                             "The halves meet. Enter joins them, in %u steps.", joined),
                      joined);
    buffer_free(&word);
}

/* `format` takes the words. */
static void tell_half(const struct game *game, bool from_goal, const char *format, buffer *out)
{
    buffer words = {0};
    explain_words(game->board, climb_half(game, from_goal), SIZE_MAX - 1, EXPLAIN_COMMAS, &words);
    if (climb_half(game, from_goal).count > 1) {
        buffer_add(out, ". ");
        buffer_fill(out, format, words.bytes);
    }
    buffer_free(&words);
}

static void tell_board(const struct game *game, const struct seat *seat, buffer *out)
{
    if (puzzle_line(&game->puzzle))
        buffer_printf(out, ". %s", puzzle_line(&game->puzzle));
    if (seat->shows_par || game->par_known) {
        buffer_add(out, ". ");
        buffer_printf(out, _("Par %s"), GROUPED(game->par));
    }
    tell_half(game, false, _("So far: %s"), out);
    tell_half(game, true, _("From the goal: %s"), out);
}

static void tell_worth(const struct game *game, uint32_t over, buffer *out)
{
    buffer help = {0};
    game_describe_help(game, &help);
    if (game->endings > 1 && over > 0)
        buffer_sentence(out, _("That is %u over, as practice."), over);
    else if (game->endings > 1)
        buffer_sentence(out, _("A shortest ladder, as practice!"));
    else if (game->is_a_retry && over == 0 && game_standing(game).has_later_par)
        buffer_sentence(out, _("That earns the star for par!"));
    else if (game->is_a_retry)
        buffer_sentence(out, _("You had played this before, so your stars stay as they were."));
    else if (!outcome_is_solved(&game->result))
        buffer_sentence(out, _("The ladders were revealed, so it does not count."));
    else if (over > 0)
        /* TRANSLATORS: %s is "no hints", "help on 2 steps" or "help in an earlier try". */
        buffer_sentence(out, _("That is %u over, with %s."), over, help.bytes);
    else
        /* TRANSLATORS: %s is "no hints", "help on 2 steps" or "help in an earlier try". */
        buffer_sentence(out, _("A shortest ladder, with %s!"), help.bytes);
    buffer_free(&help);
}

void telling_ending(const struct game *game, buffer *out)
{
    const word_run *ladder = &climb_of(game)->reviewed;
    uint32_t steps = (uint32_t)ladder->count - 1;
    uint32_t par = game->endings == 1 ? game->result.par : game->par;
    bool won = ladder->words[steps] == climb_other_end(game, ladder->words[0]);
    buffer_printf(
        out,
        won ? PLURAL("Solved in %u step. Par %u.", "Solved in %u steps. Par %u.", steps)
            : PLURAL("Gave up after %u step. Par %u.", "Gave up after %u steps. Par %u.", steps),
        steps, par);
    if (won)
        tell_worth(game, steps > par ? steps - par : 0, out);
    if (game->puzzle.source->add_conclusion)
        game->puzzle.source->add_conclusion(&game->puzzle, out);
}

void telling_say(const struct game *game, const struct seat *seat, topic about, buffer *out)
{
    uint32_t steps = game->result.steps;
    switch (about) {
    case TOPIC_TASK:
        explain_rule(game->board, climb_target(game), out);
        break;
    case TOPIC_SCORE:
        buffer_printf(out, _("Steps %u · Par %s"), climb_all_steps(game),
                      seat->shows_par || game->par_known ? GROUPED(game->par) : "?");
        break;
    case TOPIC_SO_FAR:
        if (climb_all_steps(game) > 0)
            buffer_add(out, COUNTED("%s step so far", "%s steps so far", climb_all_steps(game)));
        break;
    case TOPIC_TURN:
        tell_turn(game, seat, out);
        break;
    case TOPIC_WHERE:
        if (climb_all_steps(game) > climb_steps(game)) {
            word_span other = climb_half(game, !climb_of(game)->flipped);
            buffer_sentence(out, _("The other half has come as far as %s."),
                            board_name(game->board, other.words[other.count - 1]).text);
        }
        break;
    case TOPIC_BOARD:
        tell_board(game, seat, out);
        break;
    case TOPIC_PROMPT:
        buffer_add(out, board_name(game->board, climb_current(game)).text);
        break;
    case TOPIC_GIVING_UP:
        buffer_add(out, _("Give up, and see the answer and the review?"));
        break;
    case TOPIC_OVER:
        buffer_add(out,
                   _("This game is over. :new deals another, and :restart plays it as practice."));
        break;
    case TOPIC_ENDING:
        telling_ending(game, out);
        break;
    case TOPIC_AFTERWORD:
        if (game->phase == PHASE_GAVE_UP)
            review_describe_best(game, 0, out);
        if (secrets_cost_of_answer(game) == COST_STAR)
            buffer_printf(out,
                          seat->has_keys ? _("Can you do it in %u? Press t to try for par. The map "
                                             "and the review show the answers.")
                                         : _("Can you do it in %u? :retry tries for par. :map and "
                                             ":review show the answers."),
                          game->par);
        break;
    case TOPIC_SHARED_SCORE:
        buffer_printf(out,
                      game->result.reached ? PLURAL("%u step, par %u", "%u steps, par %u", steps)
                                           : PLURAL("gave up after %u step, par %u",
                                                    "gave up after %u steps, par %u", steps),
                      steps, game->result.par);
        break;
    case TOPIC_HELP_TAKEN:
        buffer_add(out, COUNTED("help on %s step", "help on %s steps", game->helped_steps));
        break;
    case TOPIC_SECOND_STAR:
        buffer_add(out, _("at par"));
        break;
    default:
        break;
    }
}

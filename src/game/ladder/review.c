#include "config.h"

#include "game/ladder/review.h"

#include "base/number.h"
#include "game/game.h"
#include "game/ladder/climb.h"
#include "game/ladder/findings.h"
#include "game/secrets.h"
#include "puzzle/explain.h"

enum { BETTER_WORDS_NAMED = 3 };

static word_id target_of(const struct game *game)
{
    return climb_other_end(game, climb_of(game)->reviewed.words[0]);
}

review_step review_at(const struct game *game, uint32_t number)
{
    const word_id *words = climb_of(game)->reviewed.words;
    review_step step = {.word = words[number]};
    step.to_go_before =
        board_steps_to(game->board, words[number ? number - 1 : 0], target_of(game));
    step.to_go_after = board_steps_to(game->board, step.word, target_of(game));
    step.cost = number ? step.to_go_after + 1 - step.to_go_before : 0;
    return step;
}

/* A rare word is offered only when no everyday one will do, and then only the most familiar. */
static word_span fit_to_offer(const dictionary *words, const word_run *choices)
{
    size_t count = choices->count;
    while (count > 1 && !dictionary_is_fair(words, choices->words[count - 1]))
        count--;
    return (word_span){choices->words, count};
}

void review_describe_cost(const struct game *game, uint32_t number, buffer *out)
{
    review_step step = review_at(game, number);
    if (step.cost == 0) {
        buffer_add(out, number == climb_of(game)->joined_at ? _("on course; the halves met")
                                                            : _("on course"));
        return;
    }
    buffer_add(out, COUNTED("cost %s step", "cost %s steps", step.cost));
    if (secrets_are_kept(game))
        return;
    word_run better = {0};
    buffer names = {0};
    board_nearer_words(game->board, climb_of(game)->reviewed.words[number - 1], target_of(game),
                       &better);
    explain_words(game->board, fit_to_offer(game->board->words, &better), BETTER_WORDS_NAMED,
                  EXPLAIN_OR, &names);
    buffer_add(out, "; ");
    buffer_printf(
        out, number - 1 + step.to_go_before == game->par ? _("%s kept par") : _("%s was better"),
        names.bytes);
    buffer_free(&names);
    free(better.words);
}

static void explain_step(const struct game *game, uint32_t number, const findings *found,
                         buffer *out)
{
    struct board *board = game->board;
    const word_id *words = climb_of(game)->reviewed.words;
    word_id word = words[number], before = words[number - 1], target = target_of(game);
    bool tempts = findings_matches_more(board, word, before, target);
    size_t place = graph_move(board->graph, before, word).position;
    size_t first = found->first_places ? (size_t)__builtin_ctzll(found->first_places) : 0;
    text_word name = board_name(board, word);
    if (word_span_has((word_span){words, number}, word))
        buffer_printf(out, _("%s was on your ladder already: undoing to it would have been free."),
                      name.text);
    else if (graph_move(board->graph, before, target).kind != MOVE_NONE)
        buffer_printf(out, _("%s was only one step from %s."), board_name(board, before).text,
                      board_name(board, target).text);
    else if (findings_is_dead_end(board, word, before, target))
        buffer_printf(out,
                      tempts ? _("%s matches more letters, but is a dead end.")
                             : _("%s is a dead end: the best way on is straight back."),
                      name.text);
    else if (tempts)
        buffer_printf(out, _("%s matches more letters, but leads no nearer."), name.text);
    else if (found->kept_places >> place & 1)
        buffer_printf(out, _("%s gives up the %s, which was right and could have stayed."),
                      name.text, board_letter(board, before, place).text);
    else if (found->first_places == UINT64_C(1) << first && first != place)
        buffer_printf(out, _("From %s, letter %zu, the %s, had to change first."),
                      board_name(board, before).text, first + 1,
                      board_letter(board, before, first).text);
    else if (found->first_places >> place & 1)
        buffer_printf(out,
                      _("Letter %zu was a good one to change, but the %s opens no shorter way."),
                      place + 1, board_letter(board, word, place).text);
    else if (found->first_places)
        buffer_printf(out, _("From %s, it was too soon to change the %s."),
                      board_name(board, before).text, board_letter(board, before, place).text);
    else
        buffer_printf(out, _("%s is no nearer to %s than %s was."), name.text,
                      board_name(board, target).text, board_name(board, before).text);
}

void review_explain(const struct game *game, uint32_t number, buffer *out)
{
    struct board *board = game->board;
    review_step step = review_at(game, number);
    if (step.cost == 0 || secrets_are_kept(game))
        return;
    word_id before = climb_of(game)->reviewed.words[number - 1], target = target_of(game);
    /* The lesson is drawn from everyday words, unless only rare ones would have done better. */
    uint32_t by_everyday = board_everyday_steps(board, before, target);
    bool is_everyday = by_everyday == step.to_go_before;
    if (!is_everyday && by_everyday != STEPS_NONE &&
        board_everyday_steps(board, step.word, target) < by_everyday) {
        buffer_add(out, _("Only a way through a rare word was shorter, so this was a fair step."));
        return;
    }
    findings found = findings_of(
        board,
        (is_everyday ? board_everyday_ladders : board_ladders_between)(board, before, target),
        before, target);
    explain_step(game, number, &found, out);
    const finding *of = found.of;
    if (of[FINDING_GIVE_UP].holds)
        buffer_sentence(out, _("The %s had to be given up for a while."),
                        board_letter(board, before, of[FINDING_GIVE_UP].place).text);
    else if (of[FINDING_VOWEL].holds && of[FINDING_VOWEL].word != WORD_NONE)
        buffer_sentence(out, _("A vowel had to change place, as it can through %s."),
                        board_name(board, of[FINDING_VOWEL].word).text);
    else if (of[FINDING_NEEDED_WORD].holds)
        buffer_sentence(out,
                        is_everyday ? _("On everyday words, every shortest way goes through %s.")
                                    : _("Every shortest way goes through %s."),
                        board_name(board, of[FINDING_NEEDED_WORD].word).text);
    else if (of[FINDING_NARROW_END].holds)
        buffer_sentence(out, _("Few words lead to %s, so that was the end to work from."),
                        board_name(board, target).text);
}

/* The reviewed ladder up to a step, with that step mended if it lost ground. */
static word_run mended_up_to(const struct game *game, uint32_t number)
{
    word_run ladder = {0};
    for (uint32_t i = 0; i <= number; i++)
        word_run_add(&ladder, climb_of(game)->reviewed.words[i]);
    if (review_at(game, number).cost > 0) {
        word_run better = {0};
        board_nearer_words(game->board, ladder.words[number - 1], target_of(game), &better);
        ladder.words[number] = better.words[0];
        free(better.words);
    }
    return ladder;
}

void review_describe_best(const struct game *game, uint32_t number, buffer *out)
{
    size_t steps = climb_of(game)->reviewed.count - 1;
    if (secrets_are_kept(game) ||
        (steps == game->par && review_at(game, (uint32_t)steps).to_go_after == 0))
        return;
    word_run ladder = mended_up_to(game, number);
    const struct ladders *ways_on =
        board_ladders_between(game->board, ladder.words[number], target_of(game));
    ladders_add_first(ways_on, &ladder);
    buffer words = {0};
    explain_ladder(game->board, word_run_span(&ladder), &words);
    buffer_printf(
        out, ladder.count - 1 == game->par ? _("A shortest ladder: %s") : _("The best way on: %s"),
        words.bytes);
    buffer_free(&words);
    free(ladder.words);
}

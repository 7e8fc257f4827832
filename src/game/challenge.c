#include "config.h"

#include "game/challenge.h"

#include "base/digest.h"
#include "base/number.h"

static uint32_t subject_of(const struct puzzle *puzzle)
{
    return (uint32_t)(digest_bytes(puzzle_identify(puzzle), puzzle->start, strlen(puzzle->start)) %
                      CHALLENGE_SUBJECTS);
}

/* A move is a word's place among these: the goal, and then the listed neighbours in order. */
static void list_choices(const struct board *board, word_id from, word_run *out)
{
    word_span near = graph_neighbours(board->graph, from);
    word_run listed = {0};
    for (size_t i = 0; i < near.count; i++)
        if (!dictionary_is_guest(board->words, near.words[i]))
            word_run_add(&listed, near.words[i]);
    layers_sort_by_spelling(board->graph, &listed);
    out->count = 0;
    word_run_add(out, board->goal);
    word_run_add_all(out, word_run_span(&listed));
    free(listed.words);
}

/* When a word was last played before the ending; or the ending's own time. */
static uint64_t time_of(const struct game *game, word_id word)
{
    for (size_t i = game->deciding_events; i-- > 0;)
        if (game->events[i].kind->takes == TAKES_WORD && game->events[i].word == word)
            return game->events[i].elapsed;
    return game->events[game->deciding_events - 1].elapsed;
}

struct challenge challenge_of_game(const struct game *game)
{
    const outcome *result = &game->result;
    uint64_t took = game->events[game->deciding_events - 1].elapsed;
    bool knew_answer =
        game->is_a_retry && (game->earlier.seen_at || !outcome_is_solved(&game->earlier));
    struct challenge brief = {
        outcome_is_solved(result) && !knew_answer ? CHALLENGE_SOLVED : CHALLENGE_UNSOLVED,
        subject_of(&game->puzzle),
        NUMBER_MAX(game->helped_steps, result->help.taken_at > 0) + game->is_a_retry,
        .seconds = (uint32_t)NUMBER_MIN(took / 1000, CHALLENGE_MOST_SECONDS)};
    const word_run *ladder = &game->deciding;
    word_run choices = {0};
    for (size_t i = 1; brief.kind == CHALLENGE_SOLVED && i < ladder->count; i++) {
        uint32_t place = 0;
        if (!result->has_no_par)
            list_choices(game->board, ladder->words[i - 1], &choices);
        while (place < choices.count && choices.words[place] != ladder->words[i])
            place++;
        challenge_add_move(&brief, place, NUMBER_MIN(time_of(game, ladder->words[i]), took));
    }
    free(choices.words);
    return brief;
}

static bool find_ladder(const struct board *board, struct challenge *brief)
{
    word_run choices = {0};
    word_id here = board->start;
    bool good = true;
    word_run_add(&brief->ladder, here);
    for (size_t i = 0; i < brief->count && good; i++) {
        uint32_t place = brief->moves[i].value;
        list_choices(board, here, &choices);
        good = place < choices.count &&
               graph_move(board->graph, here, choices.words[place]).kind != MOVE_NONE;
        if (good)
            word_run_add(&brief->ladder, here = choices.words[place]);
    }
    free(choices.words);
    return good && here == board->goal;
}

bool challenge_read_for(const struct game *game, const char *code, struct challenge *brief,
                        failure *why)
{
    if (!challenge_code_read(code, brief, why))
        return false;
    if (brief->kind > CHALLENGE_SOLVED)
        return FAIL(why, _("its code is for a rush"));
    if (brief->subject != subject_of(&game->puzzle))
        return FAIL(why, _("its code is for another puzzle"));
    return brief->kind == CHALLENGE_UNSOLVED || game->result.has_no_par ||
           find_ladder(game->board, brief) ||
           FAIL(why, _("its code was made with other words or moves"));
}

size_t challenge_moves_by(const struct challenge *brief, uint64_t milliseconds)
{
    size_t made = 0;
    for (size_t i = 0; i < brief->count; i++)
        made += brief->moves[i].second <= milliseconds / 1000;
    return made;
}

void challenge_compare(const struct challenge *own, const struct challenge *friend, buffer *out)
{
    if (own->kind == CHALLENGE_UNSOLVED)
        buffer_sentence(out, friend->kind == CHALLENGE_SOLVED
                                 ? _("You lose: your friend solved it.")
                                 : _("A draw: neither of you solved it."));
    else if (friend->kind == CHALLENGE_UNSOLVED)
        buffer_sentence(out, _("You win: your friend did not solve it."));
    else if (own->count != friend->count)
        buffer_sentence(out,
                        own->count < friend->count
                            ? _("You win on steps: %zu to your friend's %zu.")
                            : _("You lose on steps: %zu to your friend's %zu."),
                        own->count, friend->count);
    else if (own->help != friend->help)
        buffer_sentence(out, own->help < friend->help
                                 ? _("You win: the same steps, with less help.")
                                 : _("You lose: the same steps, with more help."));
    else if (own->seconds != friend->seconds)
        buffer_sentence(
            out,
            own->seconds < friend->seconds ? _("You win on time: %s to your friend's %s.")
                                           : _("You lose on time: %s to your friend's %s."),
            number_of_seconds(own->seconds).text, number_of_seconds(friend->seconds).text);
    else
        buffer_sentence(out, _("A draw: the same steps, help and time."));
}

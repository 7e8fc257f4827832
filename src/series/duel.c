/* A game against a friend's ghost, which shows its steps and its clock but never its words. */
#include "config.h"

#include "game/challenge.h"
#include "series/catalogue.h"

static next_choice go_on(const struct puzzle *last, const struct record *record,
                         struct puzzle *next)
{
    return series_of_source(last->source)->next(last, record, next);
}

static void add_banner(const struct game *game, const struct run *run, banner *out)
{
    const struct challenge *friend = &run->friend;
    if (!run->has_friend)
        return;
    bool is_over = game_is_decided(game);
    uint64_t now = is_over ? game->events[game->deciding_events - 1].elapsed : game_elapsed(game);
    size_t steps = challenge_moves_by(friend, now);
    if (now / 1000 < friend->seconds)
        buffer_printf(&out->left,
                      PLURAL("Friend: %zu step so far", "Friend: %zu steps so far", steps), steps);
    else if (friend->kind == CHALLENGE_SOLVED)
        buffer_printf(&out->left,
                      PLURAL("Friend: %zu step in %s", "Friend: %zu steps in %s", steps), steps,
                      number_of_seconds(friend->seconds).text);
    else
        buffer_printf(&out->left, _("Friend: not solved"));
    buffer_add(&out->right, number_of_seconds(now / 1000).text);
    out->full = (uint64_t) friend->seconds * 1000;
    out->filled = NUMBER_MIN(now, out->full);
    out->changes_in = is_over ? 0 : 1000 - (int)(now % 1000);
}

static void add_verdict(const struct game *game, const struct run *run, const struct record *record,
                        buffer *out)
{
    (void)record;
    struct challenge own = challenge_of_game(game);
    if (run->has_friend)
        challenge_compare(&own, &run->friend, out);
    challenge_free(&own);
}

const struct series challenge_series = {"challenge", .next = go_on, .add_banner = add_banner,
                                        .add_verdict = add_verdict};

#include "config.h"

#include "series/rush.h"

#include "base/digest.h"
#include "game/challenge.h"
#include "puzzle/generator/request.h"
#include "puzzle/sources/contests.h"
#include "series/catalogue.h"

enum {
    MILLISECONDS = 180 * 1000,
    BONUS = 10 * 1000,
    URGENT = 20 * 1000,
    MOST_SLIPS = 3,
    MARKS_A_LINE = 10,
};

static uint32_t count_scoring(const struct run *run, uint32_t points)
{
    uint32_t count = 0;
    for (size_t i = 0; i < run->count; i++)
        count += attempt_points(&run->games[i].summary) == points;
    return count;
}

uint32_t rush_score(const struct run *run)
{
    return count_scoring(run, 1) + 2 * count_scoring(run, 2);
}

static uint64_t time_left(const struct run *run)
{
    uint64_t given = MILLISECONDS + (uint64_t)count_scoring(run, 2) * BONUS,
             spent = run_elapsed(run) + (uint64_t)count_scoring(run, 0) * BONUS;
    return given - NUMBER_MIN(spent, given);
}

/* The most time that there has been on the clock, which is a full bar. */
static uint64_t most_time(const struct run *run)
{
    int64_t given = MILLISECONDS, most = given;
    for (size_t i = 0; i < run->count; i++) {
        given += ((int64_t)attempt_points(&run->games[i].summary) - 1) * BONUS;
        most = NUMBER_MAX(most, given - (int64_t)run->games[i].ended_after);
    }
    return (uint64_t)most;
}

static size_t slips(const struct run *run)
{
    return run->count - count_scoring(run, 2);
}

static bool run_is_over(const struct run *run)
{
    return run->mark.has_clock ? time_left(run) == 0 : slips(run) >= MOST_SLIPS;
}

/* It does not depend on how the player does, so that a seed gives everyone the same puzzles. */
static puzzle_request ask(const struct run *run, const struct record *record)
{
    (void)record;
    static const puzzle_request opening[] = {
        {.par = 2, .rating = 600}, {.par = 2, .rating = 600}, {.par = 2, .rating = 650},
        {.par = 3, .rating = 700}, {.par = 3, .rating = 750}, {.par = 3, .rating = 800},
    };
    if (run->count < ARRAY_LENGTH(opening))
        return opening[run->count];
    return (puzzle_request){.rating = 550 + 55 * (uint32_t)NUMBER_MIN(run->count, 34)};
}

static next_choice show_report(const struct puzzle *last, const struct record *record,
                               struct puzzle *next)
{
    (void)last, (void)record, (void)next;
    return NEXT_REPORT;
}

/* With no clock, the ghost keeps pace puzzle by puzzle. */
static uint32_t friends_score(const struct run *run, bool is_final)
{
    size_t played = is_final              ? run->friend.count
                    : run->mark.has_clock ? challenge_moves_by(&run->friend, run_elapsed(run))
                                          : NUMBER_MIN(run->count, run->friend.count);
    uint32_t score = 0;
    for (size_t i = 0; i < played; i++)
        score += NUMBER_MIN(run->friend.moves[i].value, 2);
    return score;
}

static void add_banner(const struct game *game, const struct run *run, banner *out)
{
    if (!series_is_running(game))
        return;
    buffer_printf(&out->left, _("Score %u"), rush_score(run));
    if (run->has_friend)
        buffer_printf(&out->left, " · %s",
                      number_in(_("friend %s"), friends_score(run, false)).text);
    if (!run->mark.has_clock) {
        buffer_add(&out->right, COUNTED("%s life", "%s lives", MOST_SLIPS - slips(run)));
        out->is_urgent = slips(run) + 1 == MOST_SLIPS;
        return;
    }
    out->filled = time_left(run);
    out->full = most_time(run);
    out->is_urgent = out->filled <= URGENT;
    out->changes_in = (int)((out->filled + 999) % 1000) + 1;
    buffer_add(&out->right, number_of_seconds((out->filled + 999) / 1000).text);
}

static void add_verdict(const struct game *game, const struct run *run, const struct record *record,
                        buffer *out)
{
    (void)record;
    uint32_t points = attempt_points(&(attempt){.result = game->result});
    if (!run->is_on)
        return;
    if (points == 2)
        buffer_add(out, run->mark.has_clock ? _("At par! Two points, and ten more seconds.")
                                            : _("At par! Two points."));
    else if (points == 1)
        buffer_printf(out, _("One point. Par was %u."), game->par);
    else
        buffer_add(out, run->mark.has_clock ? _("Skipped, for ten seconds.") : _("Skipped."));
}

static uint32_t subject_of(const struct run *run)
{
    return (uint32_t)(digest_bytes(run->mark.seed, buffer_text(&run->options), run->options.size) %
                      CHALLENGE_SUBJECTS);
}

bool rush_accept(struct run *run, const char *code, failure *why)
{
    if (!challenge_code_read(code, &run->friend, why))
        return false;
    if (run->friend.kind < CHALLENGE_RUSH)
        return FAIL(why, _("its code is for one puzzle, not a rush"));
    if (run->friend.subject != subject_of(run))
        return FAIL(why, _("its code is for another rush: give the same --seed and rules"));
    run->mark.has_clock = run->friend.kind == CHALLENGE_RUSH;
    return run->has_friend = true;
}

void rush_compare(const struct run *run, buffer *out)
{
    uint32_t own = rush_score(run), friends = friends_score(run, true);
    if (run->has_friend)
        buffer_sentence(out,
                        own > friends   ? _("You win: %u to your friend's %u.")
                        : own < friends ? _("You lose: %u to your friend's %u.")
                                        : _("A draw: %u to your friend's %u."),
                        own, friends);
}

void rush_share(const struct run *run, share_form form, buffer *out)
{
    static const char *const marks[][3] = {
        [SHARE_IN_COLOUR] = {"⬜", "🟧", "🟦"}, [SHARE_IN_SHAPES] = {"□ ", "▣ ", "■ "}};
    struct challenge brief = {run->mark.has_clock ? CHALLENGE_RUSH : CHALLENGE_RUSH_NO_CLOCK,
                              .subject = subject_of(run)};
    buffer_add(out, PACKAGE " ");
    buffer_printf(out, _("Rush: score %u, with %u at par"), rush_score(run), count_scoring(run, 2));
    for (size_t i = 0; i < run->count; i++) {
        uint32_t points = attempt_points(&run->games[i].summary);
        challenge_add_move(&brief, points, run->games[i].ended_after);
        brief.seconds = brief.moves[i].second;
        if (form != SHARE_IN_WORDS)
            buffer_printf(out, "%s%s", i % MARKS_A_LINE ? "" : "\n", marks[form][points]);
    }
    buffer_add(out, "\n" PACKAGE " --rush --seed ");
    source_add_argument(run->seed, out);
    buffer_add(out, run->mark.has_clock ? "" : " --no-clock");
    buffer_add(out, buffer_text(&run->options));
    challenge_code_write(&brief, out);
    challenge_free(&brief);
}

static const key_offer keys[] = {{'!', "!", N_("skip"), N_("skip this puzzle"), "giveup", NULL},
                                 {0}};

const struct series rush_series = {"rush",      .source = &rush_source,    keys,
                                   show_report, .add_banner = add_banner,  add_verdict,
                                   ask,         .run_is_over = run_is_over};

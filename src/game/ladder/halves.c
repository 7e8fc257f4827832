#include "config.h"

#include "game/ladder/halves.h"

#include "base/number.h"
#include "game/ladder/climb.h"
#include "game/rows.h"

/* No window shows more rungs than this on either side of the focus. */
enum { RUNGS_WITH_MEANINGS = 30, USUAL_PAR = 5 };

typedef struct {
    const struct game *game;
    const struct seat *seat;
    int width;
    struct rungs *out;
} builder;

static void add_word(const builder *work, word_span played, size_t step)
{
    const struct board *board = work->game->board;
    word_id word = played.words[step];
    bool is_end = step == 0 || (work->game->phase == PHASE_WON && step + 1 == played.count);
    const char *end_name = word == board->start ? _("start") : _("goal");
    rung_row *added = rungs_add(work->out, is_end ? end_name : GROUPED(step), ROLE_QUIET);
    bool is_rare =
        !dictionary_is_everyday(board->words, word) && step + RUNGS_WITH_MEANINGS >= played.count;
    if (work->width > 0 && (is_rare || word == climb_current(work->game)))
        meanings_add_brief(&work->seat->meanings, board_text(board, word), &added->note);
    rows_add_word(board, word, step ? played.words[step - 1] : WORD_NONE, work->out);
}

static void add_row(const builder *work)
{
    const struct game *game = work->game;
    const entry *row = &work->seat->row;
    buffer word = {0};
    int shown;
    verdict found = entry_judge(row, game->board, climb_current(game), &word, &shown);
    bool is_step = found.reason == VERDICT_STEP;
    buffer_truncate(&word, 0);
    buffer_printf(&word, "> %u", climb_steps(game) + 1);
    rung_row *added =
        rows_add_entry(game->board, row, word.bytes, shown,
                       is_step || row->resizable ? shown : (int)row->word.length, work->out);
    buffer_free(&word);
    added->pointed_tile = work->seat->hinted_tile;
    added->note_is_verdict = true;
    added->note_look = is_step || entry_is_untouched(row) ? ROLE_MARKED
                       : row->refused                     ? ROLE_BAD
                                                          : ROLE_PLAIN;
    if (!entry_is_untouched(row)) {
        buffer_add(&added->note, is_step ? "✓ " : "✗ ");
        verdict_describe(game->board, found, &added->note);
    } else if (climb_joined_steps(game) > 0) {
        buffer_printf(&added->note, "✓ %s", _("the halves meet"));
    }
}

static void add_half(const builder *work, bool from_goal)
{
    word_span played = climb_half(work->game, from_goal);
    bool has_row = work->game->phase == PHASE_PLAYING && climb_of(work->game)->flipped == from_goal;
    if (has_row && from_goal)
        add_row(work);
    for (size_t i = 0; i < played.count; i++)
        add_word(work, played, from_goal ? played.count - 1 - i : i);
    if (has_row && !from_goal)
        add_row(work);
}

void halves_add_rows(const struct game *game, const struct seat *seat, int width, struct rungs *out)
{
    builder work = {game, seat, width, out};
    if (game->phase == PHASE_WON) {
        add_half(&work, climb_of(game)->flipped);
        out->focus = climb_of(game)->flipped ? 0 : out->count - 1;
    } else {
        add_half(&work, false);
        if (climb_joined_steps(game) == 0)
            rungs_add(out, "", ROLE_QUIET);
        add_half(&work, true);
    }
    if (rows_have_room(seat, width))
        buffer_add(&out->aside, buffer_text(&seat->hint));
    /* The row and the gap keep their room after a win, so that the board stays where it was. */
    out->expected = NUMBER_MAX(seat->shows_par ? game->par : USUAL_PAR,
                               game->phase == PHASE_WON ? climb_steps(game) : 0) +
                    3;
}

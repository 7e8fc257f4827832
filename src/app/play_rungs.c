#include "config.h"

#include "app/play_rungs.h"

#include "base/memory.h"
#include "base/number.h"
#include "game/marks.h"

#include <stdio.h>

/* No window shows more rungs than this on either side of the focus. */
enum { RUNGS_WITH_MEANINGS = 30, USUAL_PAR = 5 };

static const role tile_looks[] = {
    [MARK_NEITHER] = ROLE_TILE, [MARK_OF_START] = ROLE_TILE_START, [MARK_OF_GOAL] = ROLE_TILE_GOAL};

typedef struct {
    struct app *app;
    const struct game *game;
    bool meanings;
    struct rungs rungs;
} builder;

static void add_tiles(builder *work, word_id word, word_id before)
{
    const struct board *board = work->game->board;
    rung_marks marks = marks_of(board, word, before);
    word_form form = word_split(board_text(board, word));
    for (size_t i = 0; i < form.length; i++)
        rungs_add_tile(&work->rungs,
                       dictionary_upper(board->words, word_letter(&form, i).text).text,
                       tile_looks[marks.marks[i]], marks.changed[i]);
}

static void add_word(builder *work, word_span half_played, size_t step)
{
    const struct board *board = work->game->board;
    word_id word = half_played.words[step];
    bool is_end = step == 0 || (work->game->phase == PHASE_WON && step + 1 == half_played.count);
    const char *end_name = word == board->start ? "start" : "goal";
    rung *added =
        rungs_add(&work->rungs, is_end ? end_name : number_grouped(step).text, ROLE_QUIET);
    if (work->meanings && (is_end || step + RUNGS_WITH_MEANINGS >= half_played.count))
        app_add_meaning(work->app, word, &added->note);

    add_tiles(work, word, step ? half_played.words[step - 1] : WORD_NONE);
}

static void add_verdict(const builder *work, rung *row_rung)
{
    const entry *row = &work->app->views.row;
    row_rung->note_is_verdict = true;
    if (entry_is_untouched(row)) {
        if (game_joined_steps(work->game) > 0)
            buffer_add(&row_rung->note, "✓ the halves meet");
        row_rung->note_look = ROLE_MARKED;
        return;
    }
    buffer word = {0}, reason = {0};
    bool legal = entry_judge(row, work->game, &word, &reason);
    buffer_printf(&row_rung->note, "%s%s", legal ? "✓ a word" : "✗ ", buffer_text(&reason));
    row_rung->note_look = legal ? ROLE_MARKED : row->refused ? ROLE_BAD : ROLE_PLAIN;
    buffer_free(&word);
    buffer_free(&reason);
}

/* Letters that are only copied from the word before are in lower case. */
static void add_row(builder *work)
{
    const entry *row = &work->app->views.row;
    char label[16];
    snprintf(label, sizeof label, "> %u", game_steps(work->game) + 1);
    work->rungs.focus = work->rungs.count;
    work->rungs.cursor = row->cursor;
    work->rungs.has_cursor = true;
    rung *added = rungs_add(&work->rungs, label, ROLE_STRONG);
    added->pointed_tile = work->app->views.hinted_tile;
    add_verdict(work, added);

    for (int i = 0, count = entry_shown_count(row, work->game); i < count; i++) {
        const tile *each = &row->tiles[i];
        bool is_extra =
            added->note_look != ROLE_MARKED && !row->resizable && i >= (int)row->word.length;
        role look = each->typed ? ROLE_TILE_TYPED : ROLE_TILE_OPEN;
        rungs_add_tile(&work->rungs,
                       each->typed ? dictionary_upper(work->game->board->words, each->text).text
                                   : each->text,
                       is_extra || (row->refused && each->typed) ? ROLE_TILE_BAD : look, false);
    }
}

static void add_half(builder *work, bool from_goal)
{
    word_span played = game_half(work->game, from_goal);
    bool has_row = work->game->phase == PHASE_PLAYING && work->game->flipped == from_goal;
    if (has_row && from_goal)
        add_row(work);
    for (size_t i = 0; i < played.count; i++)
        add_word(work, played, from_goal ? played.count - 1 - i : i);
    if (has_row && !from_goal)
        add_row(work);
}

static void add_blank_tiles(builder *work, uint32_t number)
{
    entry resting;
    entry_start_rung(&resting, work->game, number);
    const entry *row = number == work->app->views.rung ? &work->app->views.row : &resting;
    for (int i = 0; i < row->count; i++) {
        const tile *each = &row->tiles[i];
        role look = row == &resting                              ? ROLE_TILE
                    : !each->typed                               ? ROLE_TILE_OPEN
                    : row->refused || i >= (int)row->word.length ? ROLE_TILE_BAD
                                                                 : ROLE_TILE_TYPED;
        rungs_add_tile(&work->rungs,
                       *each->text ? dictionary_upper(work->game->board->words, each->text).text
                       : row == &resting ? "·"
                                         : "_",
                       look, false);
    }
}

static void add_clued_rung(builder *work, uint32_t number)
{
    const struct game *game = work->game;
    const rung_fill *fill = &game->fills[number];
    bool is_end = number == 0 || number == game->par, is_playing = game->phase == PHASE_PLAYING;
    bool is_selected = is_playing && number == work->app->views.rung;
    char label[16];
    snprintf(label, sizeof label, is_selected ? "> %u" : "%u", number);
    rung *added = rungs_add(&work->rungs,
                            !is_end  ? label
                            : number ? "goal"
                                     : "start",
                            is_selected ? ROLE_STRONG : ROLE_QUIET);
    if (work->meanings && !is_end)
        text_add_printable(&added->note, game->puzzle.rungs[number].clue, false);
    added->note_look = is_selected ? ROLE_STRONG : fill->is_filled ? ROLE_QUIET : ROLE_PLAIN;
    if (fill->is_filled || !is_playing)
        add_tiles(work, fill->word,
                  number && (fill[-1].is_filled || !is_playing) ? fill[-1].word : WORD_NONE);
    else
        add_blank_tiles(work, number);
    if (is_selected) {
        work->rungs.focus = number;
        work->rungs.cursor = work->app->views.row.cursor;
        work->rungs.has_cursor = true;
    }
}

struct rungs play_rungs(struct app *app, bool meanings)
{
    const struct game *game = app_game(app);
    builder work = {app, game, .meanings = meanings};
    if (game->fills) {
        for (uint32_t number = 0; number <= game->par; number++)
            add_clued_rung(&work, number);
        return work.rungs;
    }
    if (game->phase == PHASE_WON) {
        add_half(&work, game->flipped);
    } else {
        add_half(&work, false);
        if (game_joined_steps(game) == 0)
            rungs_add(&work.rungs, "", ROLE_QUIET);
        add_half(&work, true);
    }
    work.rungs.expected = (app_shows_par(app) ? game->par : USUAL_PAR) + 3;
    return work.rungs;
}

struct rungs play_rungs_of_emblem(void)
{
    static const char words[][5] = {"WORD", "WORK", "PORK", "PERK"};
    struct rungs rungs = {0};
    for (size_t i = 0; i < ARRAY_LENGTH(words); i++) {
        rungs_add(&rungs, "", ROLE_QUIET);
        for (size_t k = 0; words[i][k]; k++)
            rungs_add_tile(&rungs, (char[]){words[i][k], '\0'},
                           words[i][k] == words[ARRAY_LENGTH(words) - 1][k] ? ROLE_TILE_GOAL
                                                                            : ROLE_TILE_START,
                           i > 0 && words[i][k] != words[i - 1][k]);
    }
    return rungs;
}

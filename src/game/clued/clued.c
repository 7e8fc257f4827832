#include "config.h"

#include "game/clued/clued.h"

#include "base/number.h"
#include "game/clued/filling.h"
#include "game/rows.h"
#include "puzzle/explain.h"

#include <stdio.h>

static void settle(const struct game *game, struct seat *seat, bool afresh)
{
    if (afresh && game->phase == PHASE_PLAYING)
        filling_start_row(game, seat->focus, &seat->row);
}

/* In a jumbled ladder, the clues that are left stand by the blanks in alphabetical order. */
static const char *clue_by(const struct game *game, uint32_t rung)
{
    const clued_rung *rungs = game->puzzle.rungs;
    const rung_fill *fills = filling_of(game);
    uint32_t place = 0;
    for (uint32_t other = 0; other < rung; other++)
        place += !fills[other].is_filled;
    for (uint32_t one = 0; game->puzzle.is_jumbled && !fills[rung].is_filled && one <= game->par;
         one++) {
        uint32_t before = 0;
        for (uint32_t other = 0; other <= game->par; other++)
            before += !fills[other].is_filled &&
                      strcmp(rungs[other].clue, rungs[one].clue) < (other < one);
        if (!fills[one].is_filled && before == place)
            return rungs[one].clue;
    }
    return rungs[rung].clue;
}

/* "Rung 2: thick string", and the letters that hints have given. */
static void describe_rung(const struct game *game, uint32_t rung, buffer *out)
{
    buffer clue = {0};
    text_add_printable(&clue, clue_by(game, rung), false);
    buffer_printf(out,
                  game->puzzle.is_jumbled ? _("Rung %u is blank. One of the clues: %s")
                                          : _("Rung %u: %s"),
                  rung, clue.size ? clue.bytes : _("no clue"));
    buffer_free(&clue);
    if (filling_of(game)[rung].letters_told > 0) {
        entry row;
        filling_start_row(game, rung, &row);
        buffer_add(out, " (");
        entry_spell(&row, out);
        buffer_add(out, ")");
    }
}

/* A wrong word that is a word is a slip. */
static void refuse(struct game *game, struct seat *seat, const word_form *word, buffer *said)
{
    const struct board *board = game->board;
    const rung_fill *fill = &filling_of(game)[seat->focus];
    word_id id = dictionary_find(board->words, word);
    size_t length = dictionary_length(board->words, fill->word);
    if (word->length != length) {
        buffer_printf(said, PLURAL("%s: needs %zu letter.", "%s: needs %zu letters.", length),
                      dictionary_upper(board->words, word->text).text, length);
        return;
    }
    if (id == WORD_NONE) {
        verdict_refuse(board, word->text, verdict_of_absence(board->words, word), said);
        return;
    }
    game_play(game, seat, (event){.kind = EVENT_MISS});
    for (int side = -1; side <= (seat->focus < game->par) && said->size == 0; side += 2)
        if (fill[side].is_filled && graph_move(board->graph, fill[side].word, id).kind == MOVE_NONE)
            buffer_printf(said, _("%s: a word, but not one step from %s."),
                          board_name(board, id).text, board_name(board, fill[side].word).text);
    if (said->size == 0)
        buffer_printf(said, _("%s: a word that fits, but not the one that the clue means."),
                      board_name(board, id).text);
}

/* A word goes to its own rung, whichever is selected. */
static bool try_word(struct game *game, struct seat *seat, const char *text, buffer *said)
{
    const struct board *board = game->board;
    word_form word;
    if (dictionary_parse(board->words, text, &word) != WORD_OK) {
        verdict_refuse(board, text, (verdict){VERDICT_NOT_LETTERS, WORD_NONE, 0}, said);
        return false;
    }
    word_id id = dictionary_find(board->words, &word);
    uint32_t rung = 0;
    while (rung <= game->par && filling_of(game)[rung].word != id)
        rung++;
    if (game_play(game, seat, (event){EVENT_FILL, .number = rung})) {
        buffer_printf(said, _("Yes, %s is rung %u."), board_name(board, id).text, rung);
        if (game->phase == PHASE_PLAYING && !seat->has_keys)
            describe_rung(game, seat->focus, buffer_new_line(said));
        return true;
    }
    if (rung <= game->par)
        buffer_printf(said, _("%s: on the ladder already."), board_name(board, id).text);
    else
        refuse(game, seat, &word, said);
    return false;
}

static bool hint(struct game *game, struct seat *seat, buffer *said)
{
    bool is_new = game_play(game, seat, (event){EVENT_LETTER, .number = seat->focus});
    describe_rung(game, seat->focus, said);
    if (!is_new)
        buffer_printf(said, ". %s", _("That is every letter."));
    return is_new;
}

static rung_row *add_rung(const struct game *game, const struct seat *seat, uint32_t number,
                          struct rungs *out)
{
    const rung_fill *fill = &filling_of(game)[number];
    bool is_over = game->phase != PHASE_PLAYING;
    char label[16];
    snprintf(label, sizeof label, "> %u", number);
    if (!is_over && number == seat->focus)
        return rows_add_entry(game->board, &seat->row, label, seat->row.count,
                              (int)seat->row.word.length, out);
    rung_row *added = rungs_add(out,
                                number == 0           ? _("start")
                                : number == game->par ? _("goal")
                                                      : label + 2,
                                ROLE_QUIET);
    if (fill->is_filled || is_over) {
        rows_add_word(game->board, fill->word,
                      number && (fill[-1].is_filled || is_over) ? fill[-1].word : WORD_NONE, out);
        return added;
    }
    entry row;
    filling_start_row(game, number, &row);
    for (int i = 0; i < row.count; i++)
        rungs_add_tile(
            out,
            *row.tiles[i].text ? dictionary_upper(game->board->words, row.tiles[i].text).text : "·",
            ROLE_TILE, false);
    return added;
}

static void add_rows(const struct game *game, const struct seat *seat, int width, struct rungs *out)
{
    out->aside_is_a_list = game->puzzle.is_jumbled && game->phase == PHASE_PLAYING;
    if (out->aside_is_a_list && rows_have_room(seat, width))
        buffer_add(&out->aside, _("The clues, in no order:"));
    for (uint32_t number = 0; number <= game->par; number++) {
        rung_row *added = add_rung(game, seat, number, out);
        if (out->aside.size > 0 && !filling_of(game)[number].is_filled)
            buffer_add(&out->aside, "\n· ");
        if (rows_have_room(seat, width) && number > 0 && number <= filling_blanks(game) &&
            !(out->aside_is_a_list && filling_of(game)[number].is_filled))
            text_add_printable(out->aside_is_a_list ? &out->aside : &added->note,
                               clue_by(game, number), false);
        added->note_look = added->label_look == ROLE_STRONG     ? ROLE_STRONG
                           : filling_of(game)[number].is_filled ? ROLE_QUIET
                                                                : ROLE_PLAIN;
    }
}

static void add_known(const struct game *game, word_run *out)
{
    for (uint32_t rung = 0; rung <= game->par; rung++)
        if (filling_of(game)[rung].is_filled || game->phase != PHASE_PLAYING)
            word_run_add(out, filling_of(game)[rung].word);
}

static void tell_rungs(const struct game *game, uint32_t first, uint32_t last, buffer *out)
{
    for (uint32_t rung = first; rung <= last; rung++) {
        if (filling_of(game)[rung].is_filled || game->phase != PHASE_PLAYING)
            buffer_printf(buffer_new_line(out), _("Rung %u is %s."), rung,
                          board_name(game->board, filling_of(game)[rung].word).text);
        else
            describe_rung(game, rung, buffer_new_line(out));
    }
}

static void tell_ending(const struct game *game, topic about, buffer *out)
{
    buffer help = {0};
    word_run ladder = {0};
    game_describe_help(game, &help);
    add_known(game, &ladder);
    if (about == TOPIC_AFTERWORD && !game->result.reached)
        explain_ladder(game->board, word_run_span(&ladder), out);
    else if (about == TOPIC_ENDING && !game->result.reached)
        buffer_printf(out, _("Gave up, with %u of %u filled."), filling_count(game),
                      filling_blanks(game));
    else if (about == TOPIC_ENDING && outcome_is_solved(&game->result))
        /* TRANSLATORS: %s is "no hints", "help on 2 rungs" or "help in an earlier try". */
        buffer_printf(out, _("Solved in %u steps. Every rung is filled, with %s!"), game->par,
                      help.bytes);
    else if (about == TOPIC_ENDING)
        buffer_add(out, _("The ladders were revealed, so it does not count."));
    buffer_free(&help);
    free(ladder.words);
}

static void say(const struct game *game, const struct seat *seat, topic about, buffer *out)
{
    static const char *const fixed[] = {
        [TOPIC_TASK] = N_("Solve the clues, in any order."),
        [TOPIC_GIVING_UP] = N_("Give up, and see the answer?"),
        [TOPIC_OVER] = N_("This game is over. :next begins another."),
        [TOPIC_SECOND_STAR] = N_("no slips"),
    };
    if (about == TOPIC_SCORE || about == TOPIC_SO_FAR || about == TOPIC_SHARED_SCORE ||
        about == TOPIC_WHERE)
        buffer_printf(out, _("%u of %u filled"), filling_count(game), filling_blanks(game));
    if (fixed[about])
        buffer_add(out, _(fixed[about]));
    else if (about == TOPIC_PINNED)
        describe_rung(game, seat->focus, out);
    else if (about == TOPIC_WHERE)
        tell_rungs(game, seat->focus - 1, NUMBER_MIN(seat->focus + 1, game->par), out);
    else if (about == TOPIC_BOARD)
        tell_rungs(game, 1, filling_blanks(game), out);
    else if (about == TOPIC_PROMPT && game->phase == PHASE_PLAYING)
        buffer_printf(out, _("rung %u"), seat->focus);
    else if (about == TOPIC_HELP_TAKEN)
        buffer_add(out, COUNTED("help on %s rung", "help on %s rungs", game->helped_steps));
    else if (about == TOPIC_ENDING || about == TOPIC_AFTERWORD)
        tell_ending(game, about, out);
}

static const key_offer keys[] = {
    {0, "a-z", NULL, N_("type the word that the clue means"), NULL, NULL},
    {PRESS_ENTER, N_("Enter"), N_("fill"), NULL, NULL, rows_are_whole},
    {0, N_("Enter"), NULL, N_("fill the rung with it"), NULL, NULL},
    {0, "↑↓", N_("rung"), N_("choose a rung; so does a click"), NULL, NULL},
    {'?', "?", N_("letter"), N_("a hint: one letter of this rung"), "hint", NULL},
    {'!', "!", N_("give up"), N_("give up, and see the answer"), "giveup", NULL},
    {0, N_("Bksp"), NULL, N_("clear a tile; Esc clears the row"), NULL, NULL},
    {0},
};

const struct game_kind clued_kind = {filling_events,
                                     keys,
                                     .has_no_par = true,
                                     .status_lines = 1,
                                     .suits = puzzle_is_clued,
                                     .begin = filling_begin,
                                     .end = free,
                                     .apply = filling_apply,
                                     .settle = settle,
                                     .read_row = rows_read_whole,
                                     .try_word = try_word,
                                     .hint = hint,
                                     .add_rows = add_rows,
                                     .say = say,
                                     .add_known = add_known,
                                     .next_focus = filling_next_blank};

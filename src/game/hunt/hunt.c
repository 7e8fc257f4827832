#include "config.h"

#include "game/hunt/hunt.h"

#include "base/number.h"
#include "diagram/map/ladder_map.h"
#include "game/hunt/finds.h"
#include "game/rows.h"
#include "puzzle/explain.h"

enum { MISSED_NAMED = 12, LAYERS_TOLD = 60 };

static word_id word_at(const struct game *game, rung_id rung)
{
    return ladders_word(board_ladders(game->board), rung);
}

static void add_words(const struct game *game, rung_id first, rung_id end, bool found,
                      word_run *out)
{
    for (rung_id rung = first; rung < end; rung++)
        if (finds_of(game)->is_found[rung] == found)
            word_run_add(out, word_at(game, rung));
}

static void add_known(const struct game *game, word_run *out)
{
    add_words(game, 0, finds_of(game)->count, true, out);
}

/* Any blank may be typed, so the letters that hints have told stand beside the row, not in it. */
static void settle(const struct game *game, struct seat *seat, bool afresh)
{
    const word_table *table = game->board->words->table;
    if (game->phase != PHASE_PLAYING)
        return;
    const char *word = board_text(game->board, word_at(game, seat->focus));
    uint8_t hints = finds_of(game)->hints[seat->focus];
    if (afresh) {
        entry_start_blank(&seat->row, table, word, 0);
        seat->row.resizable = game->board->rules.moves & MOVES_ADD_DROP;
    }
    buffer clue = {0};
    if (hints > 0 && meanings_add_clue(&seat->meanings, word, &clue))
        buffer_printf(&seat->hint, _("Clue: %s"), clue.bytes);
    buffer_free(&clue);
    if (hints > 1) {
        entry told;
        entry_start_blank(&told, table, word, UINT64_MAX >> (65 - hints));
        buffer_separate(&seat->hint, " · ");
        entry_spell(&told, &seat->hint);
    }
}

static bool read_row(const struct game *game, const struct seat *seat, buffer *word, buffer *said)
{
    if (seat->row.resizable)
        entry_add_letters(&seat->row, word);
    return word->size > 0 || rows_read_whole(game, seat, word, said);
}

static void tell_score(const finds *state, buffer *out)
{
    if (state->all[0] > 0)
        buffer_sentence(out, PLURAL("%s of %s word", "%s of %s words", state->all[0]),
                        GROUPED(state->found[0]), GROUPED(state->all[0]));
    buffer_add(out, state->all[0] > 0 && state->all[1] > 0 ? " · " : "");
    if (state->all[1] > 0)
        buffer_printf(out, PLURAL("%s of %s rare word", "%s of %s rare words", state->all[1]),
                      GROUPED(state->found[1]), GROUPED(state->all[1]));
}

static bool try_word(struct game *game, struct seat *seat, const char *text, buffer *said)
{
    const struct board *board = game->board;
    word_form word;
    bool is_word = dictionary_parse(board->words, text, &word) == WORD_OK;
    word_id id = is_word ? dictionary_find(board->words, &word) : WORD_NONE;
    if (id == WORD_NONE) {
        verdict_refuse(board, text,
                       is_word ? verdict_of_absence(board->words, &word)
                               : (verdict){VERDICT_NOT_LETTERS, WORD_NONE, 0},
                       said);
        return false;
    }
    if (!game_play(game, seat, (event){EVENT_FIND, .word = id})) {
        buffer_printf(said,
                      ladders_rung_of(board_ladders(game->board), id) == RUNG_NONE
                          ? _("%s: a word, but on no shortest ladder.")
                          : _("%s: on the map already."),
                      board_name(board, id).text);
        return false;
    }
    const finds *state = finds_of(game);
    buffer_printf(said, _("Yes, %s!"), board_name(board, id).text);
    if (dictionary_is_fair(board->words, id) && state->found[0] == state->all[0])
        buffer_sentence(
            said,
            _("That is every everyday word. The rest are rare: go on, or give up to see them."));
    else if (!seat->has_keys)
        tell_score(state, said);
    return true;
}

/* A word that has no clue begins with a letter. */
static bool hint(struct game *game, struct seat *seat, buffer *said)
{
    event what = {EVENT_TELL, .word = word_at(game, seat->focus)};
    bool is_new = game_play(game, seat, what);
    if (seat->hint.size == 0)
        game_play(game, seat, what);
    uint32_t step = ladders_layer_of(board_ladders(game->board), seat->focus);
    buffer_printf(said, _("A word at step %u. %s"), step, buffer_text(&seat->hint));
    return is_new;
}

static void add_rows(const struct game *game, const struct seat *seat, int width, struct rungs *out)
{
    const entry *row = &seat->row;
    if (game->phase != PHASE_PLAYING)
        return;
    rows_add_entry(game->board, row, ">", row->count,
                   row->resizable ? row->count : (int)row->word.length, out);
    if (rows_have_room(seat, width))
        buffer_add(&out->aside, buffer_text(&seat->hint));
}

static void draw(const struct game *game, const struct seat *seat, int width, int height,
                 picture *drawn)
{
    const struct ladders *ladders = board_ladders(game->board);
    bool is_on = game->phase == PHASE_PLAYING;
    word_run known = {0};
    add_known(game, &known);
    rung_id *ladder = memory_new((size_t)ladders_steps(ladders) + 1, sizeof *ladder);
    ladders_nth(ladders, 0, ladder);
    ladders_thread(ladders, is_on ? seat->focus : 0, ladder);
    ladder_map_request request = {ladders,
                                  is_on ? ladder : NULL,
                                  is_on ? ladders_layer_of(ladders, seat->focus) : 0,
                                  .blanked = is_on,
                                  .found = word_run_span(&known),
                                  .marks_found = true};
    struct map map = {0};
    ladder_map_fit(&map, &request, width, height);
    ladder_map_draw(&map, &request, height, drawn);
    for (size_t i = 0; i < drawn->count; i++)
        if (drawn->cells[i].word != WORD_NONE)
            drawn->cells[i].word = ladders_rung_of(ladders, drawn->cells[i].word);
    map_free(&map);
    free(ladder);
    free(known.words);
}

static void tell_map(const struct game *game, buffer *out)
{
    const struct ladders *ladders = board_ladders(game->board);
    for (uint32_t layer = 1; layer < NUMBER_MIN(ladders_steps(ladders), LAYERS_TOLD); layer++) {
        word_run found = {0};
        buffer names = {0};
        add_words(game, ladders_layer_start(ladders, layer),
                  ladders_layer_start(ladders, layer + 1), true, &found);
        explain_words(game->board, word_run_span(&found), MISSED_NAMED, EXPLAIN_COMMAS, &names);
        size_t left = ladders_layer_size(ladders, layer) - found.count;
        buffer_printf(buffer_new_line(out), _("Step %u: %s."), layer, buffer_text(&names));
        if (left > 0)
            buffer_sentence(out, PLURAL("%s more to find.", "%s more to find.", left),
                            GROUPED(left));
        buffer_free(&names);
        free(found.words);
    }
}

static void tell_missed(const struct game *game, buffer *out)
{
    word_run missed = {0};
    buffer names = {0};
    add_words(game, 0, finds_of(game)->count, false, &missed);
    layers_sort(game->board->graph, &missed);
    explain_words(game->board, word_run_span(&missed), MISSED_NAMED, EXPLAIN_AND, &names);
    if (missed.count > 0)
        buffer_printf(out, _("You missed %s."), names.bytes);
    buffer_free(&names);
    free(missed.words);
}

static void invite(const struct game *game, const struct seat *seat, buffer *out)
{
    finds *state = finds_begin(game);
    uint32_t left = state->all[0] + state->all[1] - state->found[0] - state->found[1];
    buffer_printf(
        out,
        seat->has_keys
            ? PLURAL("The other shortest ladders have %s more word. Press f to find it.",
                     "The other shortest ladders have %s more words. Press f to find them.", left)
            : PLURAL("The other shortest ladders have %s more word: :hunt for it.",
                     "The other shortest ladders have %s more words: :hunt for them.", left),
        GROUPED(left));
    finds_end(state);
}

static void say(const struct game *game, const struct seat *seat, topic about, buffer *out)
{
    static const char *const fixed[TOPIC_SECOND_STAR + 1] = {
        [TOPIC_TASK] = N_("Type any word that belongs on a shortest ladder."),
        [TOPIC_GIVING_UP] = N_("End the hunt, and see the words that you missed?"),
        [TOPIC_PRICE] = N_("That would end the hunt and show every ladder."),
        [TOPIC_OVER] = N_("The hunt is over. :next begins another game."),
        [TOPIC_PROMPT] = N_("hunt"),
    };
    const finds *state = finds_of(game);
    if (fixed[about])
        buffer_add(out, _(fixed[about]));
    else if (about == TOPIC_INVITATION)
        invite(game, seat, out);
    else if (about == TOPIC_AFTERWORD)
        tell_missed(game, out);
    else if (about == TOPIC_ENDING)
        buffer_add(out, game->phase == PHASE_WON ? _("You found them all!")
                        : state->all[0] > 0 && state->found[0] == state->all[0]
                            ? _("You found every everyday word!")
                            : _("The hunt is over."));
    else if (about == TOPIC_SCORE || about == TOPIC_SO_FAR || about == TOPIC_WHERE)
        tell_score(state, out);
    if (about == TOPIC_BOARD || about == TOPIC_WHERE)
        tell_map(game, out);
}

static const key_offer keys[] = {
    {0, "a-z", NULL, N_("type a word for any blank"), NULL, NULL},
    {PRESS_ENTER, N_("Enter"), N_("fill"), NULL, NULL, rows_are_whole},
    {0, "↑↓", N_("blank"), N_("choose the blank for a hint; so does a click"), NULL, NULL},
    {'?', "?", N_("hint"), N_("that blank's clue, and then its letters"), "hint", NULL},
    {'!', "!", N_("show the rest"), N_("end the hunt, and see those that are left"), "giveup",
     NULL},
    {'"', "\"", N_("accent"), NULL, NULL, rows_take_accents},
    {0},
};

const struct game_kind hunt_kind = {finds_events,
                                    keys,
                                    {'f', "f", N_("find all"),
                                     N_("find them all: fill in the other shortest ladders"),
                                     "hunt", NULL},
                                    .has_search = true,
                                    .keeps_answer = true,
                                    .status_lines = 1,
                                    .begin = finds_begin,
                                    .end = finds_end,
                                    .apply = finds_apply,
                                    .settle = settle,
                                    .read_row = read_row,
                                    .try_word = try_word,
                                    .hint = hint,
                                    .add_rows = add_rows,
                                    .say = say,
                                    .add_known = add_known,
                                    .next_focus = finds_next_blank,
                                    .draw = draw};

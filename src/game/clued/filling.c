#include "config.h"

#include "game/clued/filling.h"

#include "game/marks.h"
#include "game/secrets.h"

const event_form filling_events[] = {{"fill", TAKES_NUMBER, 0},
                                     {"miss", TAKES_NOTHING, IS_SLIP | IS_ASIDE},
                                     {"letter", TAKES_NUMBER, IS_HELP},
                                     {0}};

void *filling_begin(const struct game *game)
{
    rung_fill *fills = memory_new(game->puzzle.rung_count, sizeof *fills);
    for (size_t i = 0; i <= game->par; i++) {
        word_form word = word_split(game->puzzle.rungs[i].word);
        fills[i] = (rung_fill){dictionary_admit(game->board->words, &word),
                               .is_filled = i == 0 || i > filling_blanks(game)};
    }
    return fills;
}

uint32_t filling_next_blank(const struct game *game, uint32_t rung, int direction)
{
    uint32_t size = game->par + 1, stride = direction > 0 ? 1 : size - 1;
    for (uint32_t tried = 0; tried < size; tried++, rung += stride)
        if (!filling_of(game)[rung % size].is_filled)
            return rung % size;
    return 0;
}

uint32_t filling_count(const struct game *game)
{
    uint32_t count = 0;
    for (uint32_t rung = 1; rung <= filling_blanks(game); rung++)
        count += filling_of(game)[rung].is_filled;
    return count;
}

void filling_start_row(const struct game *game, uint32_t rung, entry *row)
{
    const rung_fill *fill = &filling_of(game)[rung];
    rung_marks above = marks_of(game->board, fill->word, fill[-1].word);
    rung_marks below = marks_of(game->board, fill->word, fill[rung < game->par].word);
    uint64_t told = 0;
    for (int turn = 0, left = fill->letters_told; turn < 3; turn++)
        for (size_t i = 0; i < above.length; i++)
            if (turn == (above.changed[i] ? 0 : below.changed[i] ? 1 : 2) && left-- > 0)
                told |= UINT64_C(1) << i;
    entry_start_blank(row, game->board->words->table, board_text(game->board, fill->word), told);
}

static bool finish(struct game *game, game_phase phase)
{
    word_run ladder = {0};
    for (uint32_t rung = 0; rung <= game->par && phase == PHASE_WON; rung++)
        word_run_add(&ladder, filling_of(game)[rung].word);
    game_finish(game, phase, word_run_span(&ladder),
                phase == PHASE_WON ? game->par : filling_count(game));
    free(ladder.words);
    return true;
}

bool filling_apply(struct game *game, event what)
{
    rung_fill *fills = game->state;
    if (what.kind == EVENT_REVEAL)
        return secrets_are_kept(game);
    if (game->phase != PHASE_PLAYING)
        return false;
    if (what.kind == EVENT_GIVE_UP)
        return finish(game, PHASE_GAVE_UP);
    if (what.number > game->par || fills[what.number].is_filled)
        return what.kind == EVENT_MISS;
    rung_fill *rung = &fills[what.number];
    if (what.kind == EVENT_LETTER &&
        rung->letters_told < dictionary_length(game->board->words, rung->word)) {
        game->helped_steps += rung->letters_told++ == 0;
        game->notes[rung->word] |= NOTE_REACHED_WITH_HELP;
        return true;
    }
    rung->is_filled = what.kind == EVENT_FILL;
    return rung->is_filled &&
           (filling_count(game) < filling_blanks(game) || finish(game, PHASE_WON));
}

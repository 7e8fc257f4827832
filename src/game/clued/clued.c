#include "config.h"

#include "game/clued/clued.h"

#include "base/number.h"
#include "game/game.h"
#include "game/marks.h"
#include "solver/steps/moves.h"

#include <string.h>

static bool is_step(const struct game *game, const word_form *word, uint32_t rung)
{
    spelling guess, known;
    dictionary_spell_form(game->board->words, word, &guess);
    dictionary_spell(game->board->words, game->fills[rung].word, &known);
    return moves_between(game->board->rules.moves, &known, &guess).kind != MOVE_NONE;
}

static guess_kind judge_wrong_word(const struct game *game, const word_form *word, uint32_t rung,
                                   buffer *reason)
{
    const struct board *board = game->board;
    size_t length = dictionary_length(board->words, game->fills[rung].word);
    if (word->length != length) {
        buffer_printf(reason, "needs %s", number_of(length, "letter").text);
        return GUESS_NO_WORD;
    }
    if (dictionary_find(board->words, word) == WORD_NONE) {
        dictionary_explain_absence(board->words, word, reason);
        return GUESS_NO_WORD;
    }
    for (uint32_t beside = rung - 1; beside <= rung + 1; beside += 2) {
        if (game->fills[beside].is_filled && !is_step(game, word, beside)) {
            buffer_printf(reason, "a word, but not one step from %s",
                          board_name(board, game->fills[beside].word).text);
            return GUESS_MISFITS;
        }
    }
    buffer_add(reason, "a word that fits, but not the one that the clue means");
    return GUESS_FITS;
}

guess_kind filling_judge(const struct game *game, const char *text, uint32_t *rung, buffer *reason)
{
    word_form word;
    if (dictionary_parse(game->board->words, text, &word) != WORD_OK) {
        buffer_add(reason, "needs letters only");
        return GUESS_NO_WORD;
    }
    word_id id = dictionary_find(game->board->words, &word);
    for (uint32_t each = 0; each <= game->par; each++) {
        if (game->fills[each].word == id && game->fills[each].is_filled) {
            buffer_add(reason, "on the ladder already");
            return GUESS_KNOWN;
        }
        if (game->fills[each].word == id) {
            *rung = each;
            return GUESS_RIGHT;
        }
    }
    return judge_wrong_word(game, &word, *rung, reason);
}

uint32_t filling_next_blank(const struct game *game, uint32_t rung, int direction)
{
    uint32_t size = game->par + 1;
    uint32_t stride = direction > 0 ? 1 : size - 1;
    for (uint32_t tried = 0; tried < size; tried++, rung += stride)
        if (!game->fills[rung % size].is_filled)
            return rung % size;
    return 0;
}

uint32_t filling_count(const struct game *game)
{
    uint32_t count = 0;
    for (uint32_t rung = 1; rung < game->par; rung++)
        count += game->fills[rung].is_filled;
    return count;
}

bool filling_is_told(const struct game *game, uint32_t rung, size_t place)
{
    const rung_fill *fill = &game->fills[rung];
    rung_marks above = marks_of(game->board, fill->word, fill[-1].word);
    rung_marks below = marks_of(game->board, fill->word, fill[1].word);
    size_t order[WORD_MAX_LETTERS] = {0}, earlier = 0;
    for (size_t i = 0; i < above.length; i++)
        order[i] = i + (size_t)(above.changed[i] ? 0 : below.changed[i] ? 1 : 2) * WORD_MAX_LETTERS;
    for (size_t i = 0; i < above.length; i++)
        earlier += order[i] < order[place];
    return earlier < fill->letters_told;
}

void filling_describe(const struct game *game, uint32_t rung, buffer *out)
{
    const char *clue = game->puzzle.rungs[rung].clue;
    buffer_printf(out, "Rung %u: ", rung);
    text_add_printable(out, *clue ? clue : "no clue", false);
    if (game->fills[rung].letters_told == 0)
        return;
    word_form word = word_split(board_text(game->board, game->fills[rung].word));
    for (size_t i = 0; i < word.length; i++)
        buffer_printf(out, "%s%s", i ? " " : " (",
                      filling_is_told(game, rung, i)
                          ? dictionary_upper(game->board->words, word_letter(&word, i).text).text
                          : "_");
    buffer_add(out, ")");
}

void filling_describe_progress(const struct game *game, buffer *out)
{
    buffer_printf(out, "%u of %u filled", filling_count(game), game->par - 1);
}

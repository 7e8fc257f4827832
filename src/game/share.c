#include "config.h"

#include "game/share.h"

#include "base/number.h"
#include "game/clued/clued.h"
#include "game/ladder/review.h"
#include "game/marks.h"
#include "puzzle/puzzle.h"

enum { MOST_ROWS = 20 };

static void add_row(const struct game *game, word_id word, share_form form, buffer *out)
{
    static const char *const squares[][3] = {
        [SHARE_IN_COLOUR] =
            {[MARK_NEITHER] = "⬜", [MARK_OF_START] = "🟧", [MARK_OF_GOAL] = "🟦"},
        [SHARE_IN_SHAPES] = {[MARK_NEITHER] = "□ ", [MARK_OF_START] = "▣ ", [MARK_OF_GOAL] = "■ "}};
    rung_marks rung = marks_of(game->board, word, WORD_NONE);
    for (size_t i = 0; i < rung.length; i++)
        buffer_add(out, squares[form][rung.marks[i]]);
    if (game->notes[word] & NOTE_REACHED_WITH_HELP)
        buffer_add(out, form == SHARE_IN_COLOUR ? " 💡" : " ?");
    buffer_add(out, "\n");
}

static void add_in_words(const struct game *game, word_id word, buffer *out)
{
    rung_marks rung = marks_of(game->board, word, WORD_NONE);
    size_t placed = 0;
    for (size_t i = 0; i < rung.length; i++)
        placed += rung.marks[i] == MARK_OF_GOAL;
    buffer_printf(out, "%zu%s", placed,
                  game->notes[word] & NOTE_REACHED_WITH_HELP ? " with help" : "");
}

static void add_ladder(const struct game *game, share_form form, buffer *out)
{
    word_run ladder = {0};
    game_add_forwards(game, word_run_span(&game->deciding), &ladder);
    size_t rows = NUMBER_MIN(ladder.count, MOST_ROWS);
    if (form == SHARE_IN_WORDS)
        buffer_add(out, "Letters in place, rung by rung: ");
    for (size_t i = 0; i < rows; i++) {
        if (form == SHARE_IN_WORDS) {
            buffer_join(out, i, rows, ", ");
            add_in_words(game, ladder.words[i], out);
        } else {
            add_row(game, ladder.words[i], form, out);
        }
    }
    if (form == SHARE_IN_WORDS)
        buffer_add(out, ".\n");
    if (rows < ladder.count)
        buffer_printf(out, "and %s\n", number_of(ladder.count - rows, "more rung").text);
    free(ladder.words);
}

bool share_marks_help(const struct game *game)
{
    for (size_t i = 0; i < game->deciding.count; i++)
        if (game->notes[game->deciding.words[i]] & NOTE_REACHED_WITH_HELP)
            return true;
    return false;
}

void share_describe(const struct game *game, share_form form, buffer *out)
{
    const outcome *result = &game->result;
    buffer_add(out, PACKAGE " ");
    size_t untitled = out->size;
    puzzle_add_title(&game->puzzle, out);
    buffer_add(out, out->size > untitled ? ": " : "");
    puzzle_add_ends(&game->puzzle, out);
    buffer_add(out, "\n");

    if (form == SHARE_IN_WORDS)
        buffer_printf(out, "%s of %d:", number_of(outcome_stars(result), "star").text,
                      OUTCOME_STARS);
    else
        outcome_add_stars(result, out);
    buffer_add(out, " ");
    if (game->fills)
        filling_describe_progress(game, out);
    else
        buffer_printf(out, "%s%s, par %s", result->reached ? "" : "gave up after ",
                      number_of(result->steps, "step").text, number_grouped(result->par).text);
    buffer_add(out, ", ");
    review_describe_help(game, out);
    buffer_add(out, "\n");
    if (!game->fills || result->reached)
        add_ladder(game, form, out);
    puzzle_add_command(&game->puzzle, out);
}

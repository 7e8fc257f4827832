#include "config.h"

#include "game/share.h"

#include "base/number.h"
#include "game/challenge.h"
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
    buffer_printf(out, game->notes[word] & NOTE_REACHED_WITH_HELP ? _("%zu with help") : "%zu",
                  placed);
}

static void add_ladder(const struct game *game, share_form form, buffer *out)
{
    const word_run *ladder = &game->deciding;
    size_t rows = NUMBER_MIN(ladder->count, MOST_ROWS);
    buffer counts = {0};
    for (size_t i = 0; i < rows; i++) {
        buffer_separate(&counts, ", ");
        if (form == SHARE_IN_WORDS)
            add_in_words(game, ladder->words[i], &counts);
        else
            add_row(game, ladder->words[i], form, out);
    }
    if (counts.size > 0)
        buffer_printf(out, _("Letters in place, rung by rung: %s."), counts.bytes);
    if (rows < ladder->count)
        buffer_add(buffer_new_line(out),
                   COUNTED("and %s more rung", "and %s more rungs", ladder->count - rows));
    buffer_free(&counts);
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
    outcome standing = game_standing(game);
    const outcome *result = &standing;
    buffer_add(out, PACKAGE " ");
    size_t untitled = out->size;
    puzzle_add_title(&game->puzzle, out);
    buffer_add(out, out->size > untitled ? ": " : "");
    puzzle_add_ends(&game->puzzle, out);
    buffer_add(out, "\n");

    if (form == SHARE_IN_WORDS)
        buffer_add(out, COUNTED("%s star of 3:", "%s stars of 3:", outcome_stars(result)));
    else
        outcome_add_stars(result, out);
    buffer_add(out, " ");
    game_say(game, NULL, TOPIC_SHARED_SCORE, out);
    buffer_add(out, ", ");
    game_describe_help(game, out);
    if (game->is_a_retry)
        buffer_sentence(out, _("(not the first try)"));
    add_ladder(game, form, buffer_new_line(out));
    puzzle_add_command(&game->puzzle, buffer_new_line(out));
    struct challenge brief = challenge_of_game(game);
    challenge_code_write(&brief, out);
    challenge_free(&brief);
}

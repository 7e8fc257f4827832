/* Choosing a puzzle of a pack, and beginning it. */
#include "config.h"

#include "app/begin.h"
#include "app/library.h"
#include "app/reply.h"
#include "app/resume.h"
#include "base/number.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/pack.h"

/* The first puzzle that has not been played to an end; else the first that was not solved; else the
 * first. One that is unfit for a child, where that matters, or has no ladder, is passed over. */
static size_t next_unsolved(const struct record *record, const struct pack *pack,
                            struct board *board)
{
    size_t best = 1;
    int best_wish = 0;
    for (size_t number = 1; number <= pack->count && best_wish < 3; number++) {
        struct puzzle puzzle = pack_puzzle(pack, number);
        failure why;
        puzzle_set_board(&puzzle, board, &why);
        attempt standing = record_standing(record, puzzle_identify(&puzzle));
        int wish = !standing.decided ? 3 : !outcome_is_solved(&standing.result) ? 2 : 1;
        if (wish > best_wish && puzzle_is_fit(&puzzle, &why) && board_ladders(board)) {
            best = number;
            best_wish = wish;
        }
        puzzle_free(&puzzle);
    }
    return best;
}

static bool choose(struct app *app, struct pack *pack, const char *text, uint64_t *number,
                   failure *why)
{
    if (pack->faults.size > 0)
        return pack_fail(pack, why);
    if (text && !number_parse(text, 1, pack->count, number))
        return FAIL(why, _("the puzzles of %s are numbered 1 to %zu, not '%.40s'"), pack->name,
                    pack->count, text);
    struct board *board =
        library_lend_board(&app->library, &pack->rules, reply_notice(&app->reply), why);
    bool good = board && (pack_check(pack, board) || pack_fail(pack, why));
    if (good && !text)
        *number = next_unsolved(app_record(app), pack, board);
    library_return_board(&app->library, board);
    return good;
}

beginning begin_pack(struct app *app, struct pack *pack, const char *number, failure *why)
{
    uint64_t chosen = 0;
    pack->rules.family = pack->rules.family || app->settings.rules.family;
    rules_anchor(&pack->rules);
    if (!choose(app, pack, number, &chosen, why))
        return BEGIN_BAD_INPUT;
    struct puzzle puzzle = pack_puzzle(pack, (size_t)chosen);
    if (!resume_unfinished(app, &puzzle))
        return begin_game(app, puzzle, why);
    puzzle_free(&puzzle);
    return BEGUN;
}
